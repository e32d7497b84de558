// The sky: a panorama on a cylinder round the eye, with square texels and its lower edge on the
// horizon. Above and below it, its top and bottom rows go on.
#pragma once

#include "render/slice.h"

// The sky's ramp runs on past its image, so it needs more room above its fraction than others do.
enum { SKY_SHIFT = 14 };

// The arctangent from -1 to 1, within 0.00002; the library's takes ten times as long.
static inline float arctangent(float x)
{
    float xx = x * x;
    return x * (0.999866F +
                xx * (-0.3302995F + xx * (0.180141F + xx * (-0.085133F + xx * 0.0208351F))));
}

// The scene must have a sky.
static inline Slice sky_slice(const View *view, int x)
{
    const Image *sky = view->scene->sky;
    float across = view_across(view, x), length = sqrtf(1 + across * across);
    float turn = view->heading + arctangent(across / (1 + length)) * (float)(2 / TURN);
    float slope = (float)sky->width * (float)((1 << SKY_SHIFT) / TURN) / (view->focal_y * length);
    float origin = (float)(sky->height << SKY_SHIFT) + (0.5F - view->horizon) * slope;
    int rows = view->frame.height;
    return (Slice){
        .image = sky,
        .column = image_column(sky, turn - (float)(int)turn),
        .rows = {0, rows, (int32_t)clamp_float(origin, -RAMP_RANGE, RAMP_RANGE),
                 (int32_t)clamp_float(slope, 0, RAMP_RANGE / (float)rows), SKY_SHIFT},
    };
}
