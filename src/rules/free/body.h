// Actors as upright cylinders that collide with the map and with each other.
//
// On a map with heights a body stands on the highest floor under its circle, and needs headroom
// under the lowest ceiling. A Thing keeps both, and whatever moves it here keeps them true.
#pragma once

#include "rules/free/free.h"

#define LONGEST_RIDE FIXED(0.125) // how far a floor may move between two calls of body_ride

// Moves an actor as far along the way as it can go, sliding round whatever is solid and climbing
// steps. Unless it `may_drop`, it also keeps back from ledges.
void body_move(World *world, Thing *thing, Point way, bool may_drop);
// Puts it on the floor at or below the position, or as near as it fits, up to `reach` tiles away.
// False if nowhere does.
bool body_place(World *world, Thing *thing, Position position, int reach, bool minds_actors);
// Whether it is clear of the map where it is.
bool body_is_clear(const World *world, const Thing *thing);

bool body_overlaps_tile(const Thing *thing, int x, int y);
// With a little to spare, so that solid actors touch when they are pressed together.
bool bodies_touch(const Thing *a, const Thing *b);

// ---- Only on a map with heights -----------------------------------------------------------------

// Call it after changing where it is by any other means.
void body_find_support(const World *world, Thing *thing);
// How far it can sink, which is negative, and rise, before it meets the map or another body.
Range body_leeway(const World *world, const Thing *thing);
void body_rise(const World *world, Thing *thing, Fixed rise);
// Moves it away from the bodies that it stands on.
void body_slip_off(World *world, Thing *thing, Fixed distance);
// Its feet go there at once, and its eye follows.
void body_step_to(Thing *thing, Fixed z);
// After floors or ceilings have moved: whether it has lost the room that it had; and if it has not,
// takes it along.
bool body_is_pinched(const World *world, const Thing *thing);
void body_ride(const World *world, Thing *thing);
// Whether it is against a ladder, and which way that is.
bool body_finds_ladder(const World *world, const Thing *thing, Point *towards);
