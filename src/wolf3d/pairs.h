// Says so when files that only work together come from different sets, which their readers can only
// take for damage. The evidence is their structure, their checksums and their folders.
#pragma once

#include "wolf3d/game.h"

// It borrows all of this.
typedef struct {
    const WolfFile *files; // in the order of the roles
    const int *order;      // for each role, greater for a file that was laid over the others
    const WolfGame *game;  // as far as reading them got
    Arena *scratch;
} WolfReading;

// Reports an error, and returns true, if such a pair is the real cause of a reader's `error`.
bool wolf_explain_error(WolfReading reading, const RcProblem *error, RcProblems *problems);
// For a game that has been read: warns of files that may not belong together all the same.
void wolf_warn_of_pairs(WolfReading reading, RcProblems *problems);
