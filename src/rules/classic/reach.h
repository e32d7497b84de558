// Where a player can get to on a level, and what they can see from there. The caller owns the
// Reach.
//
// Each push wall is tried once in each direction, after the fewest other pushes that lead to it. It
// comes to rest as in play, so what it then covers or shuts off does not count.
#pragma once

#include "rules/classic/classic.h"

enum {
    REACH_WALKED = 1,
    REACH_SEEN = 2,   // walls too, and all that is walked
    REACH_ROAMED = 4, // an enemy can come from there into view
};

typedef struct {
    uint8_t marks[SIDE][SIDE];
} Reach;

// For a world that has just begun.
void classic_reach(const World *world, Reach *reach);
