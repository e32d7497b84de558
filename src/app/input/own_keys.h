// The verbs that only some games have: reloading, the inventory, and a game's own actions.
//
// Their keys lie over those of the settings, and in that game alone, so that a key which one game
// takes is still there for the others. A zeroed OwnKeys has the usual keys.
#pragma once

#include "app/input/bindings.h"
#include "content/game.h"

typedef struct {
    Bindings keys;
    bool is_chosen[VERBS]; // by the player; the others are not in `keys`
} OwnKeys;

bool game_has_own_verbs(const Game *game);
// Of any verb. Both are NULL for one of these that the game lacks.
const char *verb_name_in(const Game *game, Verb verb);
const char *verb_label_in(const Game *game, Verb verb);
// VERBS if there is none.
Verb verb_named(const Game *game, const char *name);

// All the keys as they work in the game. With `map_first`, the map keeps those that it has.
Bindings bindings_in_game(const Game *game, const Bindings *common, const OwnKeys *own,
                          bool map_first);
// Makes the player's choice of the keys that these verbs have now, where they differ from `before`.
void own_keys_take_changes(OwnKeys *own, const Bindings *before, const Bindings *now);
// False, with errors, if an action names a key that there is not, or has a name that it cannot.
bool check_actions(const Game *game, RcProblems *problems);
