// Places and directions on the map, in fixed point. y runs south, and angles anticlockwise.
#pragma once

#include "base/fixed.h"

typedef struct {
    Fixed x, y;
} Point;

// On a flat map, z means nothing.
typedef struct {
    Point at;
    Fixed z;
} Position;

static inline Point point_of_tile(int x, int y)
{
    return (Point){tile_centre(x), tile_centre(y)};
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_between(Point from, Point to)
{
    return (Point){to.x - from.x, to.y - from.y};
}

static inline Point point_scale(Point way, Fixed factor)
{
    return (Point){fixed_mul(way.x, factor), fixed_mul(way.y, factor)};
}

// The length squared, with all its bits.
static inline int64_t point_square(Point way)
{
    return (int64_t)way.x * way.x + (int64_t)way.y * way.y;
}

static inline bool point_is_within(Point way, Fixed reach)
{
    return point_square(way) < (int64_t)reach * reach;
}

static inline Fixed point_length(Point way)
{
    return fixed_root(point_square(way));
}

// One tile long, given its length; east if it has none.
static inline Point point_unit(Point way, Fixed length)
{
    return length ? (Point){fixed_div(way.x, length), fixed_div(way.y, length)}
                  : (Point){FIXED_ONE, 0};
}

static inline Point point_facing(Angle angle)
{
    return (Point){fixed_cos(angle), -fixed_sin(angle)};
}

// Where a line, whose direction is one tile long, enters and leaves a circle at `to` from its
// start. False if it misses.
static inline bool line_cuts_circle(Point direction, Point to, Fixed radius, Fixed *in, Fixed *out)
{
    Fixed nearest = fixed_mul(to.x, direction.x) + fixed_mul(to.y, direction.y);
    Fixed aside = fixed_mul(to.x, direction.y) - fixed_mul(to.y, direction.x);
    if (aside <= -radius || aside >= radius)
        return false;
    Fixed half_chord = fixed_root((int64_t)radius * radius - (int64_t)aside * aside);
    *in = nearest - half_chord;
    *out = nearest + half_chord;
    return true;
}

static inline Angle point_angle(Point way)
{
    return angle_wrap(fixed_atan2(-way.y, way.x));
}
