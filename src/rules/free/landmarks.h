// Finds the nearest actor of a kind that others look for, through a list for each such kind and one
// for each block of the map.
//
// Lists only grow until they are cleared, and one who has left or changed is passed over. They live
// in the world's arena.
#pragma once

#include "rules/free/free.h"

// The arena fails if memory runs out.
void landmarks_prepare(World *world);
void landmarks_clear(World *world);
// For an actor whose kind is a landmark, as it comes into play or takes up that kind.
void landmarks_add(World *world, Thing *thing);
// For the same, when it has moved from a cell to another.
void landmarks_follow(World *world, Thing *thing, int from);

// The nearest living one, and of equals the oldest; or NULL.
Thing *landmarks_nearest(const World *world, Point at, const ActorDef *kind);
// There are no more than this.
int landmarks_count(const World *world, const ActorDef *kind);
