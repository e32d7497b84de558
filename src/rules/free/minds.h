// How a monster thinks and acts. It thinks a few times a second, and in between keeps to what it
// decided, which is its Intent.
#pragma once

#include "rules/free/free.h"

// Decides what to do about an enemy, by setting the monster's way and facing.
typedef void Tactic(World *world, Thing *thing, const Thing *enemy);

// All that sets one controller of monsters apart from another.
typedef struct {
    Idling habit; // with no enemy, unless its <ai> has one of its own
    Tactic *tactic;
} Conduct;

void mind_steer(World *world, Actor *actor, Conduct conduct);

Tactic hold_ground;
// From an enemy: what its <ai> says, or else the usual.
Fixed wanted_distance(const Thing *thing, Fixed usual);
