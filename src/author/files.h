// Files and folders on disk, whole. Paths and contents that come back belong to the arena passed
// in.
#pragma once

#include "author/file_system.h"

#define MAX_FILE_SIZE ((size_t)512 << 20)

Path on_disk(const char *path);

// Short for the path_ functions on disk. A zero follows the contents of a file.
bool is_folder(const char *path);
bool is_file(const char *path);
FileNames folder_list(Arena *arena, const char *folder);
bool file_read(Arena *arena, const char *path, const char *shown, Bytes *contents,
               RcProblems *problems);

bool is_absolute(const char *path);

// Hidden ones count too.
bool folder_has_entries(const char *folder);
// All that is in and below a folder, as paths from it, with each folder before its contents.
// It follows no link to a folder, and opens no more folders once it has `most` paths.
FileNames folder_list_deep(Arena *arena, Path folder, int most);
// Makes the folder and any that are missing above it.
bool folder_make(const char *path, RcProblems *problems);
// The same, but only their owner may look into them.
bool folder_make_private(const char *path, RcProblems *problems);

// Replaces a file only by a complete and synced one, so that no failure harms what was there. Until
// then it is NAME.PROCESS.part, which the next writer removes if this one is killed.
bool file_write(const char *path, Bytes contents, RcProblems *problems);
// The same for what a writer holds, unless it has run out of memory.
bool file_write_all(const char *path, const Writer *writer, RcProblems *problems);
// A file, or a folder that is empty.
bool file_remove(const char *path, RcProblems *problems);
// Removes the .part files that killed writers have left: those of one name, or of any if it is
// NULL.
void folder_remove_abandoned(const char *folder, const char *name);
