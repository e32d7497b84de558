#include "platform/library.h"

#include <string.h>

#include "app/loading.h"
#include "app/view/view.h"
#include "author/files.h"
#include "author/open.h"
#include "author/original.h"
#include "platform/paths.h"

enum { MOST_RECENT = 8, PICTURE_WIDTH = 416, PICTURE_HEIGHT = 260 };

typedef struct {
    Library *library;
    const char *bundled;
    RcView *view;
    bool has_original;
} GameSearch;

static Bytes text_bytes(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static const char *real_path(Arena *arena, const char *path)
{
    return path_resolve(arena, on_disk(path));
}

// NULL unless the real path is that of a bundled game.
static const char *bundled_name(Arena *arena, const char *bundled, const char *path)
{
    const char *folder = real_path(arena, bundled);
    size_t length = folder ? strlen(folder) : 0;
    bool is_within = folder && path && strncmp(path, folder, length) == 0 && path[length] == '/';
    return is_within ? path + length + 1 : NULL;
}

static uint64_t fingerprint_of(const Game *game, const char *path)
{
    uint64_t fingerprint = hash_bytes(HASH_START, text_bytes(game->edition ? game->edition : path));
    FOR_EACH (const MapDef, map, game->maps) {
        if (game->edition)
            fingerprint =
                hash_bytes(fingerprint, (Bytes){(const uint8_t *)map->tiles,
                                                sizeof *map->tiles * map->width * map->height});
    }
    return fingerprint;
}

static Image picture_of(const GameSearch *search, const Game *game)
{
    Arena *arena = &search->library->arena;
    if (game->picture.count && game->picture.items->width) {
        Image copy = *game->picture.items;
        copy.pixels =
            arena_copy(arena, copy.pixels,
                       sizeof(Color) * ((size_t)copy.stride * (copy.width - 1) + copy.height));
        return copy.pixels ? copy : (Image){0};
    }
    RcProblems ignored = {0};
    World *world = rc_world_new(game, game_first_map(game), 0, 0, &ignored);
    Image picture = world
                        ? view_thumbnail(search->view, world, PICTURE_WIDTH, PICTURE_HEIGHT, arena)
                        : (Image){0};
    view_forget(search->view);
    world_free(world);
    problems_clear(&ignored);
    return picture;
}

static void add(Library *library, Launchable game, Whereabouts place)
{
    Whereabouts *slot = game.title && game.note ? LIST_ADD(&library->arena, library->places) : NULL;
    Launchable *entry = slot ? LIST_ADD(&library->arena, library->games) : NULL;
    if (entry)
        *slot = place, *entry = game;
    library->places.count = library->games.count;
}

static bool is_listed(const Library *library, uint64_t fingerprint)
{
    FOR_EACH (const Whereabouts, place, library->places) {
        if (place->fingerprint == fingerprint)
            return true;
    }
    return false;
}

// What does not open is not a game, and is left out.
static void offer(GameSearch *search, const char *folder, const char *edition)
{
    Arena *arena = &search->library->arena;
    const char *path = real_path(arena, folder);
    if (!path || is_listed(search->library, hash_bytes(HASH_START, text_bytes(path))))
        return;
    RcProblems ignored = {0};
    Game *game = rc_game_open(path, (RcOpenOptions){search->bundled, edition}, &ignored);
    if (game && !is_listed(search->library, fingerprint_of(game, path))) {
        bool is_bundled = bundled_name(arena, search->bundled, path);
        search->has_original |= game->edition != NULL;
        add(search->library,
            (Launchable){arena_format(arena, "%s", game->edition ? game->edition : game->title),
                         is_bundled ? "Comes with raycastle." : path, picture_of(search, game)},
            (Whereabouts){path, edition, fingerprint_of(game, path)});
    }
    rc_game_close(game);
    problems_clear(&ignored);
}

static void offer_originals(GameSearch *search, const char *folder)
{
    if (!folder)
        return;
    OriginalEditions editions = original_editions(&search->library->arena, on_disk(folder));
    FOR_EACH (const OriginalEdition, edition, editions)
        offer(search, folder, edition->id);
}

static void offer_each_in(GameSearch *search, const char *folder, bool only_originals)
{
    Arena *arena = &search->library->arena;
    FileNames names = folder ? folder_list(arena, folder) : (FileNames){0};
    FOR_EACH (const char *, name, names) {
        const char *path = path_join(arena, folder, *name);
        if (only_originals)
            offer_originals(search, path);
        else
            offer(search, path, NULL);
    }
}

// A line is a path, and after a tab an edition. A bundled game goes by its name, so that it is not
// listed twice after raycastle has been installed elsewhere.
static FileNames recent_lines(Home *home, Arena *arena)
{
    RcProblems ignored = {0};
    Bytes file = {0};
    FileNames lines = {0};
    char *text = home_host(home).read(home, RECENT_GAMES, arena, &file, &ignored)
                     ? arena_string(arena, (const char *)file.data, file.size)
                     : NULL;
    char *rest = NULL;
    for (char *line = text ? strtok_r(text, "\r\n", &rest) : NULL;
         line && lines.count < MOST_RECENT; line = strtok_r(NULL, "\r\n", &rest)) {
        const char **slot = LIST_ADD(arena, lines);
        if (slot)
            *slot = line;
    }
    problems_clear(&ignored);
    return lines;
}

void library_find(Library *library, Home *home, const char *bundled, RcView *view)
{
    *library = (Library){0};
    Arena *arena = &library->arena;
    GameSearch search = {library, bundled, view};
    FileNames recent = recent_lines(home, arena), installed = installed_originals(arena);
    FOR_EACH (const char *, line, recent) {
        size_t length = strcspn(*line, "\t");
        const char *path = arena_string(arena, *line, length);
        offer(&search, **line == '/' ? path : path_join(arena, bundled, path),
              (*line)[length] ? *line + length + 1 : NULL);
    }
    offer_each_in(&search, bundled, false);
    offer_originals(&search, ".");
    offer_originals(&search, home->data);
    offer_each_in(&search, home->data, true);
    FOR_EACH (const char *, folder, installed)
        offer_originals(&search, *folder);
    if (!search.has_original)
        add(library,
            (Launchable){
                "Wolfenstein 3D: where to put it",
                arena_format(
                    arena,
                    "Not found. Put your own copy of its files, or Spear of Destiny's (VSWAP.WL6 "
                    "and the rest), in\n\n%s\n\nThe free shareware episode plays too.",
                    home->data ? home->data : "the current folder"),
                .is_missing = true},
            (Whereabouts){0});
}

void library_free(Library *library)
{
    arena_clear(&library->arena);
    *library = (Library){0};
}

void library_remember(Home *home, const char *path, const char *edition)
{
    Arena scratch = {0};
    RcProblems ignored = {0}; // the list is only a convenience
    const char *real = real_path(
        &scratch, is_file(path) ? path : game_folder(&scratch, path, bundled_games_folder()));
    const char *name = bundled_name(&scratch, bundled_games_folder(), real);
    const char *first = name              ? name
                        : real && edition ? arena_format(&scratch, "%s\t%s", real, edition)
                                          : real;
    Host host = home_host(home);
    host.lock_store(home, true);
    FileNames lines = recent_lines(home, &scratch);
    if (first && !(lines.count && strcmp(*lines.items, first) == 0)) {
        Writer text = {0};
        write_format(&text, "%s\n", first);
        FOR_EACH (const char *, line, lines) {
            if (strcmp(*line, first) != 0)
                write_format(&text, "%s\n", *line);
        }
        host.write(home, RECENT_GAMES, writer_bytes(&text), &ignored);
        writer_free(&text);
    }
    host.lock_store(home, false);
    problems_clear(&ignored);
    arena_clear(&scratch);
}
