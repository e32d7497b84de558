// The few things that `author` asks of an operating system. Each system has a disk.c in its folder
// of `platform`, and all other code reaches the disk through files.h.
//
// Paths are UTF-8, and those that come back are divided by slashes and belong to the arena. A
// function that changes or reads a file returns what went wrong, or NULL; that text lasts until the
// thread's next call.
#pragma once

#include "author/file_system.h"

// It follows links.
FileFacts disk_look(const char *path);
bool disk_is_link(const char *path);
// In any order, without "." and "..".
FileNames disk_list(const char *folder, Arena *arena);
// The absolute path with its links followed, or NULL.
const char *disk_resolve(const char *path, Arena *arena);
bool disk_is_absolute(const char *path);

// Reads at most `*size` bytes, and sets that to how many there were.
const char *disk_read(const char *path, uint8_t *into, size_t *size);
// With `sync`, it waits until they are on the disk.
const char *disk_write(const char *path, Bytes contents, bool sync);
// In one step, over any file that is there.
const char *disk_rename(const char *from, const char *to);
// A file, or a folder that is empty.
const char *disk_remove(const char *path);
// Only its owner may look into a private folder.
const char *disk_make_folder(const char *path, bool is_private);

// For telling whether the writer of a file is still at work.
int process_number(void);
bool process_is_gone(int number);
