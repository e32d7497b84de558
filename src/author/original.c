#include "author/original.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *extension, *name;
    bool is_spear;
    size_t maps_size; // of Spear's missions, any of which an installer may have renamed to .SOD
} Kind;

// The fullest first.
static const Kind kinds[] = {
    {"wl6", "Wolfenstein 3D"},
    {"sod", "Spear of Destiny", true},
    {"sd1", "Spear of Destiny", true, 68290},
    {"wl3", "Wolfenstein 3D, three episodes"},
    {"sd2", "Spear of Destiny: Return to Danger", true, 135024},
    {"sd3", "Spear of Destiny: Ultimate Challenge", true, 148534},
    {"wl1", "Wolfenstein 3D, shareware"},
    {"sdm", "Spear of Destiny, demo", true},
};

enum { KIND_SOD = 1 };

// The files of one folder that share an extension.
typedef struct {
    const char *below;             // the folder, from the one given; "" for that one itself
    const Kind *named, *kind;      // by its extension, and what it really is
    const char *files[WOLF_ROLES]; // from the folder given
    int count;
    bool has_siblings; // other sets in its folder
} FileSet;

typedef LIST(FileSet) FileSets;

static FileSet gather(Arena *arena, const char *below, FileNames names, const Kind *kind)
{
    FileSet set = {below, kind, kind};
    FOR_EACH (const char *, name, names) {
        WolfRole role = wolf_role(*name);
        if (role == WOLF_NO_ROLE || !names_match(wolf_extension(*name), kind->extension))
            continue;
        // Beside GAMEMAPS, a MAPTEMP is only an editor's working copy.
        if (set.files[role] && wolf_is_named(*name, "MAPTEMP"))
            continue;
        set.count += !set.files[role];
        set.files[role] = path_join(arena, below, *name);
    }
    return set;
}

static void borrow(FileSet *mission, const FileSet *lender)
{
    for (WolfRole role = WOLF_VGAHEAD; role < WOLF_ROLES; role++) {
        if (!mission->files[role] && lender->files[role]) {
            mission->files[role] = lender->files[role];
            mission->count++;
        }
    }
}

static const Kind *mission_of(Path maps)
{
    size_t size = path_look(maps).size;
    for (int i = 0; size && i < COUNT_OF(kinds); i++) {
        if (kinds[i].maps_size == size)
            return &kinds[i];
    }
    return &kinds[KIND_SOD];
}

// Adds the sets of one folder, and tells whether there were any.
static bool add_sets(Arena *arena, FileSets *sets, Path folder, const char *below)
{
    FileNames names = path_list(arena, path_below(arena, folder, below));
    FileSet lender = gather(arena, below, names, &kinds[KIND_SOD]);
    int first = sets->count;
    for (const Kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        FileSet set = gather(arena, below, names, kind);
        FileSet *slot = set.count ? LIST_ADD(arena, *sets) : NULL;
        if (!slot)
            continue;
        if (kind->maps_size)
            borrow(&set, &lender);
        if (kind == &kinds[KIND_SOD])
            set.kind = mission_of(path_below(arena, folder, set.files[WOLF_MAPS]));
        *slot = set;
    }
    for (int i = first; i < sets->count; i++)
        sets->items[i].has_siblings = sets->count - first > 1;
    return sets->count > first;
}

// Looks one folder down, and further only below a game: Steam keeps Spear in base/m1.
static void add_sets_below(Arena *arena, FileSets *sets, Path folder, const char *below, int depth)
{
    FileNames names = path_list(arena, path_below(arena, folder, below));
    FOR_EACH (const char *, name, names) {
        const char *next = path_join(arena, below, *name);
        if (path_look(path_below(arena, folder, next)).is_folder &&
            add_sets(arena, sets, folder, next) && depth > 1)
            add_sets_below(arena, sets, folder, next, depth - 1);
    }
}

static int compare_sets(const void *left, const void *right)
{
    const FileSet *a = left, *b = right;
    if (a->count != b->count)
        return b->count - a->count;
    if (!*a->below != !*b->below)
        return *a->below ? 1 : -1;
    if (a->kind != b->kind)
        return (int)(a->kind - b->kind);
    int order = strcmp(a->below, b->below);
    return order ? order : (int)(a->named - b->named);
}

static FileSets find_sets(Arena *arena, Path folder)
{
    FileSets sets = {0};
    add_sets(arena, &sets, folder, "");
    add_sets_below(arena, &sets, folder, "", 2);
    if (sets.items)
        qsort(sets.items, sets.count, sizeof *sets.items, compare_sets);
    return sets;
}

static const char *id_of(Arena *arena, const FileSet *set)
{
    bool needs_extension = !*set->below || set->has_siblings;
    return needs_extension ? path_join(arena, set->below, set->named->extension) : set->below;
}

bool original_is_in(Path folder)
{
    Arena scratch = {0};
    bool has_sets = find_sets(&scratch, folder).count > 0;
    arena_clear(&scratch);
    return has_sets;
}

OriginalEditions original_editions(Arena *arena, Path folder)
{
    Arena scratch = {0};
    OriginalEditions editions = {0};
    FileSets sets = find_sets(&scratch, folder);
    FOR_EACH (FileSet, set, sets) {
        // A few files beside a whole game are a mod, or leftovers.
        if (set->count < WOLF_ROLES && set != sets.items)
            break;
        const char *id = id_of(&scratch, set);
        id = id ? arena_format(arena, "%s", id) : NULL;
        OriginalEdition *edition = id ? LIST_ADD(arena, editions) : NULL;
        if (edition)
            *edition = (OriginalEdition){id, set->kind->name};
    }
    arena->failed |= scratch.failed;
    arena_clear(&scratch);
    return editions;
}

// The set that `wanted` names: by its id or mission if any does, else by extension or folder.
static const FileSet *pick_set(Arena *arena, FileSets sets, const char *wanted)
{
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

typedef struct {
    Arena arena;
    LIST(WolfFile) files;
    Path maps_folder;
    RcProblems *problems;
} Loader;

// Messages name a game's files from its folder, and a mod's in full.
static bool read_set(Loader *loader, Path folder, const FileSet *set, bool is_mod)
{
    for (WolfRole role = 0; role < WOLF_ROLES; role++) {
        if (!set->files[role])
            continue;
        Path path = path_below(&loader->arena, folder, set->files[role]);
        WolfFile *file = path.text ? LIST_ADD(&loader->arena, loader->files) : NULL;
        if (!file)
            return false;
        file->name = is_mod ? path.text : set->files[role];
        if (role == WOLF_MAPS)
            loader->maps_folder = path_below(&loader->arena, folder, set->below);
        if (!path_read(&loader->arena, path, file->name, &file->bytes, loader->problems))
            return false;
    }
    return true;
}

// A mod may come for several editions. Files for the other game count only if it has no others, and
// those with this game's own extension go on top.
static bool read_mod(Loader *loader, Path folder, const Kind *game)
{
    if (!path_look(folder).is_folder)
        return report_error(loader->problems, in_file(folder.text), "there is no such folder");
    FileSets sets = {0};
    add_sets(&loader->arena, &sets, folder, "");
    const FileSet *own = NULL;
    bool has_family = false;
    FOR_EACH (const FileSet, set, sets) {
        has_family |= set->named->is_spear == game->is_spear;
        own = set->named == game ? set : own;
    }
    for (int i = sets.count - 1; i >= 0; i--) {
        const FileSet *set = &sets.items[i];
        bool suits = !has_family || set->named->is_spear == game->is_spear;
        if (suits && set != own && !read_set(loader, folder, set, true))
            return false;
    }
    return !own || read_set(loader, folder, own, true);
}

static bool read_files(Loader *loader, Path folder, const char *edition, const Path *mods,
                       int mod_count)
{
    FileSets sets = find_sets(&loader->arena, folder);
    if (loader->arena.failed)
        return false;
    if (sets.count == 0)
        return report_error(loader->problems, in_file(folder.text),
                            "there is no data file of Wolfenstein 3D here, such as VSWAP.WL6");
    const FileSet *game = edition ? pick_set(&loader->arena, sets, edition) : sets.items;
    if (!game)
        return report_unknown(&loader->arena, folder, sets, edition, loader->problems);
    bool is_read = read_set(loader, folder, game, false);
    for (int i = 0; is_read && i < mod_count; i++)
        is_read = read_mod(loader, mods[i], game->named);
    return is_read && !loader->arena.failed;
}

bool original_load(Path folder, const char *edition, const Path *mods, int mod_count,
                   Assets *assets, OriginalFound *found, RcProblems *problems)
{
    Loader loader = {.problems = problems};
    bool is_loaded =
        read_files(&loader, folder, edition, mods, mod_count) &&
        wolf_read(loader.files.items, loader.files.count, assets, &found->edition, problems);
    const char *real = path_resolve(&loader.arena, loader.maps_folder);
    found->maps_folder = arena_format(assets->arena, "%s", real ? real : "");
    assets->arena->failed |= loader.arena.failed;
    arena_clear(&loader.arena);
    return is_loaded;
}
