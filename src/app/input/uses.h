// Which of the verbs that work the player have anything to do, in a game or on one of its maps.
#pragma once

#include "app/input/bindings.h"
#include "world/world.h"

// On some map. It is true of all verbs but those.
bool game_has_use_for(const Game *game, Verb verb);
// For the first player, as they are now. Only jumping and crouching depend on that.
bool world_has_use_for(const World *world, Verb verb);
// Where the player cannot jump, those keys use instead; and where not crouch, those aim.
uint32_t buttons_of_use(const World *world, uint32_t buttons);
