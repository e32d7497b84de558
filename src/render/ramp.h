// Stretches a line of texels over a line of pixels, in fixed point. Walls, sky and sprites all
// find their texels this way.
#pragma once

#include "render/view.h"

typedef struct {
    int first, end;        // the pixels covered
    uint32_t origin, step; // pixel p is at origin + p * step, in arithmetic that wraps
    int shift;             // the bits of that below a texel
} Ramp;

#define RAMP_RANGE 0x1p29F

// As many bits as leave room for `texels`. Fewer would make the edges of big texels ragged.
static inline int ramp_shift(int texels)
{
    return __builtin_clz((unsigned)texels) - 3;
}

// The `texels` cover `extent` pixels from `edge`, on a line of `pixels`.
static inline Ramp ramp_new(float edge, float extent, int texels, int pixels)
{
    int first = first_pixel(edge, pixels), shift = ramp_shift(texels);
    float slope = (float)(texels << shift) / extent;
    uint32_t start = (int32_t)clamp_float(((float)first + 0.5F - edge) * slope, 0, RAMP_RANGE);
    uint32_t step = (int32_t)clamp_float(slope, 0, RAMP_RANGE);
    return (Ramp){first, first_pixel(edge + extent, pixels), start - first * step, step, shift};
}

static inline bool ramp_covers(Ramp ramp, int pixel)
{
    return pixel >= ramp.first && pixel < ramp.end;
}

static inline int ramp_texel(Ramp ramp, int pixel, int texels)
{
    return clamp_int((int32_t)(ramp.origin + pixel * ramp.step) >> ramp.shift, 0, texels - 1);
}
