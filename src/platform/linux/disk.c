#include "author/disk.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *cause_unless(bool is_done)
{
    return is_done ? NULL : strerror(errno);
}

FileFacts disk_look(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileFacts){0};
    int64_t facts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    return (FileFacts){true,
                       S_ISREG(status.st_mode),
                       S_ISDIR(status.st_mode),
                       status.st_size,
                       status.st_mtime,
                       hash_bytes(HASH_START, (Bytes){(const uint8_t *)facts, sizeof facts})};
}

bool disk_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

FileNames disk_list(const char *folder, Arena *arena)
{
    FileNames names = {0};
    DIR *listing = opendir(folder);
    if (!listing)
        return names;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            file_names_add(&names, arena, arena_format(arena, "%s", entry->d_name));
    }
    closedir(listing);
    return names;
}

const char *disk_resolve(const char *path, Arena *arena)
{
    char real[PATH_MAX];
    return realpath(path, real) ? arena_format(arena, "%s", real) : NULL;
}

bool disk_is_absolute(const char *path)
{
    return *path == '/';
}

const char *disk_read(const char *path, uint8_t *into, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return strerror(errno);
    *size = fread(into, 1, *size, file);
    const char *cause = cause_unless(!ferror(file));
    fclose(file);
    return cause;
}

const char *disk_write(const char *path, Bytes contents, bool sync)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return strerror(errno);
    const char *cause =
        cause_unless((!contents.size || fwrite(contents.data, contents.size, 1, file) == 1) &&
                     fflush(file) == 0 && (!sync || fsync(fileno(file)) == 0));
    bool is_closed = fclose(file) == 0;
    return cause ? cause : cause_unless(is_closed);
}

const char *disk_rename(const char *from, const char *to)
{
    return cause_unless(rename(from, to) == 0);
}

const char *disk_remove(const char *path)
{
    return cause_unless(remove(path) == 0);
}

const char *disk_make_folder(const char *path, bool is_private)
{
    return cause_unless(mkdir(path, is_private ? 0700 : 0777) == 0);
}

int process_number(void)
{
    return getpid();
}

bool process_is_gone(int number)
{
    return kill(number, 0) != 0 && errno == ESRCH;
}
