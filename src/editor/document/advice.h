// Tells a maker what a map plainly still lacks, such as a key for its door, and how to mend that.
//
// None of it is a mistake, so it is only for the editor's list. Lua might do anything, so a game
// that has some gets no advice, and nor does one under the classic rules.
#pragma once

#include "content/game.h"

// Adds warnings. The game is a whole one, and not a sketch.
void advise_on_map(const Game *game, const MapDef *map, RcProblems *advice);
