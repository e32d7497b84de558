// Points and directions in a plane: on the map in tiles, or on the screen. y runs down in both.
#pragma once

#include <math.h>

#include "content/definition.h"

#define RADIANS_PER_DEGREE 0.017453292F

typedef struct {
    float x, y;
} Vec;

static inline Vec vec_of(Point point)
{
    return (Vec){fixed_to_float(point.x), fixed_to_float(point.y)};
}

static inline Vec vec_between(Vec from, Vec to)
{
    return (Vec){to.x - from.x, to.y - from.y};
}

static inline Vec vec_along(Vec from, Vec direction, float distance)
{
    return (Vec){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline float vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float vec_length(Vec v)
{
    return sqrtf(vec_dot(v, v));
}

// One unit long. 0 degrees is east, and 90 north.
static inline Vec vec_towards(float degrees)
{
    return (Vec){cosf(degrees * RADIANS_PER_DEGREE), -sinf(degrees * RADIANS_PER_DEGREE)};
}

static inline float vec_angle(Vec v)
{
    return atan2f(-v.y, v.x) / RADIANS_PER_DEGREE;
}

// As floorf, but without a call on processors that lack the instruction.
static inline int floor_int(float value)
{
    int whole = (int)value;
    return whole - (value < (float)whole);
}
