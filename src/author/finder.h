// Finds the files that a game names, whatever the letter case or Unicode form of the names.
//
// A name is only ever compared with what a folder lists, and is never handed to the system. So a
// drive, a device or a stream is no file of a game, and every system finds the same files.
//
// Each folder is listed once. A Finder needs only its path to be ready, and grows in the arena
// that it is always used with.
#pragma once

#include "author/file_system.h"
#include "base/names.h"

typedef struct Finder {
    Path path;
    const char *name; // in the folder above
    bool is_listed;
    NameTable entries;    // Finders, by their folded names
    struct Finder *alike; // the next entry of the folder above with the same folded name
} Finder;

// It leads to nothing if there is no such file or folder. Of several, an exact match is taken.
Path finder_find(Finder *folder, Arena *arena, const char *relative);

// The same text for all ways of writing a name. NULL if memory ran out.
const char *name_folded(Arena *arena, const char *name);
