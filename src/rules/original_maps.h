// Warns those who make maps for the original of what would look wrong on them.
//
// Only what a player can get to or see counts. A map gets at most one warning of each kind, which
// gives the first place of each fault and how many there are.
#pragma once

#include "content/game.h"

// Of pictures that the player's files lack, and of object codes that mean nothing. For a game that
// has been linked.
void warn_of_original_maps(const Game *game, RcProblems *problems);
// The original has no wall round its maps, so there a gap in the border is worth a word.
void warn_of_open_border(const Game *game, const MapDef *map, RcProblems *problems);
