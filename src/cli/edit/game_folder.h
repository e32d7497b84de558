// The folder on disk of a game that is being edited. It knows what each file held when it was last
// read or written, so it notices what other programs do, and never writes over that.
//
// A GameFolder needs only its path to be ready, for a folder that is empty or is yet to be made.
#pragma once

#include "editor/keeping/parcel.h"

typedef struct {
    const char *path; // absolute; borrowed
    // Where to put a copy of what another program has written, before that is replaced: undoing
    // could otherwise destroy it. Borrowed; may be NULL.
    const char *attic;
    Arena arena;
    LIST(struct Known *) entries; // files and folders, whether or not they are still there
    NameTable by_name;
    uint64_t stamp;    // of the folder itself
    int next;          // the entry to look at
    double rest_until; // on the wall's clock
    bool needs_listing, is_too_large;
} GameFolder;

// Forgets all but its two paths.
void game_folder_clear(GameFolder *folder);
// It changes nothing on the disk. A file that cannot be read is left out, with a warning.
bool game_folder_read(GameFolder *folder, Arena *arena, Parcel *files, RcProblems *problems);
// Looks at some of the files, for no more than a moment. It adds those that other programs have
// changed, once they have been left alone for a little while. One with no data has been removed.
void game_folder_watch(GameFolder *folder, Arena *arena, Parcel *changes, RcProblems *problems);

typedef enum {
    STORED,
    STORE_FAILED,
    STORE_FAILED_NEW, // and there is no earlier version of the file
    STORE_OVERTAKEN,  // another program has changed it, and the file is now theirs
} StoreOutcome;

// Writes a file whole or not at all. One with no data is removed.
StoreOutcome game_folder_store(GameFolder *folder, RcFile *file, Arena *arena,
                               RcProblems *problems);
