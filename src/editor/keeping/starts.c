#include "editor/keeping/starts.h"

#include "author/manual/manual.h"
#include "author/markup.h"
#include "editor/keeping/parcel.h"

#define COVER "cover.png"

const Start starts[STARTS] = {
    {"Empty room", "Four walls. The rest is yours.", "templates/empty", "templates/empty/" COVER,
     "My Game"},
    {"Shooter", "Monsters, a key and a way out.", "templates/shooter", "templates/shooter/" COVER,
     "My Shooter"},
    {"Story", "People to meet and talk to.", "templates/story", "templates/story/" COVER,
     "My Story"},
    {"Starter", "A few rooms of a castle.", "starter", "templates/covers/starter.png", "My Castle"},
    {"Brimstone", "A shooter in ten levels.", "brimstone", "templates/covers/brimstone.png",
     "My Brimstone"},
    {"Moonfish", "Fishing on the Moon.", "moonfish", "templates/covers/moonfish.png",
     "My Moonfish"},
    {"Lighthouse", "A ghost story, in Lua.", "lighthouse", "templates/covers/lighthouse.png",
     "My Lighthouse"},
};

bool start_is_there(const Start *start, Path bundled)
{
    Arena scratch = {0};
    Path folder = path_below(&scratch, bundled, start->folder);
    bool is_there = path_look(path_below(&scratch, folder, "game.xml")).is_file;
    arena_clear(&scratch);
    return is_there;
}

// It frees the writer.
static void put_written(Arena *arena, Parcel *parcel, const char *name, Writer *text)
{
    parcel_put(arena, parcel, (RcFile){name, text->data, text->size});
    arena->failed |= text->failed;
    writer_free(text);
}

static void add_aids(Arena *arena, Parcel *parcel, Tag *game)
{
    Writer text = {0};
    xsd_write(&text);
    put_written(arena, parcel, "game.xsd", &text);
    lua_definitions_write(&text);
    put_written(arena, parcel, "raycastle.d.lua", &text);
    tag_set(game, "xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance");
    tag_set(game, "xsi:noNamespaceSchemaLocation", "game.xsd");
}

// False if its game.xml cannot be read.
static bool make_own(Arena *arena, Parcel *parcel, const char *title, bool adds_aids)
{
    Markup *xml = NULL;
    int kept = 0;
    FOR_EACH (const RcFile, file, *parcel) {
        if (!xml && names_match(file->name, "game.xml"))
            xml = markup_read((Bytes){file->data, file->size});
        else if (!names_match(file->name, COVER))
            parcel->items[kept++] = *file;
    }
    parcel->count = kept;
    if (!xml)
        return false;
    tag_set(xml->root, "title", title);
    tag_set(xml->root, "was", NULL);
    if (adds_aids)
        add_aids(arena, parcel, xml->root);
    Writer text = {0};
    markup_write(xml, &text);
    put_written(arena, parcel, "game.xml", &text);
    arena->failed |= xml->arena.failed;
    markup_free(xml);
    return true;
}

Project *start_copy(const Start *start, Path bundled, const char *title, bool adds_aids,
                    RcProblems *problems)
{
    Arena scratch = {0};
    Parcel parcel = {0};
    bool ok =
        parcel_read(&scratch, path_below(&scratch, bundled, start->folder), &parcel, problems) &&
        (make_own(&scratch, &parcel, title, adds_aids) ||
         report_error(problems, in_file(start->folder), "its game.xml cannot be read"));
    Project *project = ok && !scratch.failed ? project_new(parcel.items, parcel.count) : NULL;
    if (ok && !project)
        report_error(problems, in_file(NULL), "out of memory");
    arena_clear(&scratch);
    return project;
}
