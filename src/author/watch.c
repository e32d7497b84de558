#include "author/watch.h"

#include <stdlib.h>
#include <string.h>

#include "author/files.h"
#include "author/finder.h"
#include "author/open.h"

// A file that was read, or a folder that was listed.
typedef struct {
    const char *path;
    uint64_t stamp; // from just before
    bool is_folder;
    FileNames names; // that the folder held
} Source;

struct Watch {
    FileSystem system;
    Arena arena;
    LIST(Source) sources;
    NameTable seen;  // the paths of those, so that none is watched twice
    NameTable parts; // of the paths of the files, folded
    bool has_failed; // to open the game
    int next;
};

// ---- Standing between a game and the disk ------------------------------------------------------

// NULL if it is watched already.
static Source *add_source(Watch *watch, const char *path, bool is_folder)
{
    const char *key = arena_format(&watch->arena, "%c%s", is_folder ? '/' : ' ', path);
    const char *seen = key ? name_table_get(&watch->seen, key) : NULL;
    if (!key || (seen && strcmp(seen, key) == 0))
        return NULL;
    name_table_set(&watch->seen, &watch->arena, key, (void *)key);
    Source *source = LIST_ADD(&watch->arena, watch->sources);
    if (source)
        *source = (Source){key + 1, path_look(on_disk(path)).stamp, is_folder};
    return source;
}

static void add_parts(Watch *watch, const char *path)
{
    for (const char *part = name_folded(&watch->arena, path); part && *part;) {
        size_t length = strcspn(part, "/");
        const char *name = arena_string(&watch->arena, part, length);
        if (name)
            name_table_set(&watch->parts, &watch->arena, name, watch);
        part += length + (part[length] == '/');
    }
}

static FileFacts look_watched(const FileSystem *system, const char *path)
{
    (void)system;
    return path_look(on_disk(path));
}

static FileNames list_watched(const FileSystem *system, const char *folder, Arena *arena)
{
    Watch *watch = (Watch *)system;
    Source *source = add_source(watch, folder, true);
    if (source)
        source->names = path_list_all(&watch->arena, on_disk(folder));
    return path_list_all(arena, on_disk(folder));
}

static const char *read_watched(const FileSystem *system, const char *path, Arena *arena,
                                Bytes *contents)
{
    if (add_source((Watch *)system, path, false))
        add_parts((Watch *)system, path);
    const FileSystem *disk = on_disk(path).system;
    return disk->read(disk, path, arena, contents);
}

static const char *resolve_watched(const FileSystem *system, const char *path, Arena *arena)
{
    (void)system;
    return path_resolve(arena, on_disk(path));
}

Watch *watch_new(void)
{
    return calloc(1, sizeof(Watch));
}

void watch_free(Watch *watch)
{
    if (watch)
        arena_clear(&watch->arena);
    free(watch);
}

RcGame *watch_open(Watch *watch, const char *name, RcOpenOptions options, RcProblems *problems)
{
    if (!watch)
        return rc_game_open(name, options, problems);
    arena_clear(&watch->arena);
    *watch = (Watch){{look_watched, list_watched, read_watched, resolve_watched}};
    RcGame *game = game_open_in(&watch->system, name, options, problems);
    watch->has_failed = !game;
    if (!game) { // they may be away for a moment, as when a tool makes them anew
        add_source(watch, name, true);
        for (int i = 0; i < options.mod_count; i++)
            add_source(watch, options.mods[i], true);
    }
    return game;
}

// ---- Watching ----------------------------------------------------------------------------------

// A newcomer matters if it is named like something in use, for it may replace that, as a mod's
// file does. Both lists are sorted.
static bool has_newcomer(const Watch *watch, const Source *folder)
{
    Arena scratch = {0};
    FileNames before = folder->names, now = path_list_all(&scratch, on_disk(folder->path));
    bool has_one = false;
    for (int i = 0, old = 0; i < now.count && !has_one; i++) {
        while (old < before.count && strcmp(before.items[old], now.items[i]) < 0)
            old++;
        bool is_new = old == before.count || strcmp(before.items[old], now.items[i]) != 0;
        const char *folded = is_new ? name_folded(&scratch, now.items[i]) : NULL;
        has_one = folded && name_table_get(&watch->parts, folded);
    }
    arena_clear(&scratch);
    return has_one;
}

// After a failure, any new file may be the one that was missing.
static bool has_changed(const Watch *watch, Source *source)
{
    uint64_t before = source->stamp;
    source->stamp = path_look(on_disk(source->path)).stamp;
    return source->stamp != before &&
           (!source->is_folder || watch->has_failed || has_newcomer(watch, source));
}

bool watch_changed(Watch *watch)
{
    if (!watch || !watch->sources.count)
        return false;
    watch->next = (watch->next + 1) % watch->sources.count;
    return has_changed(watch, &watch->sources.items[watch->next]);
}
