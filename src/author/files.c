#include "author/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/names.h"

bool is_folder(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_file(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

const char *path_join(Arena *arena, const char *folder, const char *name)
{
    if (!folder || !name)
        return NULL;
    bool needs_slash = *folder && folder[strlen(folder) - 1] != '/';
    return arena_format(arena, "%s%s%s", folder, needs_slash ? "/" : "", name);
}

const char *folder_name(Arena *arena, const char *folder)
{
    char path[PATH_MAX];
    const char *name = realpath(folder, path) ? strrchr(path, '/') + 1 : folder;
    return arena_format(arena, "%s", name);
}

bool folder_has_entries(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    bool found = false;
    for (const struct dirent *entry; !found && (entry = readdir(listing));)
        found = strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    closedir(listing);
    return found;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

FileNames folder_list(Arena *arena, const char *folder)
{
    FileNames names = {0};
    DIR *listing = folder ? opendir(folder) : NULL;
    if (!listing)
        return names;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *name = *entry->d_name == '.' ? NULL : arena_format(arena, "%s", entry->d_name);
        const char **slot = name ? LIST_ADD(arena, names) : NULL;
        if (slot)
            *slot = name;
    }
    closedir(listing);
    if (names.items)
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    return names;
}

FileNames folder_list_deep(Arena *arena, const char *folder, int most)
{
    FileNames all = folder_list(arena, folder);
    for (int i = 0; i < all.count && all.count < most; i++) {
        const char *below = all.items[i], *path = path_join(arena, folder, below);
        struct stat status;
        if (!path || lstat(path, &status) != 0 || !S_ISDIR(status.st_mode))
            continue;
        FileNames names = folder_list(arena, path);
        FOR_EACH (const char *, name, names) {
            const char *joined = path_join(arena, below, *name);
            const char **slot = joined ? LIST_ADD(arena, all) : NULL;
            if (slot)
                *slot = joined;
        }
    }
    return all;
}

static const char *find_entry(Arena *arena, const char *folder, const char *name)
{
    const char *path = path_join(arena, folder, name);
    if (!path || access(path, F_OK) == 0)
        return path;
    Arena scratch = {0};
    FileNames names = folder_list(&scratch, folder);
    path = NULL;
    for (int i = 0; i < names.count && !path; i++) {
        if (names_match(names.items[i], name))
            path = path_join(arena, folder, names.items[i]);
    }
    arena->failed |= scratch.failed;
    arena_clear(&scratch);
    return path;
}

const char *folder_find(Arena *arena, const char *folder, const char *relative)
{
    while (folder && *relative) {
        size_t length = strcspn(relative, "/");
        folder = find_entry(arena, folder, arena_string(arena, relative, length));
        relative += length + (relative[length] == '/');
    }
    return folder;
}

bool folder_make(const char *path, RcProblems *problems)
{
    char part[PATH_MAX];
    for (size_t length = 1; length <= strlen(path); length++) {
        if (path[length] != '/' && path[length] != '\0')
            continue;
        snprintf(part, sizeof part, "%.*s", (int)length, path);
        if (!is_folder(part) && mkdir(part, 0777) != 0)
            return report_error(problems, in_file(part), "cannot make the folder: %s",
                                strerror(errno));
    }
    return is_folder(path) || report_error(problems, in_file(path), "cannot make the folder");
}

// What went wrong, or NULL.
static const char *read_whole(Arena *arena, const char *path, Bytes *contents)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "not a plain file";
    size_t size = (size_t)status.st_size;
    if (size > MAX_FILE_SIZE)
        return "larger than the limit of 512 MB";
    uint8_t *data = arena_alloc(arena, size + 1, 1);
    FILE *file = data ? fopen(path, "rb") : NULL;
    if (!file)
        return strerror(data ? errno : ENOMEM);
    *contents = (Bytes){data, fread(data, 1, size, file)};
    const char *cause = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    return cause;
}

bool file_read(Arena *arena, const char *path, const char *shown, Bytes *contents,
               RcProblems *problems)
{
    const char *cause =
        path ? read_whole(arena, path, contents) : strerror(arena->failed ? ENOMEM : ENOENT);
    return !cause || report_error(problems, in_file(shown), "cannot read it: %s", cause);
}

static bool lies_within(const char *folder, const char *path)
{
    char outer[PATH_MAX], inner[PATH_MAX];
    if (!realpath(folder, outer) || !realpath(path, inner))
        return false;
    size_t length = strcmp(outer, "/") == 0 ? 0 : strlen(outer);
    return strncmp(outer, inner, length) == 0 && inner[length] == '/';
}

bool file_read_within(Arena *arena, const char *folder, const char *path, const char *shown,
                      Bytes *contents, RcProblems *problems)
{
    if (is_file(path) && !lies_within(folder, path))
        return report_error(problems, in_file(shown),
                            "a symbolic link leads out of the game's folder; put a copy there");
    return file_read(arena, path, shown, contents, problems);
}

// On failure errno tells why.
static bool write_whole(const char *path, Bytes contents, bool sync)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = (!contents.size || fwrite(contents.data, contents.size, 1, file) == 1) &&
                   fflush(file) == 0 && (!sync || fsync(fileno(file)) == 0);
    int cause = errno;
    bool closed = fclose(file) == 0;
    errno = written ? errno : cause;
    return written && closed;
}

static bool replace_whole(const char *path, Bytes contents)
{
    char temporary[PATH_MAX + 32];
    snprintf(temporary, sizeof temporary, "%s.%ld.part", path, (long)getpid());
    if (write_whole(temporary, contents, true) && rename(temporary, path) == 0)
        return true;
    int cause = errno;
    remove(temporary);
    errno = cause;
    return false;
}

bool file_write(const char *path, Bytes contents, RcProblems *problems)
{
    // A device or a pipe is written in place, and a link keeps pointing where it did.
    char target[PATH_MAX];
    bool in_place = access(path, F_OK) == 0 && !is_file(path);
    bool written = in_place ? write_whole(path, contents, false)
                            : replace_whole(realpath(path, target) ? target : path, contents);
    return written || report_error(problems, in_file(path), "cannot write it: %s", strerror(errno));
}

bool file_write_all(const char *path, const Writer *writer, RcProblems *problems)
{
    if (!path || writer->failed)
        return report_error(problems, in_file(path), "out of memory");
    return file_write(path, writer_bytes(writer), problems);
}
