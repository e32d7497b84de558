// From one version of a game to the next, for a maker who edits it while playing.
#pragma once

#include "world/world.h"

// A fresh world on the new game's map of the same name, or else its first. The player stands where
// they stood, unless a wall is there now, and has what they had. NULL with an error.
World *carry_over(const World *old, const Game *game, RcProblems *problems);
