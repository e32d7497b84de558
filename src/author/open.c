#include "author/open.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "author/files.h"
#include "author/original.h"
#include "author/sources.h"
#include "author/tiled/tiled.h"
#include "content/link/link.h"
#include "rules/campaign.h"

#define STANDARD_ROOT "(standard)/"

bool is_game_folder(const char *folder)
{
    Arena scratch = {0};
    bool found = is_file(folder_find(&scratch, folder, "game.xml"));
    arena_clear(&scratch);
    return found;
}

// The last part of a folder's real path.
static const char *folder_name(Arena *arena, const char *folder)
{
    char path[PATH_MAX];
    const char *name = realpath(folder, path) ? strrchr(path, '/') + 1 : folder;
    return arena_format(arena, "%s", name);
}

static bool read_standard(Sources *sources, const char *bundled)
{
    const char *folder = path_join(&sources->scratch, bundled, "standard");
    if (!is_game_folder(folder))
        return report_error(sources->problems, in_file(bundled), "the bundled games are missing");
    sources_add(sources, STANDARD_ROOT, folder, false);
    return sources_read_layer(sources, STANDARD_ROOT);
}

const char *game_folder(Arena *arena, const char *name, const char *bundled)
{
    if (is_game_folder(name) || original_is_in(name))
        return name;
    const char *path =
        is_folder(name) || strchr(name, '/') ? NULL : path_join(arena, bundled, name);
    return is_game_folder(path) ? path : NULL;
}

// Returns the folder of the definitions, after loading the original's files if it is those.
static const char *find_game(Sources *sources, const char *name, RcOpenOptions options)
{
    Game *game = sources->game;
    const char *folder = game_folder(&sources->scratch, name, options.bundled);
    if (!folder)
        report_error(sources->problems, in_file(name),
                     is_folder(name) ? "the folder holds neither a game.xml nor Wolfenstein's files"
                     : is_file(name) ? "a game is a folder; give the one that this file is in"
                                     : "there is no such folder or bundled game");
    if (!folder || is_game_folder(folder))
        return folder;
    WolfEdition edition = {0};
    if (!original_load(folder, options.edition, options.mods, options.mod_count, &game->pack.assets,
                       &edition, sources->problems))
        return NULL;
    game->edition = edition.name;
    game->pack.tags = edition.tags;
    return path_join(&sources->scratch, options.bundled, "wolf3d");
}

static bool read_layers(Sources *sources, const char *name, RcOpenOptions options)
{
    Game *game = sources->game;
    for (int i = 0; i < options.mod_count; i++) {
        if (!is_folder(options.mods[i]))
            return report_error(sources->problems, in_file(options.mods[i]),
                                "there is no such folder");
    }
    const char *folder = find_game(sources, name, options);
    if (!folder || !read_standard(sources, options.bundled))
        return false;
    sources_add(sources, "", folder, false);
    for (int i = 0; i < options.mod_count; i++)
        sources_add(sources, arena_format(&game->arena, "(mod %d)/", i + 1), options.mods[i], true);
    bool read = sources_read_layer(sources, "");
    FOR_EACH (const Source, source, sources->folders) {
        if (source->is_mod && is_game_folder(source->path))
            read &= sources_read_layer(sources, source->root);
    }
    if (read && !game->edition && node_get(game->pack.layers.items[1], "original"))
        return report_error(
            sources->problems, in_file(name),
            "these are only definitions; give the folder of your own Wolfenstein files");
    if (read)
        tiled_convert_all(sources);
    return read;
}

// Editions of one game share saves if they have the same episodes and the same mods.
static const char *identify(Game *game, RcOpenOptions options)
{
    const char *identity = game->title;
    if (game->edition && !pack_has_tag(&game->pack, "registered") &&
        !pack_has_tag(&game->pack, "spear-full"))
        identity = arena_format(&game->arena, "%s, free edition", identity);
    else if (game->edition && pack_has_tag(&game->pack, "spear"))
        identity = game->edition;
    for (int i = 0; identity && i < options.mod_count; i++) {
        const char *mod = folder_name(&game->arena, options.mods[i]);
        identity = mod ? arena_format(&game->arena, "%s + %s", identity, mod) : NULL;
    }
    return identity ? arena_format(&game->arena, "%.200s", identity) : NULL;
}

static bool has_maps(const Game *game, RcProblems *problems)
{
    FOR_EACH (const MapDef, map, game->maps) {
        if (map->width)
            return true;
    }
    return report_error(problems, node_place(game->pack.layers.items[1]), "the game has no <map>");
}

// With no name, only the standard definitions.
static Game *open_game(const char *name, RcOpenOptions options, RcProblems *problems)
{
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        report_error(problems, in_file(NULL), "out of memory");
        return NULL;
    }
    game->pack = (Pack){&game->arena, {&game->arena}};
    Sources sources = {game, .problems = problems};
    int errors = problems->errors;
    bool opened =
        (name ? read_layers(&sources, name, options) : read_standard(&sources, options.bundled)) &&
        game_link(game, (LinkOptions){rule_sets, sources_fetch, &sources}, problems) &&
        problems->errors == errors && (!name || has_maps(game, problems)) &&
        (game->identity = identify(game, options));
    if (!opened && problems->errors == errors)
        report_error(problems, in_file(NULL), "out of memory");
    arena_clear(&sources.scratch);
    if (opened)
        return game;
    rc_game_close(game);
    return NULL;
}

RcGame *rc_game_open(const char *name, RcOpenOptions options, RcProblems *problems)
{
    return open_game(name, options, problems);
}

Game *game_open_standard(const char *bundled, RcProblems *problems)
{
    return open_game(NULL, (RcOpenOptions){bundled}, problems);
}
