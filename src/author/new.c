#include "author/new.h"

#include <string.h>

#include "author/files.h"
#include "author/manual/manual.h"
#include "author/open.h"
#include "author/palette.h"
#include "author/xml.h"

#define TEMPLATE_TITLE "My Game"
#define SCHEMA_LINK                                                                                \
    " xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\" "                                    \
    "xsi:noNamespaceSchemaLocation=\"game.xsd\""

enum { MOST_FILES = 100000 };

typedef struct {
    Path source;
    const char *folder;
    Arena arena;
    RcProblems *problems;
} Copier;

static bool is_own_source(Copier *copier)
{
    const char *from = path_resolve(&copier->arena, copier->source);
    const char *to = path_resolve(&copier->arena, on_disk(copier->folder));
    return from && to && strcmp(from, to) == 0;
}

static bool copy_files(Copier *copier)
{
    FileNames names = folder_list_deep(&copier->arena, copier->source, MOST_FILES);
    bool copied = !copier->arena.failed && folder_make(copier->folder, copier->problems);
    for (int i = 0; copied && i < names.count; i++) {
        Arena scratch = {0};
        Bytes contents = {0};
        Path from = path_below(&scratch, copier->source, names.items[i]);
        const char *to = path_join(&scratch, copier->folder, names.items[i]);
        copied =
            from.text && to &&
            (path_look(from).is_folder ? folder_make(to, copier->problems)
                                       : path_read_within(&scratch, copier->source, from, from.text,
                                                          &contents, copier->problems) &&
                                             file_write(to, contents, copier->problems));
        arena_clear(&scratch);
    }
    return copied;
}

// Puts other text in the place of the first `old` in game.xml, if the file is still sound then.
static bool amend(Copier *copier, const char *old, const char *new)
{
    const char *path = path_find(&copier->arena, on_disk(copier->folder), "game.xml").text;
    Bytes xml = {0};
    if (!file_read(&copier->arena, path, "game.xml", &xml, copier->problems))
        return false;
    const char *text = (const char *)xml.data, *at = strstr(text, old);
    const char *changed =
        at ? arena_format(&copier->arena, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old))
           : NULL;
    if (!changed)
        return true;
    RcProblems ignored = {0};
    xml = (Bytes){(const uint8_t *)changed, strlen(changed)};
    bool is_sound = xml_read(xml, "", "", &copier->arena, &ignored);
    problems_clear(&ignored);
    return !is_sound || file_write(path, xml, copier->problems);
}

// Saves go by a game's title, so each new game gets its own.
static bool entitle(Copier *copier, const char *name)
{
    Writer title = {0};
    xml_write_text(&title, name);
    write_u8(&title, 0);
    bool done = !title.failed && amend(copier, TEMPLATE_TITLE, (const char *)title.data);
    writer_free(&title);
    return done;
}

static bool write_aid(Copier *copier, const char *name, Writer *text)
{
    bool written =
        file_write_all(path_join(&copier->arena, copier->folder, name), text, copier->problems);
    writer_free(text);
    return written;
}

static bool write_aids(Copier *copier, const char *name, const Game *game)
{
    Writer palette = {0}, schema = {0}, definitions = {0};
    palette_write(&palette, name, palette_stated(game, &copier->arena));
    xsd_write(&schema);
    lua_definitions_write(&definitions);
    bool written = write_aid(copier, "colors.gpl", &palette);
    written &= write_aid(copier, "game.xsd", &schema);
    written &= write_aid(copier, "raycastle.d.lua", &definitions);
    return written && amend(copier, "<game", "<game" SCHEMA_LINK "\n     ");
}

NewOutcome game_start_new(const char *folder, const char *from, const char *bundled,
                          RcProblems *problems)
{
    Copier copier = {.folder = folder, .problems = problems};
    int errors = problems->errors;
    const char *name = from ? from : path_join(&copier.arena, bundled, "standard/template");
    Game *game = name ? rc_game_open(name, (RcOpenOptions){bundled}, problems) : NULL;
    if (game)
        copier.source = game_folder(&copier.arena, name, bundled);
    if (game && !path_look(path_find(&copier.arena, copier.source, "game.xml")).is_file)
        report_error(problems, in_file(name), "only a folder or zip with a game.xml can be copied");
    bool is_itself = is_own_source(&copier);
    bool is_copied = game && problems->errors == errors && (is_itself || copy_files(&copier));
    const char *title = is_copied ? path_name(&copier.arena, on_disk(folder)) : NULL;
    bool done = title && (from || entitle(&copier, title)) && write_aids(&copier, title, game) &&
                !copier.arena.failed;
    if (!done && problems->errors == errors)
        report_error(problems, in_file(NULL), "out of memory");
    rc_game_close(game);
    arena_clear(&copier.arena);
    return !done ? NEW_FAILED : is_itself ? NEW_AIDS_ONLY : NEW_GAME;
}
