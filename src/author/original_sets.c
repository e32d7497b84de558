#include "author/original_sets.h"

#include <stdlib.h>
#include <string.h>

#include "wolf3d/editions.h"

// The fullest first.
static const SetKind kinds[] = {
    {"wl6", "Wolfenstein 3D"},
    {"sod", "Spear of Destiny", .is_spear = true},
    {"sd1", "Spear of Destiny", .is_spear = true, .maps_size = 68290},
    {"wl3", "Wolfenstein 3D, three episodes"},
    {"sd2", "Spear of Destiny: Return to Danger", .is_spear = true, .maps_size = 135024},
    {"sd3", "Spear of Destiny: Ultimate Challenge", .is_spear = true, .maps_size = 148534},
    {"wl1", "Wolfenstein 3D, shareware", .is_free = true},
    {"sdm", "Spear of Destiny, demo", .is_spear = true, .is_free = true},
};

enum { KIND_SOD = 1, SMALL_FILE = 4096 };

bool is_known_extension(const char *extension)
{
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (names_match(kinds[i].extension, extension))
            return true;
    }
    return false;
}

static FileSet gather(Arena *arena, const char *below, FileNames names, const SetKind *kind)
{
    FileSet set = {below, kind, kind};
    FOR_EACH (const char *, name, names) {
        WolfRole role = wolf_role(*name);
        if (role == WOLF_NO_ROLE || !names_match(wolf_extension(*name), kind->extension))
            continue;
        const char *path = path_join(arena, below, *name), *rival = set.files[role];
        set.count += !rival;
        if (rival && wolf_is_named(*name, "MAPTEMP")) {
            set.spare_maps = path;
            continue;
        }
        if (rival && wolf_is_named(rival, "MAPTEMP"))
            set.spare_maps = rival;
        set.files[role] = path;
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

static const SetKind *mission_of(Path maps)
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
    for (const SetKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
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
    if (a->newness != b->newness)
        return b->newness - a->newness;
    int order = strcmp(a->below, b->below);
    return order ? order : (int)(a->named - b->named);
}

// The two smallest files tell the releases apart.
static int newness_of(Arena *arena, Path folder, const FileSet *set)
{
    static const WolfRole telling[] = {WOLF_MAPHEAD, WOLF_VGADICT};
    WolfFile files[WOLF_ROLES] = {0};
    RcProblems ignored = {0}; // loading it will say why
    for (int i = 0; i < COUNT_OF(telling); i++) {
        Path path = path_below(arena, folder, set->files[telling[i]]);
        WolfFile *file = &files[telling[i]];
        if (path.text && path_look(path).size <= SMALL_FILE &&
            path_read(arena, path, path.text, &file->bytes, &ignored))
            file->name = path.text;
    }
    problems_clear(&ignored);
    return wolf_newness(files);
}

FileSets file_sets_in(Arena *arena, Path folder)
{
    FileSets sets = {0};
    add_sets(arena, &sets, folder, "");
    return sets;
}

FileSets file_sets_around(Arena *arena, Path folder)
{
    FileSets sets = file_sets_in(arena, folder);
    add_sets_below(arena, &sets, folder, "", 2);
    for (int i = 0; sets.count > 1 && i < sets.count; i++)
        sets.items[i].newness = newness_of(arena, folder, &sets.items[i]);
    if (sets.items)
        qsort(sets.items, sets.count, sizeof *sets.items, compare_sets);
    return sets;
}
