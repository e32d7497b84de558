#include "author/export.h"

#include <string.h>

#include "app/loading.h"
#include "app/store/pack_file.h"
#include "author/check/checker.h"
#include "author/files.h"
#include "author/fonts/needs.h"
#include "author/web_page.h"
#include "base/utf8.h"

// Definitions that await the player's files are not linked, so they cannot be checked.
static bool is_sound(const Game *game, RcProblems *problems)
{
    Arena scratch = {0};
    if (!game_awaits_original(game))
        game_check(game, (CheckOptions){0}, &scratch, problems);
    arena_clear(&scratch);
    return !problems->errors;
}

static bool is_whole(const Writer *writer, RcProblems *problems)
{
    return !writer->failed || report_error(problems, in_file(NULL), "out of memory");
}

static bool write_pack(const Game *game, Bytes fallback, Writer *pack, RcProblems *problems)
{
    pack_file_write_with(game, fallback, pack);
    return is_whole(pack, problems) &&
           (pack->size <= MAX_FILE_SIZE ||
            report_error(problems, in_file(NULL), "the pack is beyond the limit of %zu MB",
                         MAX_FILE_SIZE >> 20));
}

bool export_pack(const Game *game, Writer *pack, RcProblems *problems)
{
    return is_sound(game, problems) && write_pack(game, (Bytes){0}, pack, problems);
}

static WebPage page_for(const Game *game, bool opens_lab, Bytes pack, Bytes fallback)
{
    if (game_awaits_original(game)) { // so it has no title yet
        const char *title = node_get(game->pack.layers.items[1], "title");
        return (WebPage){title ? title : "raycastle", pack, PAGE_ASKS_FOR_FILES,
                         .fallback = fallback};
    }
    opens_lab |= map_is_for_lab(&game->maps.items[game_first_map(game)]);
    return (WebPage){game->title, pack, opens_lab ? PAGE_OPENS_LAB : PAGE_PLAYS, game->picture,
                     fallback};
}

bool export_page(const Game *game, bool opens_lab, Path web, Writer *html, RcProblems *problems)
{
    if (!is_sound(game, problems))
        return false;
    Writer fallback = {0}, pack = {0};
    write_page_fallback(&game->pack, &fallback);
    bool is_made =
        is_whole(&fallback, problems) &&
        write_pack(game, writer_bytes(&fallback), &pack, problems) &&
        web_page_write(page_for(game, opens_lab, writer_bytes(&pack), writer_bytes(&fallback)), web,
                       html, problems) &&
        is_whole(html, problems);
    writer_free(&fallback);
    writer_free(&pack);
    return is_made;
}

// Whatever follows a dot, these are not files.
static bool is_device(const char *name)
{
    static const char *const devices[] = {"con",  "prn",  "aux",    "nul",
                                          "com#", "lpt#", "conin$", "conout$"};
    char stem[8] = "";
    size_t length = strcspn(name, ".");
    while (length && name[length - 1] == ' ')
        length--;
    for (size_t i = 0; i < length && length < sizeof stem; i++)
        stem[i] = name[i] >= '0' && name[i] <= '9' ? '#' : name[i];
    bool is_one = false;
    for (int i = 0; i < COUNT_OF(devices); i++)
        is_one |= names_match(stem, devices[i]);
    return is_one;
}

const char *export_file_name(Arena *arena, const char *title, const char *extension)
{
    char name[LONGEST_TITLE + 1];
    size_t length = 0;
    utf8_copy(name, sizeof name, title);
    for (const char *at = name; *at; at++) {
        char letter = (uint8_t)*at < ' ' || strchr("<>:\"/\\|?*", *at) ? ' ' : *at;
        if (length ? letter != ' ' || name[length - 1] != ' ' : !strchr(". ", letter))
            name[length++] = letter;
    }
    while (length && strchr(". ", name[length - 1]))
        length--;
    name[length] = '\0';
    return arena_format(arena, "%s%s.%s",
                        !length           ? "Play"
                        : is_device(name) ? "Play "
                                          : "",
                        name, extension);
}
