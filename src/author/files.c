#include "author/files.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LONGEST_WRITE_SECONDS = 3600 };

// ---- The disk as a file system -----------------------------------------------------------------

static FileFacts look_on_disk(const FileSystem *system, const char *path)
{
    (void)system;
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileFacts){0};
    return (FileFacts){true, S_ISREG(status.st_mode), S_ISDIR(status.st_mode), status.st_size};
}

static FileNames list_on_disk(const FileSystem *system, const char *folder, Arena *arena)
{
    (void)system;
    FileNames names = {0};
    DIR *listing = opendir(folder);
    if (!listing)
        return names;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *name = arena_format(arena, "%s", entry->d_name);
        const char **slot = name ? LIST_ADD(arena, names) : NULL;
        if (slot)
            *slot = name;
    }
    closedir(listing);
    return names;
}

static const char *read_on_disk(const FileSystem *system, const char *path, Arena *arena,
                                Bytes *contents)
{
    (void)system;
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

static const char *resolve_on_disk(const FileSystem *system, const char *path, Arena *arena)
{
    (void)system;
    char real[PATH_MAX];
    return realpath(path, real) ? arena_format(arena, "%s", real) : NULL;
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
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    bool found = false;
    for (const struct dirent *entry; !found && (entry = readdir(listing));)
        found = strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    closedir(listing);
    return found;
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

bool folder_make(const char *path, RcProblems *problems)
{
    char part[PATH_MAX];
    for (size_t length = 1; length <= strlen(path); length++) {
        if (path[length] != '/' && path[length] != '\0')
            continue;
        snprintf(part, sizeof part, "%.*s", (int)length, path);
        // Another process may make it first.
        if (!is_folder(part) && mkdir(part, 0777) != 0 && !(errno == EEXIST && is_folder(part)))
            return report_error(problems, in_file(part), "cannot make the folder: %s",
                                strerror(errno));
    }
    return is_folder(path) || report_error(problems, in_file(path), "cannot make the folder");
}

// ---- Writing -----------------------------------------------------------------------------------

// The process in NAME.PROCESS.part; 0 for any other entry.
static pid_t writer_of(const char *entry, const char *name)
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
    return is_wanted ? (pid_t)strtol(digits, NULL, 10) : 0;
}

// Its age counts too, since another process may have been given the writer's number.
static bool is_abandoned(const char *path, pid_t writer)
{
    struct stat status;
    return (kill(writer, 0) != 0 && errno == ESRCH) ||
           (stat(path, &status) == 0 && time(NULL) - status.st_mtime > LONGEST_WRITE_SECONDS);
}

void folder_remove_abandoned(const char *folder, const char *name)
{
    DIR *listing = folder ? opendir(folder) : NULL;
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        char path[PATH_MAX + sizeof entry->d_name];
        pid_t writer = writer_of(entry->d_name, name);
        if (writer && snprintf(path, sizeof path, "%s/%s", folder, entry->d_name) > 0 &&
            is_abandoned(path, writer))
            unlink(path);
    }
    closedir(listing);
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
    char folder[PATH_MAX], temporary[PATH_MAX + 32];
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    snprintf(folder, sizeof folder, "%.*s.", (int)(name - path), path);
    folder_remove_abandoned(folder, name);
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
