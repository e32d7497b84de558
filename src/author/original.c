#include "author/original.h"

#include <string.h>

#include "author/original_sets.h"
#include "wolf3d/maps.h"

// ---- Editions ----------------------------------------------------------------------------------

static const char *id_of(Arena *arena, const FileSet *set)
{
    bool needs_extension = !*set->below || set->has_siblings;
    return needs_extension ? path_join(arena, set->below, set->named->extension) : set->below;
}

bool original_is_in(Path folder)
{
    Arena scratch = {0};
    bool has_sets = file_sets_around(&scratch, folder).count > 0;
    arena_clear(&scratch);
    return has_sets;
}

Path original_find(Arena *arena, Path folder)
{
    return path_search(arena, folder, original_is_in);
}

OriginalEditions original_editions(Arena *arena, Path folder)
{
    Arena scratch = {0};
    OriginalEditions editions = {0};
    FileSets sets = file_sets_around(&scratch, folder);
    FOR_EACH (FileSet, set, sets) {
        // A few files beside a whole game are a mod, or leftovers.
        if (set->count < WOLF_ROLES && set != sets.items)
            break;
        const char *id = id_of(&scratch, set);
        id = id ? arena_format(arena, "%s", id) : NULL;
        OriginalEdition *edition = id ? LIST_ADD(arena, editions) : NULL;
        if (edition)
            *edition = (OriginalEdition){id, set->kind->name, set->count == WOLF_ROLES};
    }
    arena->failed |= scratch.failed;
    arena_clear(&scratch);
    return editions;
}

// The set that `wanted` names: by its id or mission if any does, else by extension or folder. NULL
// names the best.
static const FileSet *pick_set(Arena *arena, FileSets sets, const char *wanted)
{
    if (!wanted)
        return sets.items;
    const FileSet *by_mission = NULL, *by_part = NULL;
    wanted += *wanted == '.';
    FOR_EACH (const FileSet, set, sets) {
        const char *id = id_of(arena, set);
        if (id && names_match(id, wanted))
            return set;
        if (!by_mission && names_match(set->kind->extension, wanted))
            by_mission = set;
        if (!by_part &&
            (names_match(set->named->extension, wanted) || names_match(set->below, wanted) ||
             names_match(wolf_base_name(set->below), wanted)))
            by_part = set;
    }
    return by_mission ? by_mission : by_part;
}

static bool report_unknown(Arena *arena, Path folder, FileSets sets, const char *wanted,
                           RcProblems *problems)
{
    const char *known = "";
    FOR_EACH (const FileSet, set, sets) {
        const char *id = id_of(arena, set);
        known =
            id ? arena_format(arena, "%s%s%s (%s)", known, *known ? ", " : "", id, set->kind->name)
               : NULL;
        if (!known)
            return false;
    }
    return report_error(problems, in_file(folder.text), "there is no edition \"%s\" here, only %s",
                        wanted, known);
}

static const char *stray_in(Arena *arena, Path folder)
{
    FileNames names = path_list(arena, folder);
    FOR_EACH (const char *, name, names) {
        if ((wolf_is_named(*name, "GAMEMAPS") || wolf_is_named(*name, "VSWAP")) &&
            !is_known_extension(wolf_extension(*name)))
            return *name;
    }
    return NULL;
}

static bool has_stray(Path folder)
{
    Arena scratch = {0};
    bool found = stray_in(&scratch, folder);
    arena_clear(&scratch);
    return found;
}

bool original_report_stray(Path folder, RcProblems *problems)
{
    Arena scratch = {0};
    const char *name = stray_in(&scratch, path_search(&scratch, folder, has_stray));
    if (name)
        report_error(problems, in_file(*folder.text ? folder.text : NULL),
                     "%s is of no known edition, so this mod needs a program of its own", name);
    arena_clear(&scratch);
    return name;
}

// ---- Mods --------------------------------------------------------------------------------------

// Moves to the folder that holds a mod's sets, unless its own game.xml shows that it is there.
static FileSets find_mod_sets(Arena *arena, Path *mod)
{
    FileSets own = file_sets_in(arena, *mod);
    if (own.count || path_look(path_find(arena, *mod, "game.xml")).is_file)
        return own;
    Path found = original_find(arena, *mod);
    if (!found.text)
        return own;
    *mod = found;
    return file_sets_around(arena, found);
}

// How well a mod's set suits a game; 0 for not at all. A free edition lacks most of the pictures
// that maps for a paid one use.
static int fit_of(const FileSet *mod, const FileSet *game)
{
    if (mod->named->is_spear != game->named->is_spear ||
        (game->named->is_free && !mod->named->is_free))
        return 0;
    return strcmp(mod->named->name, game->kind->name) == 0 ? 3 : mod->named == game->named ? 2 : 1;
}

static int rank_of(const FileSet *mod, const FileSet *game)
{
    return 4 * fit_of(mod, game) + 2 * (mod->files[WOLF_MAPS] != NULL) + !strchr(mod->below, '/');
}

// Of a mod that has a folder for each edition, the one that suits the game.
static Path mod_folder_for(Arena *arena, Path mod, const FileSet *game, RcProblems *problems)
{
    FileSets sets = find_mod_sets(arena, &mod);
    const FileSet *best = sets.items, *rival = NULL;
    FOR_EACH (const FileSet, set, sets) {
        if (rank_of(set, game) > rank_of(best, game))
            best = set, rival = NULL;
        else if (rank_of(set, game) == rank_of(best, game) && strcmp(set->below, best->below) != 0)
            rival = set;
    }
    if (rival)
        report_warning(
            problems, in_file(mod.text),
            "it holds several mods, and \"%s\" is taken; for \"%s\", give that folder alone",
            best->below, rival->below);
    return best && *best->below ? path_below(arena, mod, best->below) : mod;
}

bool original_is_mod(Path folder)
{
    Arena scratch = {0};
    bool has_sets = find_mod_sets(&scratch, &folder).count > 0;
    FileSets sets = file_sets_around(&scratch, folder);
    bool is_mod = has_sets && sets.count && sets.items->count < WOLF_ROLES;
    arena_clear(&scratch);
    return is_mod;
}

static const char *in_capitals(Arena *arena, const char *extension)
{
    char *capitals = arena_format(arena, "%s", extension);
    for (char *letter = capitals; letter && *letter; letter++)
        *letter = (char)(*letter >= 'a' ? *letter - 'a' + 'A' : *letter);
    return capitals ? capitals : "";
}

static void write_kind(Writer *text, const FileSet *set, const SetKind *kind, Arena *arena)
{
    write_format(text, "%s (.%s)", kind->name, in_capitals(arena, set->named->extension));
}

// Of the roles from the first up to `end`.
static void write_missing(Writer *text, const FileSet *set, WolfRole end, Arena *arena)
{
    const char *before = "it lacks ";
    for (WolfRole role = 0; role < end; role++) {
        if (set->files[role])
            continue;
        write_format(text, "%s%s.%s", before, wolf_role_stem(role),
                     in_capitals(arena, set->named->extension));
        before = ", ";
    }
}

static bool has_half_of_its_maps(const FileSet *set)
{
    return !set->files[WOLF_MAPHEAD] != !set->files[WOLF_MAPS];
}

// `other` is a game that the player has, or NULL. Most of a game is taken for one, and not for a
// mod.
static void report_unplayable(const FileSet *mod, const FileSet *other, const char *name,
                              Arena *arena, RcProblems *problems)
{
    Writer text = {0};
    if (mod->count > WOLF_ROLES / 2) {
        write_missing(&text, mod, WOLF_ROLES, arena);
    } else if (has_half_of_its_maps(mod)) {
        write_missing(&text, mod, WOLF_MAPS + 1, arena);
    } else {
        write_format(&text, "it is a mod for ");
        write_kind(&text, mod, mod->named, arena);
        write_format(&text, other ? ", but you have " : ", so that game must be added first");
        if (other)
            write_kind(&text, other, other->kind, arena);
    }
    write_u8(&text, 0);
    report_error(problems, in_file(name), "%s",
                 text.failed ? "out of memory" : (const char *)text.data);
    writer_free(&text);
}

int original_choose_for(Path mod, const char *name, const OriginalGame *games, int count,
                        RcProblems *problems)
{
    Arena scratch = {0};
    FileSets sets = find_mod_sets(&scratch, &mod);
    const FileSet *other = NULL;
    int chosen = -1, best_fit = 0;
    for (int i = 0; i < count; i++) {
        const FileSet *game =
            pick_set(&scratch, file_sets_around(&scratch, games[i].folder), games[i].edition);
        if (!game || game->count < WOLF_ROLES)
            continue;
        other = other ? other : game;
        FOR_EACH (const FileSet, set, sets) {
            if (!has_half_of_its_maps(set) && fit_of(set, game) > best_fit)
                best_fit = fit_of(set, game), chosen = i;
        }
    }
    if (chosen < 0 && sets.count)
        report_unplayable(sets.items, other, name, &scratch, problems);
    else if (chosen < 0)
        report_error(problems, in_file(name), ORIGINAL_NOT_HERE);
    arena_clear(&scratch);
    return chosen;
}

// ---- Loading -----------------------------------------------------------------------------------

typedef struct {
    Arena *arena;
    OriginalFiles *files;
    RcProblems *problems;
} Loader;

// Messages name a game's files from its folder, and a mod's in full.
static bool read_file(Loader loader, Path folder, const char *name, bool is_mod, WolfFile *file)
{
    Path path = path_below(loader.arena, folder, name);
    file->name = is_mod ? path.text : name;
    if (path_look(path).size > ORIGINAL_LARGEST_FILE)
        return report_error(loader.problems, in_file(file->name),
                            "it is larger than the limit of %zu MB for Wolfenstein's files",
                            ORIGINAL_LARGEST_FILE >> 20);
    return path.text && path_read(loader.arena, path, file->name, &file->bytes, loader.problems);
}

// Beside GAMEMAPS, a MAPTEMP is mostly an editor's working copy. But a set may have been copied
// over the game, and then MAPHEAD is the MAPTEMP's.
static void choose_maps(Loader loader, Path folder, const char *spare_name, bool is_mod, Bytes head,
                        WolfFile *maps)
{
    if (wolf_maps_fit(head, maps->bytes).kind != FIT_BAD)
        return;
    RcProblems ignored = {0};
    WolfFile spare = {0};
    loader.problems = &ignored;
    if (read_file(loader, folder, spare_name, is_mod, &spare)) {
        FitKind fit = wolf_maps_fit(head, spare.bytes).kind;
        if (fit == FIT_GOOD || fit == FIT_LONG)
            *maps = spare;
    }
    problems_clear(&ignored);
}

static bool read_set(Loader loader, Path folder, const FileSet *set, bool is_mod)
{
    for (WolfRole role = 0; role < WOLF_ROLES; role++) {
        if (!set->files[role])
            continue;
        WolfFile *file = LIST_ADD(loader.arena, loader.files->list);
        if (!file || !read_file(loader, folder, set->files[role], is_mod, file))
            return false;
        if (role != WOLF_MAPS)
            continue;
        loader.files->maps_folder = path_below(loader.arena, folder, set->below);
        if (set->spare_maps && set->files[WOLF_MAPHEAD]) // which has just been read
            choose_maps(loader, folder, set->spare_maps, is_mod, file[-1].bytes, file);
    }
    return true;
}

// A mod may come for several editions. Files for the other game count only if it has no others, and
// those with this game's own extension go on top.
static bool read_mod(Loader loader, Path *mod, const FileSet *game)
{
    if (!path_look(*mod).is_folder)
        return report_error(loader.problems, in_file(mod->text), "there is no such folder");
    *mod = mod_folder_for(loader.arena, *mod, game, loader.problems);
    FileSets sets = file_sets_in(loader.arena, *mod);
    const FileSet *own = NULL;
    bool has_family = false;
    FOR_EACH (const FileSet, set, sets) {
        has_family |= set->named->is_spear == game->named->is_spear;
        own = set->named == game->named ? set : own;
    }
    for (int i = sets.count - 1; i >= 0; i--) {
        const FileSet *set = &sets.items[i];
        bool suits = !has_family || set->named->is_spear == game->named->is_spear;
        if (suits && set != own && !read_set(loader, *mod, set, true))
            return false;
    }
    return !own || read_set(loader, *mod, own, true);
}

bool original_read(Arena *arena, OriginalGame game, Path *mods, int mod_count, OriginalFiles *files,
                   RcProblems *problems)
{
    Loader loader = {arena, files, problems};
    FileSets sets = file_sets_around(arena, game.folder);
    *files = (OriginalFiles){0};
    if (arena->failed)
        return false;
    if (sets.count == 0)
        return report_error(problems, in_file(game.folder.text), ORIGINAL_NOT_HERE);
    const FileSet *set = pick_set(arena, sets, game.edition);
    if (!set)
        return report_unknown(arena, game.folder, sets, game.edition, problems);
    bool is_read = read_set(loader, game.folder, set, false);
    for (int i = 0; is_read && i < mod_count; i++)
        is_read = read_mod(loader, &mods[i], set);
    return is_read && !arena->failed;
}

bool original_read_all(Arena *arena, Path folder, OriginalFiles *files, RcProblems *problems)
{
    FileSets sets = file_sets_around(arena, folder);
    *files = (OriginalFiles){0};
    FOR_EACH (const FileSet, set, sets) {
        if (!read_set((Loader){arena, files, problems}, folder, set, false))
            return false;
    }
    return !arena->failed;
}

bool original_load(Arena *scratch, OriginalGame game, Path *mods, int mod_count, Assets *assets,
                   OriginalFound *found, RcProblems *problems)
{
    OriginalFiles files;
    bool is_loaded =
        original_read(scratch, game, mods, mod_count, &files, problems) &&
        wolf_read(files.list.items, files.list.count, assets, &found->edition, problems);
    const char *real = path_resolve(scratch, files.maps_folder);
    found->maps_folder = arena_format(assets->arena, "%s", real ? real : "");
    assets->arena->failed |= scratch->failed;
    return is_loaded;
}
