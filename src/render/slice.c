#include "render/slice.h"

// The sky's ramp runs on past its image, so it needs more room above its fraction than others do.
enum { SKY_SHIFT = 14 };

Slice sky_slice(const View *view, Point ray)
{
    const Image *sky = view->scene->sky;
    int height = view->frame.height;
    float turn = atan2f(ray.y, ray.x) / (float)TURN;
    // The panorama is a cylinder round the eye, with square texels.
    float slope = (float)sky->width / (float)TURN / (view->focal_y * sqrtf(dot(ray, ray)));
    float origin = (float)sky->height + (0.5F - view->horizon) * slope;
    return (Slice){
        .image = sky,
        .column = image_column(sky, turn < 0 ? turn + 1 : turn),
        .rows = {0, height,
                 (int32_t)clamp_float(origin * (1 << SKY_SHIFT), -RAMP_RANGE, RAMP_RANGE),
                 (int32_t)clamp_float(slope * (1 << SKY_SHIFT), 0, RAMP_RANGE / (float)height),
                 SKY_SHIFT},
        .shade = {FULL_LIGHT},
        .depth = FARTHEST,
    };
}
