#include "author/open.h"

#include <stdio.h>
#include <string.h>

#include "app/api/registry.h"
#include "app/loading.h"
#include "app/store/pack_file.h"
#include "author/files.h"
#include "author/original.h"
#include "author/parts.h"
#include "author/sources.h"
#include "author/tiled/tiled.h"
#include "rules/campaign.h"

#define STANDARD_ROOT "(standard)/"

bool is_game_folder(const char *folder)
{
    Arena scratch = {0};
    bool found = is_file(folder_find(&scratch, folder, "game.xml"));
    arena_clear(&scratch);
    return found;
}

static Bytes text_bytes(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static bool read_standard(Sources *sources, const char *bundled)
{
    if (!bundled)
        return sources_add_layer(sources, STANDARD_ROOT, text_bytes("<game/>"));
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
                                     : "there is no such folder or bundled game");
    if (!folder || is_game_folder(folder))
        return folder;
    if (!options.bundled) {
        report_error(sources->problems, in_file(name), "Wolfenstein needs the bundled games");
        return NULL;
    }
    WolfEdition edition = {0};
    if (!original_load(folder, options.edition, options.mods, options.mod_count, &game->pack.assets,
                       &edition, sources->problems))
        return NULL;
    game_set_edition(game, edition);
    return path_join(&sources->scratch, options.bundled, "wolf3d");
}

static bool read_folder(Sources *sources, const char *name, RcOpenOptions options)
{
    const char *folder = find_game(sources, name, options);
    if (!folder || !read_standard(sources, options.bundled))
        return false;
    sources_add(sources, "", folder, false);
    return true;
}

static bool read_parts(Sources *sources, const char *bundled)
{
    return parts_take(sources->parts, &sources->game->pack.assets, sources->problems) &&
           read_standard(sources, bundled);
}

bool is_pack_file(const char *path)
{
    uint8_t start[16];
    FILE *file = is_file(path) ? fopen(path, "rb") : NULL;
    size_t size = file ? fread(start, 1, sizeof start, file) : 0;
    if (file)
        fclose(file);
    return pack_file_is((Bytes){start, size});
}

static bool read_pack(Sources *sources, const char *path)
{
    Bytes file = {0};
    if (!is_pack_file(path))
        return report_error(sources->problems, in_file(path),
                            "it is not a pack; if it is part of a game, give the folder");
    return file_read(&sources->scratch, path, path, &file, sources->problems) &&
           pack_file_read(sources->game, file, path, sources->problems);
}

// What a pack already holds is never asked for, so a mod's files have to be put in its place.
static void replace_packed_files(Sources *sources, const char *mod)
{
    const Pack *pack = &sources->game->pack;
    for (int i = 0; i < pack->assets.list.count; i++) {
        const Asset *asset = pack->assets.list.items[i];
        if (is_file(folder_find(&sources->scratch, mod, asset->name)))
            sources_fetch(sources, (Request){asset->kind, asset->name, {pack->layers.items[1]}});
    }
}

static bool read_layers(Sources *sources, const char *name, RcOpenOptions options)
{
    Game *game = sources->game;
    for (int i = 0; i < options.mod_count; i++) {
        if (!is_folder(options.mods[i]))
            return report_error(sources->problems, in_file(options.mods[i]),
                                "there is no such folder");
    }
    const RcParts *parts = sources->parts;
    bool is_pack = !parts && is_file(name);
    if (!(parts     ? read_parts(sources, options.bundled)
          : is_pack ? read_pack(sources, name)
                    : read_folder(sources, name, options)))
        return false;
    for (int i = 0; i < options.mod_count; i++) {
        sources_add(sources, arena_format(&game->arena, "(mod %d)/", i + 1), options.mods[i], true);
        if (is_pack)
            replace_packed_files(sources, options.mods[i]);
    }
    bool read = parts ? sources_add_layer(sources, "", text_bytes(parts->xml))
                      : is_pack || sources_read_layer(sources, "");
    FOR_EACH (const Source, source, sources->folders) {
        if (source->is_mod && is_game_folder(source->path))
            read &= sources_read_layer(sources, source->root);
    }
    return read;
}

// A game with mods keeps its saves apart.
static bool add_mods_to_identity(Game *game, RcOpenOptions options)
{
    for (int i = 0; game->identity && i < options.mod_count; i++) {
        const char *mod = folder_name(&game->arena, options.mods[i]);
        const char *both = mod ? arena_format(&game->arena, "%s + %s", game->identity, mod) : NULL;
        game->identity = both ? arena_format(&game->arena, "%.200s", both) : NULL;
    }
    return game->identity;
}

static bool load_standard(Sources *sources, const char *name, RcOpenOptions options)
{
    (void)name;
    return read_standard(sources, options.bundled) &&
           game_finish(sources->game, (LinkOptions){rule_sets, sources_fetch, sources},
                       sources->problems);
}

static bool load_game(Sources *sources, const char *name, RcOpenOptions options)
{
    Game *game = sources->game;
    if (!registry_fill(game, options, sources->problems) || !read_layers(sources, name, options))
        return false;
    if (game_awaits_original(game))
        return report_error(
            sources->problems, in_file(name),
            "these are only definitions; give the folder of your own Wolfenstein files");
    LinkOptions link = {rule_sets, sources_fetch, sources};
    int errors = sources->problems->errors;
    tiled_convert_all(sources);
    if (sources->problems->errors == errors)
        return game_finish(game, link, sources->problems) &&
               registry_check_use(game, sources->problems) && add_mods_to_identity(game, options);
    game_link(game, link, sources->problems); // only to tell of its other mistakes too
    return false;
}

// Linking the standard layer brings in the only files that such definitions can name.
static bool load_definitions(Sources *sources, const char *name, RcOpenOptions options)
{
    Game *game = sources->game;
    if (is_file(name))
        return read_pack(sources, name) && game_awaits_original(game);
    const char *folder = game_folder(&sources->scratch, name, options.bundled);
    if (!is_game_folder(folder) || !load_standard(sources, name, options))
        return false;
    sources->keeps_editions = true;
    sources_add(sources, "", folder, false);
    return sources_read_layer(sources, "") && game_awaits_original(game);
}

static Game *open_game(bool (*load)(Sources *, const char *, RcOpenOptions), const char *name,
                       const RcParts *parts, RcOpenOptions options, RcProblems *problems)
{
    Sources sources = {game_new(problems), .parts = parts, .problems = problems};
    int errors = problems->errors;
    bool opened = sources.game && load(&sources, name, options) && problems->errors == errors;
    if (sources.game && !opened && problems->errors == errors)
        report_error(problems, in_file(NULL), "out of memory");
    arena_clear(&sources.scratch);
    if (opened)
        return sources.game;
    rc_game_close(sources.game);
    return NULL;
}

RcGame *rc_game_open(const char *name, RcOpenOptions options, RcProblems *problems)
{
    return open_game(load_game, name, NULL, options, problems);
}

RcGame *rc_game_make(RcParts parts, RcOpenOptions options, RcProblems *problems)
{
    return open_game(load_game, NULL, &parts, options, problems);
}

Game *game_open_standard(const char *bundled, RcProblems *problems)
{
    return open_game(load_standard, NULL, NULL, (RcOpenOptions){bundled}, problems);
}

Game *game_open_definitions(const char *name, const char *bundled)
{
    RcProblems ignored = {0};
    Game *game = open_game(load_definitions, name, NULL, (RcOpenOptions){bundled}, &ignored);
    problems_clear(&ignored);
    return game;
}
