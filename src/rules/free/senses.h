// How monsters come by an enemy: by sight, by sound, or by being hurt.
#pragma once

#include "rules/free/free.h"

bool thing_can_see(const World *world, const Thing *thing, const Thing *other);
// The nearest enemy in its sight, or NULL.
Thing *thing_look_round(World *world, const Thing *thing);
// Gives it an enemy, if it has a mind and no enemy yet.
void thing_alert(World *world, Thing *thing, const Thing *enemy);
// The operation `make_noise`.
void actor_make_noise(World *world, Actor *actor, Fixed range);
