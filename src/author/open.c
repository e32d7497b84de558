#include "author/open.h"

#include <string.h>

#include "app/api/registry.h"
#include "app/loading.h"
#include "app/store/pack_file.h"
#include "author/files.h"
#include "author/fonts/packaged.h"
#include "author/mods.h"
#include "author/original.h"
#include "author/sources.h"
#include "author/tiled/tiled.h"
#include "author/zip.h"
#include "rules/campaign.h"

#define STANDARD_ROOT "(standard)/"

// What is to be opened.
typedef struct {
    Path game;
    const FileSystem *system; // of the folders that the options name
    RcOpenOptions options;
    const RcImage *images;
    int image_count;
    Path *mods; // their folders, once those have been found
    Loan *loan;
    const char *sketched; // as in LinkOptions
} Opening;

static Path bundled_of(const Opening *opening)
{
    return (Path){opening->system, opening->options.bundled};
}

static Path named_mod(const Opening *opening, int mod)
{
    return (Path){opening->system, opening->options.mods[mod]};
}

static bool has_game_xml(Path folder, Arena *arena)
{
    return path_look(path_find(arena, folder, "game.xml")).is_file;
}

static bool is_own_game(Path folder)
{
    Arena scratch = {0};
    bool found = has_game_xml(folder, &scratch);
    arena_clear(&scratch);
    return found;
}

// A zip mostly holds a folder, which holds the game or mod.
static bool open_zip(Path *path, Arena *arena, RcProblems *problems)
{
    Path file = *path;
    if (!path_open_zip(arena, path, problems))
        return false;
    if (path->system == file.system)
        return true;
    Path game = path_search(arena, *path, is_own_game);
    Path namesake = path_below(arena, *path, path_title(arena, file));
    if (game.text)
        *path = game;
    else if (path_look(namesake).is_folder && !original_find(arena, *path).text)
        *path = namesake;
    return true;
}

static Path find_folder(Path name, Path bundled, Arena *arena)
{
    if (has_game_xml(name, arena))
        return name;
    Path original = original_find(arena, name);
    if (original.text)
        return original;
    if (!name.text || path_look(name).is_folder || strchr(name.text, '/'))
        return (Path){0};
    Path folder = path_below(arena, bundled, name.text);
    return has_game_xml(folder, arena) ? folder : (Path){0};
}

static bool read_standard(Sources *sources, Path bundled)
{
    static const char empty[] = "<game/>";
    if (!bundled.text)
        return sources_add_layer(sources, STANDARD_ROOT,
                                 (Bytes){(const uint8_t *)empty, sizeof empty - 1});
    Path folder = path_below(&sources->scratch, bundled, "standard");
    if (!has_game_xml(folder, &sources->scratch))
        return report_error(
            sources->problems, in_file(bundled.text),
            "the bundled games are missing; if raycastle came in a zip, unpack all of it");
    sources_add(sources, STANDARD_ROOT, folder, false);
    return sources_read_layer(sources, STANDARD_ROOT);
}

static bool read_original(Sources *sources, Path folder, const Opening *opening)
{
    Game *game = sources->game;
    RcOpenOptions options = opening->options;
    if (!options.bundled)
        return report_error(sources->problems, in_file(folder.text),
                            "Wolfenstein needs the bundled games");
    OriginalFound found = {0};
    if (!original_load(&sources->scratch, (OriginalGame){folder, options.edition}, opening->mods,
                       options.mod_count, &game->pack.assets, &found, sources->problems) ||
        !found.maps_folder)
        return false;
    game_set_edition(game, found.edition);
    sources->place = found.maps_folder;
    return true;
}

static bool read_folder(Sources *sources, const Opening *opening)
{
    Path folder = find_folder(opening->game, bundled_of(opening), &sources->scratch);
    if (sources->scratch.failed)
        return false;
    if (!folder.text && original_report_stray(opening->game, sources->problems))
        return false;
    if (!folder.text)
        return report_error(sources->problems, in_file(opening->game.text),
                            path_look(opening->game).is_folder
                                ? "the %s holds neither a game.xml nor Wolfenstein's files"
                                : "there is no such %s or bundled game",
                            is_zip_name(opening->game.text) ? "zip" : "folder");
    if (!has_game_xml(folder, &sources->scratch)) {
        if (sources->scratch.failed || !read_original(sources, folder, opening))
            return false;
        folder = path_below(&sources->scratch, bundled_of(opening), "wolf3d");
    }
    if (!sources_add_images(sources, opening->images, opening->image_count) ||
        !read_standard(sources, bundled_of(opening)))
        return false;
    sources_add(sources, "", folder, false);
    return true;
}

static bool read_pack(Sources *sources, Path path)
{
    Bytes file = {0};
    if (!path_read(&sources->scratch, path, path.text, &file, sources->problems))
        return false;
    if (!pack_file_is(file))
        return report_error(sources->problems, in_file(path.text),
                            "it is not a pack; if it is part of a game, give the folder");
    const char *place = path_resolve(&sources->scratch, path);
    if (!place || !pack_file_read(sources->game, file, path.text, sources->problems))
        return false;
    sources->place = place;
    return true;
}

// What a pack already holds is never asked for, so a mod's files have to be put in its place.
static void replace_packed_files(Sources *sources, Path mod)
{
    const Pack *pack = &sources->game->pack;
    Finder finder = {mod};
    for (int i = 0; i < pack->assets.list.count; i++) {
        const Asset *asset = pack->assets.list.items[i];
        if (path_look(finder_find(&finder, &sources->scratch, asset->name)).is_file)
            sources_fetch(sources, (Request){asset->kind, asset->name, {pack->layers.items[1]}});
    }
}

static bool open_folders(Sources *sources, Opening *opening)
{
    int mod_count = opening->options.mod_count;
    opening->mods = ARENA_NEW(&sources->scratch, Path, max_int(mod_count, 1));
    for (int i = 0; opening->mods && i < mod_count; i++) {
        Path *mod = &opening->mods[i];
        *mod = named_mod(opening, i);
        if (!open_zip(mod, &sources->scratch, sources->problems))
            return false;
        if (!path_look(*mod).is_folder)
            return report_error(sources->problems, in_file(mod->text),
                                path_look(*mod).exists ? "a mod must be a folder or a zip"
                                                       : "there is no such folder or zip");
    }
    return opening->mods && open_zip(&opening->game, &sources->scratch, sources->problems);
}

static bool read_layers(Sources *sources, const Opening *opening)
{
    int mod_count = opening->options.mod_count;
    bool is_pack = path_look(opening->game).is_file;
    if (!(is_pack ? read_pack(sources, opening->game) : read_folder(sources, opening)))
        return false;
    for (int i = 0; i < mod_count; i++) {
        const char *root = arena_format(&sources->game->arena, "(mod %d)/", i + 1);
        if (opening->mods[i].system != opening->system && !sources->game->edition)
            opening->mods[i] = mod_in_zip(sources, opening->mods[i]);
        sources_add(sources, root, opening->mods[i], true);
        if (is_pack)
            replace_packed_files(sources, opening->mods[i]);
        else if (sources->game->edition && !sources->scratch.failed)
            sources->folders.items[sources->folders.count - 1].is_used =
                original_is_in(opening->mods[i]);
    }
    bool read = is_pack || sources_read_layer(sources, "");
    FOR_EACH (const SourceFolder, source, sources->folders) {
        if (source->is_mod && has_game_xml(source->folder, &sources->scratch))
            read &= sources_read_layer(sources, source->root);
    }
    return read;
}

static bool add_mods_to_identity(Sources *sources, const Opening *opening)
{
    for (int i = 0; i < opening->options.mod_count; i++) {
        const char *name = path_title(&sources->scratch, named_mod(opening, i));
        if (!name || !game_add_mod_to_identity(sources->game, name))
            return false;
    }
    return true;
}

// Any mod may draw maps, so where each one is counts too. NULL if memory ran out.
static const char *place_of_maps(Sources *sources)
{
    const char *place = sources->place ? sources->place : "";
    FOR_EACH (const SourceFolder, source, sources->folders) {
        const char *mod = source->is_mod ? path_resolve(&sources->scratch, source->folder) : "";
        place = place && mod ? arena_format(&sources->scratch, "%s%s", place, mod) : NULL;
    }
    return place;
}

static bool read_game(Sources *sources, Opening *opening)
{
    Game *game = sources->game;
    if (!registry_fill(game, opening->options, sources->problems) ||
        !open_folders(sources, opening) || !read_layers(sources, opening))
        return false;
    return !game_awaits_original(game) ||
           report_error(
               sources->problems, in_file(*opening->game.text ? opening->game.text : NULL),
               "these are only definitions; give the folder of your own Wolfenstein files");
}

static bool load_game(Sources *sources, Opening *opening)
{
    Game *game = sources->game;
    if (!read_game(sources, opening))
        return false;
    LinkOptions link = sources_link_options(sources);
    int errors = sources->problems->errors;
    tiled_convert_all(sources);
    if (sources->problems->errors > errors) {
        game_link(game, link, sources->problems); // only to tell of its other mistakes too
        return false;
    }
    if (!game_finish(game, link, sources->problems))
        return false;
    warn_of_idle_mods(sources);
    return registry_check_use(game, sources->problems) && add_mods_to_identity(sources, opening) &&
           game_locate_maps(game, place_of_maps(sources), sources->problems);
}

static bool load_sketch(Sources *sources, Opening *opening)
{
    if (!read_game(sources, opening))
        return false;
    tiled_convert_all(sources);
    LinkOptions link = sources_link_options(sources);
    link.sketched = opening->sketched;
    game_finish(sources->game, link, sources->problems);
    return !sources->game->arena.failed;
}

static bool load_standard(Sources *sources, Opening *opening)
{
    return read_standard(sources, bundled_of(opening)) &&
           game_finish(sources->game, sources_link_options(sources), sources->problems);
}

// Linking the standard layer brings in the only files that such definitions can name.
static bool load_definitions(Sources *sources, Opening *opening)
{
    if (path_look(opening->game).is_file)
        return read_pack(sources, opening->game) && game_awaits_original(sources->game);
    Path folder = find_folder(opening->game, bundled_of(opening), &sources->scratch);
    if (!has_game_xml(folder, &sources->scratch) || !load_standard(sources, opening))
        return false;
    sources->keeps_editions = true;
    sources_add(sources, "", folder, false);
    return sources_read_layer(sources, "") && game_awaits_original(sources->game);
}

static Game *open_game(bool (*load)(Sources *, Opening *), Opening opening, RcProblems *problems)
{
    Sources sources = {game_new(problems), .problems = problems, .loan = opening.loan};
    if (sources.game)
        fallback_open(&sources.game->pack.fallback, packaged_fallback);
    int errors = problems->errors;
    bool opened = sources.game && load(&sources, &opening) &&
                  (opening.sketched || problems->errors == errors);
    if (sources.game && !opened && problems->errors == errors)
        report_error(problems, in_file(NULL), "out of memory");
    sources_close(&sources);
    if (opened)
        return sources.game;
    rc_game_close(sources.game);
    return NULL;
}

Game *game_open_in(const FileSystem *system, const char *name, RcOpenOptions options,
                   RcProblems *problems)
{
    return open_game(load_game, (Opening){{system, name}, system, options}, problems);
}

Game *game_open_on_loan(Path folder, Path bundled, Loan *loan, const char *sketched,
                        RcProblems *problems)
{
    Opening opening = {folder, bundled.system, {bundled.text}, .loan = loan, .sketched = sketched};
    return open_game(sketched ? load_sketch : load_game, opening, problems);
}

// ---- With the disk -----------------------------------------------------------------------------

static Opening from_disk(const char *name, RcOpenOptions options)
{
    Path game = on_disk(name);
    return (Opening){game, game.system, options};
}

RcGame *rc_game_open(const char *name, RcOpenOptions options, RcProblems *problems)
{
    return open_game(load_game, from_disk(name, options), problems);
}

static bool check_parts(RcParts parts, RcProblems *problems)
{
    bool is_sound = parts.xml || report_error(problems, in_file(NULL), "the game has no XML");
    for (int i = 0; i < parts.file_count; i++) {
        const RcFile *file = &parts.files[i];
        if (!file->name || !file->data)
            is_sound = report_error(problems, in_file(file->name), "a file needs a name and data");
    }
    return is_sound;
}

// Its own folder is in memory, and its mods and the bundled games on disk.
RcGame *rc_game_make(RcParts parts, RcOpenOptions options, RcProblems *problems)
{
    if (!check_parts(parts, problems))
        return NULL;
    int count = 1 + max_int(parts.file_count, 0);
    Arena scratch = {0};
    RcFile *files = ARENA_NEW(&scratch, RcFile, count);
    for (int i = 0; files && i < count; i++)
        files[i] = i ? parts.files[i - 1] : (RcFile){"game.xml", parts.xml, strlen(parts.xml)};
    MemoryFiles memory = memory_files(&scratch, files, files ? count : 0);
    Opening opening = {
        {&memory.system, ""}, on_disk(NULL).system, options, parts.images, parts.image_count};
    if (scratch.failed)
        report_error(problems, in_file(NULL), "out of memory");
    Game *game = scratch.failed ? NULL : open_game(load_game, opening, problems);
    arena_clear(&scratch);
    return game;
}

Game *game_open_standard(const char *bundled, RcProblems *problems)
{
    return open_game(load_standard, from_disk(NULL, (RcOpenOptions){bundled}), problems);
}

Game *game_open_definitions(const char *name, const char *bundled)
{
    RcProblems ignored = {0};
    Game *game = open_game(load_definitions, from_disk(name, (RcOpenOptions){bundled}), &ignored);
    problems_clear(&ignored);
    return game;
}

bool is_game_folder(const char *folder)
{
    return is_own_game(on_disk(folder));
}

bool is_pack_file(const char *path)
{
    Arena scratch = {0};
    RcProblems ignored = {0};
    Bytes file = {0};
    bool is_pack = file_read(&scratch, path, path, &file, &ignored) && pack_file_is(file);
    problems_clear(&ignored);
    arena_clear(&scratch);
    return is_pack;
}

Path game_folder(Arena *arena, const char *name, const char *bundled)
{
    RcProblems ignored = {0};
    Path game = on_disk(name);
    bool is_open = open_zip(&game, arena, &ignored);
    problems_clear(&ignored);
    return is_open ? find_folder(game, on_disk(bundled), arena) : (Path){0};
}

Path game_original_folder(Arena *arena, const char *path)
{
    RcProblems ignored = {0};
    Path folder = on_disk(path);
    bool is_open = path_open_zip(arena, &folder, &ignored);
    problems_clear(&ignored);
    return is_open ? original_find(arena, folder) : (Path){0};
}
