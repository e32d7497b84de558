// The effects that act on the map and on actors: each finds what it is meant for, and then uses the
// rules' operations.
#pragma once

#include "rules/free/free.h"

void effect_apply(World *world, const Effect *effect, Cause cause);
// The first actor of the kind that it names as its marker, or NULL.
const Thing *effect_marker(const World *world, const Effect *effect);
// The part of the map in which an <open>, <close> or <change> looks for its tiles.
Rect effect_area(const World *world, const Effect *effect, Point at);
// The tiles of an `area` that are on the map.
Rect area_on_map(const World *world, Rect area);
