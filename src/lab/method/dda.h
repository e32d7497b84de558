// The digital differential analyser (DDA): a ray leaps from one grid line to the next, so it visits
// exactly the cells that it crosses, and finds the exact distance to a wall.
//
// The engine does the same in fixed point in world/ray.c, and for speed in render/cast.c.
#pragma once

#include "lab/method/impact.h"

typedef struct {
    Vec from, direction; // the direction is one tile long
    int x, y;            // the cell that it is in
    float distance;      // at which it came in
    Side side;           // through which it came in
    Vec next;            // the distances at which it will reach another column, and another row
    Vec stride;          // how far it goes from column to column, and from row to row
} Dda;

Dda dda_start(Vec from, Vec direction);
// On to the next cell.
void dda_step(Dda *dda);
Impact dda_cast(const Scene *scene, Vec from, Vec direction, float range);
