// Fixed-point numbers and their trigonometry, which give the same bits on every processor.
#pragma once

#include "base/util.h"

typedef int32_t Fixed; // 16.16
typedef Fixed Angle;   // degrees, anticlockwise from east

enum { FIXED_ONE = 1 << 16, FIXED_HALF = 1 << 15, FULL_TURN = 360 * FIXED_ONE };

#define FIXED(constant) ((Fixed)((constant)*FIXED_ONE))

// The product, rounded to nearest.
static inline Fixed fixed_mul(Fixed a, Fixed b)
{
    return (Fixed)(((int64_t)a * b + FIXED_HALF) >> 16);
}

static inline int fixed_floor(Fixed value)
{
    return value >> 16;
}

static inline Fixed fixed_fraction(Fixed value)
{
    return value & (FIXED_ONE - 1);
}

static inline float fixed_to_float(Fixed value)
{
    return (float)value / FIXED_ONE;
}

static inline Fixed tile_centre(int tile)
{
    return tile * FIXED_ONE + FIXED_HALF;
}

static inline Angle angle_wrap(Angle angle)
{
    return wrap_int(angle, FULL_TURN);
}

// The shorter way from one angle to another: from -180 up to 180 degrees.
static inline Angle angle_between(Angle from, Angle to)
{
    return angle_wrap(to - from + FULL_TURN / 2) - FULL_TURN / 2;
}

// The quotient, or the nearest number there is. The divisor is not 0.
Fixed fixed_div(Fixed a, Fixed b);
// The square root of a product of two Fixed that has kept all its bits.
Fixed fixed_root(int64_t square);
Fixed fixed_length(Fixed x, Fixed y);
Fixed fixed_sin(Angle angle);
Fixed fixed_cos(Angle angle);
// From -180 to 180 degrees, to a thousandth of one; 0 if both are 0.
Angle fixed_atan2(Fixed y, Fixed x);

// Reads a decimal such as "-1.5" or "2.f" from the start of `text`, whatever the locale, rounding
// to nearest. Returns what follows it, or NULL if there is no number or it is too large.
const char *fixed_parse(const char *text, Fixed *value);
