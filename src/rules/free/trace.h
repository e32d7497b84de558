// Rays in three dimensions: the grid by DDA, the planes of floor and ceiling, and actors'
// cylinders.
//
// Distances are measured along the ground. Walls have no top, so nothing flies over one.
#pragma once

#include "rules/free/free.h"

typedef enum { TRACE_SIGHT, TRACE_SHOT } TraceKind;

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
// Whether no wall lies between, seen from above.
bool line_is_clear(const World *world, Point from, Point to, TraceKind kind);
bool tile_has_roof(const World *world, int x, int y);
