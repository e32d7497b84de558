// A game's files as a whole, on their way into the editor from a folder or a zip.
//
// Hidden files and folders, such as .git, are no part of a game, and nor are the backups of text
// editors. All that comes back belongs to the arena.
#pragma once

#include "author/file_system.h"

#define PARCEL_MOST_BYTES ((size_t)512 << 20)
#define PARCEL_IS_PACK                                                                             \
    "a pack is a finished game, without the files that it was made of; edit those instead"

enum { PARCEL_MOST_ENTRIES = 10000 };

// A file or a folder, by its path from the game's folder.
typedef struct {
    const char *name;
    FileFacts facts;
} Listed;

typedef LIST(Listed) Listing;
typedef LIST(RcFile) Parcel;

// Whether a file or folder of this name, without its path, can be part of a game.
bool parcel_takes(const char *name);
// Changes the path of a folder or a zip to that of the game in it. False, with the reason, if there
// is no game that can be edited.
bool parcel_find(Arena *arena, Path *path, RcProblems *problems);
// A link that leads out of the folder is left out, with a warning. False beyond the limits.
bool parcel_list(Arena *arena, Path folder, Listing *listing, RcProblems *problems);
// Reads all the files that are listed there.
bool parcel_read(Arena *arena, Path folder, Parcel *parcel, RcProblems *problems);
// The same for the game in a zip that is in memory.
bool parcel_unzip(Arena *arena, RcFile zip, Parcel *parcel, RcProblems *problems);
// Copies a file in, in place of any of that name. One with no data stays so.
void parcel_put(Arena *arena, Parcel *parcel, RcFile file);
// The first error, or else the first warning, as a line for the maker.
const char *parcel_fault(Arena *arena, const RcProblems *problems);
