// Actors as upright cylinders that collide with the map and with each other.
#pragma once

#include "rules/free/free.h"

// Moves an actor as far along the way as it can go, sliding round whatever is solid.
void body_move(World *world, Thing *thing, Point way);
// Puts it at the place, or as near as it fits, up to `reach` tiles away. False if nowhere does.
bool body_place(World *world, Thing *thing, Point at, int reach, bool minds_actors);

bool body_overlaps_tile(const Thing *thing, int x, int y);
// With a little to spare, so that solid actors touch when they are pressed together.
bool bodies_touch(const Thing *a, const Thing *b);
// Whether the ground of the tile is no place for those that move so.
bool terrain_stops(const TileDef *tile, Moves moves);
