// Starts a maker's own game, as a copy of another.
#pragma once

#include "base/problems.h"

typedef enum {
    NEW_FAILED,
    NEW_GAME,
    NEW_AIDS_ONLY, // it was to be a copy of itself
} NewOutcome;

// Copies the game `from`, or with NULL the template, into the folder, and adds a palette and a
// schema for editors. Files of the same names are replaced.
NewOutcome game_start_new(const char *folder, const char *from, const char *bundled,
                          RcProblems *problems);
