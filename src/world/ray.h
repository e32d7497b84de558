// Ray queries on the map, by DDA in fixed point: a ray visits exactly the cells that it crosses.
#pragma once

#include "world/world.h"

typedef struct {
    Point from, direction;  // the direction is one tile long
    int x, y;               // the cell it is in
    Fixed distance;         // at which it entered that
    Side side;              // through which it entered
    int64_t next_x, next_y; // the distances at which it will change column and row
    int storey;             // that ray_meet looks at
} RayWalk;

typedef struct {
    bool hit;
    Fixed distance;
    Point at;
    int x, y;
    Side side; // of what was hit
    int storey;
    int facing; // 1 if that is a floor, -1 if a ceiling, and 0 if it is upright
} RayHit;

// What passes a door or thin wall whose picture has holes.
typedef enum {
    RAY_SIGHT,
    RAY_SHOT,  // unless the tile stops shots
    RAY_TOUCH, // never
} RayKind;

// A ray's height: z where it starts, and how much it gains for each tile along the ground.
typedef struct {
    Fixed z, slope;
    RayKind kind;
} Ascent;

static inline Fixed ascent_at(Ascent ascent, int64_t distance)
{
    int64_t z = ascent.z + (ascent.slope * distance >> 16);
    return z < BEDROCK ? BEDROCK : z < OPEN_SKY ? (Fixed)z : OPEN_SKY - 1;
}

RayWalk ray_walk(Point from, Angle angle);
// The direction is one tile long.
RayWalk ray_walk_along(Point from, Point direction);
// On to the next cell.
void ray_advance(RayWalk *walk);
// What the ray meets inside the cell that it is in, as seen from above. All outside the map is
// solid.
RayHit ray_meet(const World *world, const RayWalk *walk);
// The same in three dimensions, in any storey of its square. On a flat map walls have no top, and
// there is no floor or ceiling to meet.
RayHit ray_meet_solid(const World *world, const RayWalk *walk, Ascent ascent);
// The first solid between two positions. Its distance is along the ground.
RayHit ray_cast_between(const World *world, Position from, Position to, RayKind kind);
// The first wall, door, column or push wall of the ground within the range.
RayHit ray_cast(const World *world, Point from, Angle angle, Fixed range);
