// A zip as a file system, so that it can stand wherever a folder does.
//
// Nothing is written to a disk. A file is unpacked when it is first read, and never beyond its
// stated size. All of it belongs to the arena that it was opened in, and is for one thread.
#pragma once

#include "author/file_system.h"

#define ZIP_MOST_BYTES ((size_t)512 << 20) // of all its files, unpacked

enum { ZIP_MOST_ENTRIES = 20000, ZIP_LONGEST_NAME = 1024 };

// By its extension.
bool is_zip_name(const char *name);
// The same for archives of any kind, such as RAR.
bool is_archive_name(const char *name);

// If the path is that of a zip, it becomes a folder with the same text and the zip's contents.
// Any other is left alone, but an archive of another kind is an error.
bool path_open_zip(Arena *arena, Path *path, RcProblems *problems);
// What a folder is called, or a zip without its extension: the same before and after unpacking.
const char *path_title(Arena *arena, Path path);
