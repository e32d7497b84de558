// Rays in three dimensions: the grid by DDA, the planes of floor and ceiling, and actors'
// cylinders.
//
// Distances are measured along the ground. On a flat map walls have no top, so nothing flies over
// one.
#pragma once

#include "rules/free/free.h"
#include "world/ray.h"

typedef struct {
    Point from, direction; // the direction is one tile long
    Fixed z, slope;
    Fixed range;
    Fixed girth; // how much wider than they are it finds actors
    const Thing *ignored;
} Trace;

typedef enum { STRUCK_NOTHING, STRUCK_WALL, STRUCK_FLOOR, STRUCK_CEILING, STRUCK_ACTOR } Struck;

// With nothing struck, it is the end of the range.
typedef struct {
    Struck what;
    Fixed distance;
    Point at;
    Fixed z;
    Thing *thing;
} Strike;

// From the actor's eye, the way that it looks but for `turn` and `rise` degrees.
Trace trace_from(const Thing *thing, Angle turn, Angle rise, Fixed range);
// The nearest thing that stops a shot.
Strike trace_shot(const World *world, const Trace *trace);
// Whether nothing solid lies between.
bool line_is_clear(const World *world, Position from, Position to, RayKind kind);
// The height on an actor to aim at: its middle, unless that is hidden and its head is not.
Fixed thing_mark(const World *world, Position from, const Thing *thing, RayKind kind);
// Whether a line is clear to either of those.
bool thing_is_exposed(const World *world, Position from, const Thing *thing, RayKind kind);

static inline Position thing_eye_position(const Thing *thing)
{
    return (Position){thing->actor.pose.at, thing_eye(thing)};
}
