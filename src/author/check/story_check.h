// Warns of what would spoil a game's story: articles that are not read as they were meant, and
// screens or lines that lead round in a circle with no way out.
#pragma once

#include "content/game.h"

void check_story(const Game *game, RcProblems *problems);
