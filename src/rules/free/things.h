// An actor's life apart from its controller: its birth, its drift and fall, its touch, its end.
#pragma once

#include "rules/free/free.h"

// On the floor at or below the position, with its controller unless that is a player's. NULL if
// there is no room.
Thing *thing_spawn(World *world, const ActorDef *def, Position position, Angle angle);
// Adds it to the level's totals of enemies, treasure and secrets.
void thing_count_in(World *world, const Thing *thing);
// An effect, such as a puff, centred on a spot. `def` may be NULL.
void thing_spawn_effect(World *world, const ActorDef *def, Point at, Fixed z);
void thing_become(World *world, Thing *thing, const ActorDef *def);
void thing_take_turn(World *world, Thing *thing);
// Turns it towards the angle, by as much as its turn speed allows in this step.
void thing_turn_to(const World *world, Thing *thing, Angle wanted);
// Counts the distance, for its animation and its footsteps.
void thing_note_walk(World *world, Thing *thing, Fixed distance);
// Shows it walking or standing, unless it is busy.
void thing_show_gait(Thing *thing, Entry gait);
// Attacking or in pain.
bool thing_is_busy(const Thing *thing);
