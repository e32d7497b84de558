// Moves floors and ceilings, with what stands on them. None moves into a living body.
#pragma once

#include "rules/free/free.h"

// The operation `move`.
bool movers_start(World *world, Zone zone, const Motion *motion);
void movers_advance(World *world);
// Where a motion would take a cell's floor, or its wall's top, and its ceiling.
Shift motion_shift(const World *world, Site site, const Motion *motion);
// Gives a flat map heights, with all its actors where they are. False when memory ran out.
bool give_heights(World *world);
