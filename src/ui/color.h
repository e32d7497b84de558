// Arithmetic on colours, one at a time or four at once.
#pragma once

#include <math.h>

#include "content/image.h"

enum { FULL = 256 }; // the whole of a share

// `share` of `over`, and the rest of `under`.
static inline Color color_blend(Color under, Color over, uint32_t share)
{
    uint32_t red_blue = (under & 0xff00ff) * (FULL - share) + (over & 0xff00ff) * share;
    uint32_t green = (under & 0xff00) * (FULL - share) + (over & 0xff00) * share;
    return OPAQUE | (((red_blue & 0xff00ff00) | (green & 0xff0000)) >> 8);
}

// The same for a pixel of a frame, which may be clear, and gets more opaque by that share.
static inline Color pixel_blend(Color under, Color over, uint32_t share)
{
    uint32_t alpha = ((under >> 24) * (FULL - share) + 255 * share) >> 8;
    return (color_blend(under, over, share) & ~OPAQUE) | alpha << 24;
}

static inline Color color_with_alpha(Color color, float alpha)
{
    return (color & ~OPAQUE) | (Color)(fminf(fmaxf(alpha, 0), 1) * 255 + 0.5F) << 24;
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

// Four pixels side by side, anywhere in a frame, as a 128-bit vector, which every processor has.
typedef Color Quad __attribute__((vector_size(16), aligned(4), may_alias));

static inline Quad quad_of(uint32_t value)
{
    return (Quad){0} + value;
}

// As pixel_blend, with a share for each.
static inline Quad quad_blend(Quad under, Color over, Quad shares)
{
    typedef uint16_t Pairs __attribute__((vector_size(16)));
    Pairs below = (Pairs)under, above = (Pairs)quad_of(over | OPAQUE);
    Pairs share = (Pairs)(shares | shares << 16), rest = 256 - share;
    Pairs low = (below & 255) * rest + (above & 255) * share;
    Pairs high = (below >> 8) * rest + (above >> 8) * share;
    return (Quad)(low >> 8 | (high & 0xff00));
}
