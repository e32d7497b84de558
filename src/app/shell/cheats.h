// The app's side of cheating. Each function does nothing unless the game allows cheats, and what it
// does is recorded and marks the score.
#pragma once

#include "app/app.h"
#include "rules/cheats.h"

// Whether cheat_use would do anything now: the game allows it, and a level is being played.
bool cheats_are_usable(const App *app);
// False for those that are not switches, and outside play.
bool cheat_is_on(const App *app, Cheat cheat);
// In play, or from a page that covers it. It says what it has done, and leaves the pages alone.
void cheat_use(App *app, Cheat cheat);
// Plays the map from its start, with what the player has; or outside play, as a new game. It acts
// at once and replaces all pages, so a page calls it as its exit.
void cheat_go_to_map(App *app, const MapDef *map);
// Call it first for each key that goes down. True if the key has completed M+L+I; the pages may
// then have changed.
bool cheats_take_key(App *app, Key key);
