// Makes a program's own actions and controllers into ones that a game's definitions can name. The
// game's arena owns the copies.
#pragma once

#include "content/game.h"

// Before the game is linked.
bool registry_fill(Game *game, RcOpenOptions options, RcProblems *problems);
// After that: whether its rules can run all that its definitions took up.
bool registry_check_use(const Game *game, RcProblems *problems);
