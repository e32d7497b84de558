#include "author/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "author/disk.h"

enum { LONGEST_WRITE_SECONDS = 3600 };

// ---- The disk as a file system -----------------------------------------------------------------

static FileFacts look_on_disk(const FileSystem *system, const char *path)
{
    (void)system;
    return disk_look(path);
}

static FileNames list_on_disk(const FileSystem *system, const char *folder, Arena *arena)
{
    (void)system;
    return disk_list(folder, arena);
}

static const char *read_on_disk(const FileSystem *system, const char *path, Arena *arena,
                                Bytes *contents)
{
    (void)system;
    FileFacts facts = disk_look(path);
    if (facts.exists && !facts.is_file)
        return "not a plain file";
    if (facts.size > MAX_FILE_SIZE)
        return "larger than the limit of 512 MB";
    uint8_t *data = arena_alloc(arena, facts.size + 1, 1);
    const char *cause = data ? disk_read(path, data, &facts.size) : strerror(ENOMEM);
    if (!cause)
        *contents = (Bytes){data, facts.size};
    return cause;
}

static const char *resolve_on_disk(const FileSystem *system, const char *path, Arena *arena)
{
    (void)system;
    return disk_resolve(path, arena);
}

Path on_disk(const char *path)
{
    static const FileSystem disk = {look_on_disk, list_on_disk, read_on_disk, resolve_on_disk};
    return (Path){&disk, path};
}

bool is_folder(const char *path)
{
    return path_look(on_disk(path)).is_folder;
}

bool is_file(const char *path)
{
    return path_look(on_disk(path)).is_file;
}

bool is_absolute(const char *path)
{
    return disk_is_absolute(path);
}

FileNames folder_list(Arena *arena, const char *folder)
{
    return path_list(arena, on_disk(folder));
}

bool file_read(Arena *arena, const char *path, const char *shown, Bytes *contents,
               RcProblems *problems)
{
    return path_read(arena, on_disk(path), shown, contents, problems);
}

// ---- Folders -----------------------------------------------------------------------------------

bool folder_has_entries(const char *folder)
{
    Arena scratch = {0};
    bool has_entries = disk_list(folder, &scratch).count || scratch.failed;
    arena_clear(&scratch);
    return has_entries;
}

FileNames folder_list_deep(Arena *arena, Path folder, int most)
{
    FileNames all = path_list(arena, folder);
    for (int i = 0; i < all.count && all.count < most; i++) {
        const char *below = all.items[i];
        Path path = path_below(arena, folder, below);
        if (!path_look(path).is_folder || disk_is_link(path.text))
            continue;
        FileNames names = path_list(arena, path);
        FOR_EACH (const char *, name, names)
            file_names_add(&all, arena, path_join(arena, below, *name));
    }
    return all;
}

// From the inside out, since a drive or a share at the start is no folder that could be made.
static bool make_folders(Arena *scratch, const char *path, bool is_private, RcProblems *problems)
{
    if (!path)
        return report_error(problems, in_file(NULL), "out of memory");
    if (is_folder(path))
        return true;
    const char *slash = strrchr(path, '/');
    if (slash && slash > path &&
        !make_folders(scratch, arena_string(scratch, path, slash - path), is_private, problems))
        return false;
    const char *cause = disk_make_folder(path, is_private);
    return !cause || is_folder(path) || // another process may make it first
           report_error(problems, in_file(path), "cannot make the folder: %s", cause);
}

static bool make_folder(const char *path, bool is_private, RcProblems *problems)
{
    Arena scratch = {0};
    bool is_made = make_folders(&scratch, path, is_private, problems);
    arena_clear(&scratch);
    return is_made;
}

bool folder_make(const char *path, RcProblems *problems)
{
    return make_folder(path, false, problems);
}

bool folder_make_private(const char *path, RcProblems *problems)
{
    return make_folder(path, true, problems);
}

// ---- Writing -----------------------------------------------------------------------------------

// The process in NAME.PROCESS.part; 0 for any other entry.
static int writer_of(const char *entry, const char *name)
{
    const char *ending = strrchr(entry, '.'), *digits = ending;
    if (!ending || strcmp(ending, ".part") != 0)
        return 0;
    while (digits > entry && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    if (digits == entry || digits[-1] != '.' || ending - digits > 9)
        return 0;
    size_t length = digits - 1 - entry;
    bool is_wanted = !name || (strlen(name) == length && strncmp(entry, name, length) == 0);
    return is_wanted ? (int)strtol(digits, NULL, 10) : 0;
}

// Its age counts too, since another process may have been given the writer's number.
static bool is_abandoned(const char *path, int writer)
{
    FileFacts facts = disk_look(path);
    return process_is_gone(writer) ||
           (facts.exists && time(NULL) - facts.written > LONGEST_WRITE_SECONDS);
}

void folder_remove_abandoned(const char *folder, const char *name)
{
    Arena scratch = {0};
    FileNames entries = folder ? disk_list(folder, &scratch) : (FileNames){0};
    FOR_EACH (const char *, entry, entries) {
        int writer = writer_of(*entry, name);
        const char *path = writer ? path_join(&scratch, folder, *entry) : NULL;
        if (path && is_abandoned(path, writer))
            disk_remove(path);
    }
    arena_clear(&scratch);
}

static bool check_written(const char *path, const char *cause, RcProblems *problems)
{
    return !cause || report_error(problems, in_file(path), "cannot write it: %s", cause);
}

// A link keeps pointing where it did.
static bool replace_whole(Arena *scratch, const char *path, Bytes contents, RcProblems *problems)
{
    const char *real = disk_resolve(path, scratch), *target = real ? real : path;
    const char *name = strrchr(target, '/') ? strrchr(target, '/') + 1 : target;
    const char *temporary = arena_format(scratch, "%s.%d.part", target, process_number());
    folder_remove_abandoned(arena_format(scratch, "%.*s.", (int)(name - target), target), name);
    if (scratch->failed)
        return check_written(path, strerror(ENOMEM), problems);
    if (check_written(path, disk_write(temporary, contents, true), problems) &&
        check_written(path, disk_rename(temporary, target), problems))
        return true;
    disk_remove(temporary);
    return false;
}

bool file_write(const char *path, Bytes contents, RcProblems *problems)
{
    FileFacts facts = disk_look(path);
    if (facts.exists && !facts.is_file) // a device or a pipe
        return check_written(path, disk_write(path, contents, false), problems);
    Arena scratch = {0};
    bool is_written = replace_whole(&scratch, path, contents, problems);
    arena_clear(&scratch);
    return is_written;
}

bool file_write_all(const char *path, const Writer *writer, RcProblems *problems)
{
    if (!path || writer->failed)
        return report_error(problems, in_file(path), "out of memory");
    return file_write(path, writer_bytes(writer), problems);
}

bool file_remove(const char *path, RcProblems *problems)
{
    const char *cause = path ? disk_remove(path) : strerror(ENOMEM);
    return !cause || report_error(problems, in_file(path), "%s", cause);
}
