// The keys as they work now: those of the settings, under the game's own (input/own_keys.h). What
// the player has chosen for those is kept beside the game's saves.
#pragma once

#include "app/app.h"
#include "app/input/own_keys.h"

OwnKeys own_keys_load(const Host *host, const Game *game);
// Brings the app's bindings up to date.
void keymap_refresh(App *app);
// Gives the verb another key, which any other verb loses; or with KEY_NONE, takes all its keys.
void keymap_change(App *app, Verb verb, Key key);
// The game's own verbs get their usual keys again too.
void keymap_use_preset(App *app, Preset preset);
