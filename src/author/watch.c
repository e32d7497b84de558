#include "author/watch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "author/files.h"

// A game that was saved straight into a home folder must not stall its own window.
enum { MOST_WATCHED = 10000 };

struct Watch {
    Arena arena;
    FileNames folders;
    uint64_t fingerprint;
};

static uint64_t hash_file(uint64_t hash, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || S_ISDIR(status.st_mode))
        return hash;
    int64_t facts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    hash = hash_bytes(hash, (Bytes){(const uint8_t *)path, strlen(path)});
    return hash_bytes(hash, (Bytes){(const uint8_t *)facts, sizeof facts});
}

static uint64_t take_fingerprint(const Watch *watch)
{
    uint64_t hash = HASH_START;
    Arena scratch = {0};
    FOR_EACH (const char *const, folder, watch->folders) {
        FileNames names = folder_list_deep(&scratch, *folder, MOST_WATCHED);
        FOR_EACH (const char *, name, names) {
            const char *path = path_join(&scratch, *folder, *name);
            hash = path ? hash_file(hash, path) : hash;
        }
    }
    arena_clear(&scratch);
    return hash;
}

Watch *watch_new(const char *const *folders, int count)
{
    Watch *watch = calloc(1, sizeof *watch);
    if (!watch)
        return NULL;
    for (int i = 0; i < count; i++) {
        const char **slot = folders[i] ? LIST_ADD(&watch->arena, watch->folders) : NULL;
        if (slot)
            *slot = arena_format(&watch->arena, "%s", folders[i]);
    }
    if (watch->arena.failed) {
        watch_free(watch);
        return NULL;
    }
    watch->fingerprint = take_fingerprint(watch);
    return watch;
}

bool watch_changed(Watch *watch)
{
    if (!watch)
        return false;
    uint64_t before = watch->fingerprint;
    watch->fingerprint = take_fingerprint(watch);
    return watch->fingerprint != before;
}

void watch_free(Watch *watch)
{
    if (watch)
        arena_clear(&watch->arena);
    free(watch);
}
