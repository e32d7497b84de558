// What a game is read from: a tree of files and folders, on a disk, in a zip or in memory.
//
// Opening a game uses nothing else, so it needs no operating system. Slashes divide a path. Paths,
// names and contents that come back belong to the arena passed in, or to the file system.
#pragma once

#include "base/bytes.h"
#include "base/names.h"
#include "base/problems.h"

typedef LIST(const char *) FileNames;

// Borrows the name, and leaves out NULL.
void file_names_add(FileNames *names, Arena *arena, const char *name);
// The parts between any of the separators, but for empty ones. The text may be NULL.
FileNames file_names_split(Arena *arena, const char *text, const char *separators);

typedef struct {
    bool exists, is_file, is_folder;
    size_t size;     // of a file
    int64_t written; // when, in seconds from 1970; only a disk knows this and the next
    uint64_t stamp;  // it differs after each change
} FileFacts;

// A kind of file system is a struct that starts with this one.
typedef struct FileSystem FileSystem;
struct FileSystem {
    FileFacts (*look)(const FileSystem *system, const char *path);
    // In any order, and maybe with repeats.
    FileNames (*list)(const FileSystem *system, const char *folder, Arena *arena);
    // Returns what went wrong, or NULL.
    const char *(*read)(const FileSystem *system, const char *path, Arena *arena, Bytes *contents);
    // Where a path leads once its links are followed, or NULL. May be NULL if there are no links.
    const char *(*resolve)(const FileSystem *system, const char *path, Arena *arena);
};

typedef struct {
    const FileSystem *system;
    const char *text; // if NULL, the path leads to nothing
} Path;

// Files whose names, in any letter case, are their paths from the folder "". It borrows them.
typedef struct {
    FileSystem system;
    const RcFile *files;
    int count;
    NameTable by_name;
} MemoryFiles;

MemoryFiles memory_files(Arena *arena, const RcFile *files, int count);

// NULL if either is.
const char *path_join(Arena *arena, const char *folder, const char *name);
Path path_below(Arena *arena, Path folder, const char *name);
// The same for what exists under a name of the engine's own, in any letter case. The names that a
// game gives are for a Finder.
Path path_find(Arena *arena, Path folder, const char *name);

FileFacts path_look(Path path);
// The names in a folder, sorted.
FileNames path_list_all(Arena *arena, Path folder);
// The same without those that start with a dot.
FileNames path_list(Arena *arena, Path folder);
// The nearest folder that is wanted: this one, or one a few levels below it. It gives up after some
// hundreds, so that a home folder is not searched through.
Path path_search(Arena *arena, Path folder, bool (*is_wanted)(Path folder));
// With its links followed, or NULL if it does not exist.
const char *path_resolve(Arena *arena, Path path);
// The last part of that.
const char *path_name(Arena *arena, Path path);

// A failure is reported under the name `shown`.
bool path_read(Arena *arena, Path file, const char *shown, Bytes *contents, RcProblems *problems);
// The same for a file of a game, which may be a stranger's: a link that leads out of the game's
// `folder` is refused, or a private file could end up in an export.
bool path_read_within(Arena *arena, Path folder, Path file, const char *shown, Bytes *contents,
                      RcProblems *problems);
