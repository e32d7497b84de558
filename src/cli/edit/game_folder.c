#include "cli/edit/game_folder.h"

#include <string.h>

#include "author/disk.h"
#include "author/files.h"
#include "platform/home.h"

#define LOOK_FOR_MS 1.0
#define REST_MS 150.0 // between two rounds of looks
#define UNCHECKED 1   // a stamp that has the file read again

typedef struct Known {
    const char *name;
    struct Known *alike; // the next whose name differs only in letter case
    bool is_file;        // when it was last read or written
    uint64_t hash;       // of its bytes then
    uint64_t checked;    // its stamp from just before that
    uint64_t seen;       // its stamp at the last look
    bool is_theirs;      // another program has written it since it was opened or stored
    bool is_own_folder;  // it was made for a file that was stored
} Known;

void game_folder_clear(GameFolder *folder)
{
    arena_clear(&folder->arena);
    *folder = (GameFolder){folder->path, folder->attic};
}

// NULL if memory ran out.
static Known *known_as(GameFolder *folder, const char *name)
{
    Known *first = name_table_get(&folder->by_name, name);
    for (Known *known = first; known; known = known->alike) {
        if (strcmp(known->name, name) == 0)
            return known;
    }
    Arena *arena = &folder->arena;
    arena->failed = false;
    LIST_RESERVE(arena, folder->entries, folder->entries.count + 1);
    Known fresh = {arena_format(arena, "%s", name), first};
    Known *known = arena_copy(arena, &fresh, sizeof fresh);
    if (arena->failed || !name_table_set(&folder->by_name, arena, known->name, known))
        return NULL;
    return folder->entries.items[folder->entries.count++] = known;
}

static Path path_of(const GameFolder *folder, Arena *arena, const char *name)
{
    return path_below(arena, on_disk(folder->path), name);
}

// Returns whether that is other than it was.
static bool note_contents(Known *known, RcFile file)
{
    uint64_t hash = file.data ? hash_bytes(HASH_START, (Bytes){file.data, file.size}) : 0;
    bool is_new = known->is_file != (file.data != NULL) || known->hash != hash;
    known->is_file = file.data != NULL;
    known->hash = hash;
    known->is_theirs |= is_new;
    return is_new;
}

// It has no data if there is no such file.
static bool read_now(const GameFolder *folder, const Known *known, Arena *arena, RcFile *file,
                     RcProblems *problems)
{
    Path path = path_of(folder, arena, known->name);
    Bytes contents = {0};
    bool is_read = path.text &&
                   (!path_look(path).is_file || path_read_within(arena, on_disk(folder->path), path,
                                                                 known->name, &contents, problems));
    *file = (RcFile){known->name, contents.data, contents.size};
    return is_read;
}

// ---- Reading and watching -----------------------------------------------------------------------

// Adds the file if it is not as it was. One that cannot be read counts as unchanged.
static void check(GameFolder *folder, Known *known, Arena *arena, Parcel *changes,
                  RcProblems *problems)
{
    RcProblems faults = {0};
    RcFile file = {0};
    RcFile *slot =
        read_now(folder, known, arena, &file, &faults) ? LIST_ADD(arena, *changes) : NULL;
    if (slot && note_contents(known, file))
        *slot = file;
    else if (slot)
        changes->count--;
    known->checked = known->seen;
    FOR_EACH (const RcProblem, fault, faults.list)
        report_warning(problems, *fault, "%s", fault->message);
    problems_clear(&faults);
}

bool game_folder_read(GameFolder *folder, Arena *arena, Parcel *files, RcProblems *problems)
{
    Listing listing = {0};
    folder->stamp = disk_look(folder->path).stamp;
    if (!parcel_list(arena, on_disk(folder->path), &listing, problems))
        return false;
    FOR_EACH (const Listed, listed, listing) {
        Known *known = known_as(folder, listed->name);
        if (!known)
            return report_error(problems, in_file(folder->path), "out of memory");
        known->seen = listed->facts.stamp;
        check(folder, known, arena, files, problems);
        known->is_theirs = false;
    }
    return !arena->failed || report_error(problems, in_file(folder->path), "out of memory");
}

// Newcomers are only noted here, and are read when their turn has come twice.
static void list_again(GameFolder *folder, RcProblems *problems)
{
    Arena scratch = {0};
    RcProblems faults = {0};
    Listing listing = {0};
    bool is_listed = parcel_list(&scratch, on_disk(folder->path), &listing, &faults);
    for (int i = 0; is_listed && i < listing.count; i++)
        known_as(folder, listing.items[i].name);
    if (!is_listed && !folder->is_too_large)
        problems_add_all(problems, &faults);
    folder->is_too_large = !is_listed;
    folder->needs_listing = false;
    problems_clear(&faults);
    arena_clear(&scratch);
}

// A file is read only when two looks agree, since its writer may not have finished.
static void look_at(GameFolder *folder, Known *known, Arena *arena, Parcel *changes,
                    RcProblems *problems)
{
    FileFacts facts = path_look(path_of(folder, arena, known->name));
    bool is_at_rest = facts.stamp == known->seen;
    folder->needs_listing |= facts.is_folder && !is_at_rest;
    known->seen = facts.stamp;
    if (is_at_rest && known->checked != known->seen && !arena->failed)
        check(folder, known, arena, changes, problems);
}

void game_folder_watch(GameFolder *folder, Arena *arena, Parcel *changes, RcProblems *problems)
{
    double start = clock_ms(WALL_TIME);
    FileFacts own = start >= folder->rest_until ? disk_look(folder->path) : (FileFacts){0};
    if (!own.is_folder) // if all of it has gone, that is no edit
        return;
    folder->needs_listing |= own.stamp != folder->stamp;
    folder->stamp = own.stamp;
    while (folder->next < folder->entries.count) {
        look_at(folder, folder->entries.items[folder->next++], arena, changes, problems);
        if (clock_ms(WALL_TIME) > start + LOOK_FOR_MS)
            return;
    }
    if (folder->needs_listing)
        list_again(folder, problems);
    folder->next = 0;
    folder->rest_until = clock_ms(WALL_TIME) + REST_MS;
}

// ---- Storing ------------------------------------------------------------------------------------

// Whether each part of the name could be in a game, and no link on the way leads out of the folder.
static bool check_way(const GameFolder *folder, const char *name, Arena *arena,
                      RcProblems *problems)
{
    const char *top = path_join(arena, disk_resolve(folder->path, arena), "");
    for (size_t end = 0; top; end++) {
        size_t length = strcspn(name + end, "/\\");
        const char *part = arena_string(arena, name + end, length);
        end += length;
        const char *path = path_of(folder, arena, arena_string(arena, name, end)).text;
        if (!part || !path)
            break;
        if (!parcel_takes(part))
            return report_error(problems, in_file(name), "a game's file cannot have this name");
        bool is_there = disk_look(path).exists || disk_is_link(path);
        const char *real = is_there ? disk_resolve(path, arena) : top;
        if (!real || strncmp(real, top, strlen(top)) != 0)
            return report_error(problems, in_file(name),
                                "a symbolic link leads out of the game's folder; put a copy there");
        if (!name[end])
            return true;
    }
    return report_error(problems, in_file(name),
                        arena->failed ? "out of memory" : "the game's folder is gone");
}

static bool write_file(GameFolder *folder, RcFile file, Arena *arena, RcProblems *problems)
{
    for (const char *slash = file.name; (slash = strchr(slash + 1, '/'));) {
        const char *name = arena_string(arena, file.name, slash - file.name);
        Path path = path_of(folder, arena, name);
        Known *known = path.text && !path_look(path).is_folder ? known_as(folder, name) : NULL;
        if (known && !(known->is_own_folder = folder_make(path.text, problems)))
            return false;
    }
    const char *path = path_of(folder, arena, file.name).text;
    if (path && disk_look(path).exists && !is_file(path))
        return report_error(problems, in_file(file.name), "it is not a plain file");
    return path && file_write(path, (Bytes){file.data, file.size}, problems);
}

// The folders that were made for it go with it, if they are empty then.
static bool remove_file(GameFolder *folder, const char *name, Arena *arena, RcProblems *problems)
{
    const char *path = path_of(folder, arena, name).text;
    if (!path || (is_file(path) && !file_remove(path, problems)))
        return false;
    while (name && strchr(name, '/')) {
        name = arena_string(arena, name, strrchr(name, '/') - name);
        path = path_of(folder, arena, name).text;
        Known *known = path ? known_as(folder, name) : NULL;
        if (known && known->is_own_folder && !disk_remove(path))
            known->is_own_folder = false;
    }
    return true;
}

static void put_in_attic(const GameFolder *folder, RcFile file)
{
    RcProblems ignored = {0}; // the editor's history has it too
    write_private_file(folder->attic, file.name, (Bytes){file.data, file.size}, &ignored);
    problems_clear(&ignored);
}

StoreOutcome game_folder_store(GameFolder *folder, RcFile *file, Arena *arena, RcProblems *problems)
{
    Known *known = known_as(folder, file->name);
    RcFile now = {0};
    StoreOutcome failure = known && known->is_file ? STORE_FAILED : STORE_FAILED_NEW;
    if (!known || !check_way(folder, file->name, arena, problems) ||
        !read_now(folder, known, arena, &now, problems))
        return failure;
    if (note_contents(known, now)) {
        *file = now;
        return STORE_OVERTAKEN;
    }
    if (known->is_theirs && now.data)
        put_in_attic(folder, now);
    if (!(file->data ? write_file(folder, *file, arena, problems)
                     : remove_file(folder, file->name, arena, problems)))
        return failure;
    note_contents(known, *file);
    known->is_theirs = false;
    known->checked = UNCHECKED; // another program may have been just behind us
    return STORED;
}
