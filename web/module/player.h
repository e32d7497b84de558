// The module's one game and its app, as the page drives them.
#pragma once

#include "content/game.h"

// Takes the game over, in place of any other, whose app is stopped.
void player_adopt(Game *game);
// NULL until there is one.
const Game *player_game(void);
