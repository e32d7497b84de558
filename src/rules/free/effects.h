// The effects that act on the map and on actors: each finds what it is meant for, and then uses the
// rules' operations.
#pragma once

#include "rules/free/free.h"

void effect_apply(World *world, const Effect *effect, Cause cause);
// The first actor of the kind that it names as its marker, or NULL.
const Thing *effect_marker(const World *world, const Effect *effect);
// The cells of one storey that an <open>, <close>, <change> or <move> is for. There may be none.
Zone effect_zone(const World *world, const Effect *effect, Cause cause, int storey);
// Where a <teleport> leads, unless it names a marker and there is none.
Position effect_destination(const World *world, const Effect *effect);
// The tiles of an `area` that are on the map.
Rect area_on_map(const World *world, Rect area);
