// Opens every screen of a game in windows of several shapes, and checks that a player can work it.
#pragma once

#include "content/game.h"

// Pictures are named after `name`: see hand_photograph.
void tour_screens(const RcGame *game, const char *name);
