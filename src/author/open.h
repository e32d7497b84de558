// Opening games from disk. rc_game_open is the usual way in.
#pragma once

#include "content/game.h"

bool is_game_folder(const char *folder);
// The standard definitions alone, for the screens that belong to no game.
Game *game_open_standard(const char *bundled, RcProblems *problems);
