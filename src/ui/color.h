// The lab's arithmetic on colours.
#pragma once

#include "ui/canvas.h"

enum { FULL = 256 }; // the whole of a share

// `share` of `over`, and the rest of `under`.
static inline Color color_blend(Color under, Color over, uint32_t share)
{
    uint32_t red_blue = (under & 0xff00ff) * (FULL - share) + (over & 0xff00ff) * share;
    uint32_t green = (under & 0xff00) * (FULL - share) + (over & 0xff00) * share;
    return OPAQUE | (((red_blue & 0xff00ff00) | (green & 0xff0000)) >> 8);
}

static inline Color color_dim(Color color, uint32_t share)
{
    return color_blend(0, color, share);
}

// The mean of its solid pixels, from a sample; grey if there is no image.
static inline Color color_of_image(const Image *image)
{
    enum { SAMPLES = 11 };
    uint32_t red = 0, green = 0, blue = 0, count = 0;
    for (int i = 0; image && image->width && i < SAMPLES * SAMPLES; i++) {
        Color color = image_pixel(image, (i % SAMPLES * 2 + 1) * image->width / (2 * SAMPLES),
                                  (i / SAMPLES * 2 + 1) * image->height / (2 * SAMPLES));
        if (color_is_solid(color))
            red += color >> 16 & 255, green += color >> 8 & 255, blue += color & 255, count++;
    }
    return count ? OPAQUE | red / count << 16 | green / count << 8 | blue / count : 0xff606878;
}
