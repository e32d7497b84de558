// Lua for a game: what the layers above need of it. The rules reach it through world/scripting.h.
#pragma once

#include "content/game.h"

// For a game that has been linked. Loads its Lua once to find what is wrong with it, and has its
// worlds run it. A game that has none is left as it is.
bool scripts_link(Game *game, RcProblems *problems);
// Looks for globals that are misspelt, or assigned to in play.
void scripts_check(const Game *game, RcProblems *problems);
