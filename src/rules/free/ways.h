// Where a monster goes next: to a place, after an enemy, away from one, or about its own business.
// These only set its Intent, and open the doors on its way.
#pragma once

#include "rules/free/free.h"

// With no way there, it gets as near as a straight line takes it. `limit` is as a Journey's.
void make_for(World *world, Thing *thing, Point goal, int limit);
void chase(World *world, Thing *thing, const Thing *enemy);
void back_away(World *world, Thing *thing, const Thing *enemy, Pace pace);
void pass_the_time(World *world, Thing *thing, Idling habit);
