// The sky: a panorama on a cylinder round the eye, with square texels and its lower edge on the
// horizon. Above and below it, its top and bottom rows go on.
#pragma once

#include "render/ramp.h"

// The sky's ramp runs on past its image, so it needs more room above its fraction than others do.
enum { SKY_SHIFT = 14 };
// So many columns of the frame share their rows, which moves a texel by about a pixel at most.
enum { SKY_COLUMNS = 8 };

// The arctangent from -1 to 1, within 0.00002; the library's takes ten times as long.
static inline float arctangent(float x)
{
    float xx = x * x;
    return x * (0.999866F +
                xx * (-0.3302995F + xx * (0.180141F + xx * (-0.085133F + xx * 0.0208351F))));
}

// A sky lies on its side.
static inline int sky_width(const Image *sky)
{
    return sky->height;
}

static inline int sky_height(const Image *sky)
{
    return sky->width;
}

// Which of the panorama's columns one of the frame's shows.
static inline int sky_column(const View *view, int x)
{
    float width = (float)sky_width(&view->sky), across = view_across(view, x);
    float angle = arctangent(across / (1 + sqrtf(1 + across * across))) * (float)(2 / TURN);
    float turn = view->heading + angle;
    return (int)clamp_float((turn - (float)(int)turn) * width, 0, width - 1);
}

// And which of its rows.
static inline Ramp sky_ramp(const View *view, int x)
{
    int middle = (x & -SKY_COLUMNS) + SKY_COLUMNS / 2, rows = view->frame.height;
    float across = ((float)middle - (float)view->frame.width / 2) / view->focal_x;
    float slope = (float)sky_width(&view->sky) * (float)((1 << SKY_SHIFT) / TURN) /
                  (view->focal_y * sqrtf(1 + across * across));
    float origin = (float)(sky_height(&view->sky) << SKY_SHIFT) + (0.5F - view->horizon) * slope;
    return (Ramp){0, rows, (int32_t)clamp_float(origin, -RAMP_RANGE, RAMP_RANGE),
                  (int32_t)clamp_float(slope, 0, RAMP_RANGE / (float)rows), SKY_SHIFT};
}

static inline Color sky_color(const View *view, int x, int y)
{
    int row = ramp_texel(sky_ramp(view, x), y, sky_height(&view->sky));
    return image_pixel(&view->sky, row, sky_column(view, x)) | OPAQUE;
}
