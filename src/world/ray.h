// Ray queries on the map, by DDA in fixed point: a ray visits exactly the cells that it crosses.
#pragma once

#include "world/world.h"

typedef struct {
    Point from, direction;  // the direction is one tile long
    int x, y;               // the cell it is in
    Fixed distance;         // at which it entered that
    Side side;              // through which it entered
    int64_t next_x, next_y; // the distances at which it will change column and row
} RayWalk;

typedef struct {
    bool hit;
    Fixed distance;
    Point at;
    int x, y;
    Side side; // of what was hit
} RayHit;

RayWalk ray_walk(Point from, Angle angle);
// The direction is one tile long.
RayWalk ray_walk_along(Point from, Point direction);
// On to the next cell.
void ray_advance(RayWalk *walk);
// What the ray meets inside the cell that it is in. All outside the map is solid.
RayHit ray_meet(const World *world, const RayWalk *walk);
// The first wall, door, column or push wall within the range.
RayHit ray_cast(const World *world, Point from, Angle angle, Fixed range);
