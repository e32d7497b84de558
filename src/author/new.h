// Starts a maker's own game, as a copy of another.
#pragma once

#include "base/problems.h"

// Copies the game `from`, or with NULL the template, into the folder, and adds a palette and a
// schema for editors. Files of the same names are replaced.
bool game_start_new(const char *folder, const char *from, const char *bundled,
                    RcProblems *problems);
