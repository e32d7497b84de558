// Files and folders, whole. Paths and contents that come back belong to the arena passed in.
#pragma once

#include "base/bytes.h"
#include "base/problems.h"

#define MAX_FILE_SIZE ((size_t)512 << 20)

typedef LIST(const char *) FileNames;

bool is_folder(const char *path);
bool is_file(const char *path);
const char *path_join(Arena *arena, const char *folder, const char *name);

// The last part of its real path.
const char *folder_name(Arena *arena, const char *folder);
// Hidden ones count too.
bool folder_has_entries(const char *folder);
// The names in a folder, sorted, without those that start with a dot.
FileNames folder_list(Arena *arena, const char *folder);
// The same for all that is below it too, as paths from it, with each folder before its contents.
// It follows no link to a folder, and opens no more folders once it has `most` paths.
FileNames folder_list_deep(Arena *arena, const char *folder, int most);
// The path of `relative` below `folder`, whatever the letter case of its parts, or NULL.
const char *folder_find(Arena *arena, const char *folder, const char *relative);
// Makes the folder and any that are missing above it.
bool folder_make(const char *path, RcProblems *problems);

// A zero follows the contents. A failure is reported under the name `shown`.
bool file_read(Arena *arena, const char *path, const char *shown, Bytes *contents,
               RcProblems *problems);
// The same for a file of a game, which may be a stranger's: a link that leads out of the game's
// `folder` is refused, or a private file could end up in an export.
bool file_read_within(Arena *arena, const char *folder, const char *path, const char *shown,
                      Bytes *contents, RcProblems *problems);
// Replaces a file only by a complete and synced one, so that no failure harms what was there.
bool file_write(const char *path, Bytes contents, RcProblems *problems);
// The same for what a writer holds, unless it has run out of memory.
bool file_write_all(const char *path, const Writer *writer, RcProblems *problems);
