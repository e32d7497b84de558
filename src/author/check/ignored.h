// Warns of the attributes and elements that a game may have, but that do nothing where they stand:
// in that parent, beside another attribute, or for the lack of one. What only the other rule set
// uses is told of by the linker.
#pragma once

#include "content/game.h"

void warn_of_ignored(const Game *game, RcProblems *problems);
