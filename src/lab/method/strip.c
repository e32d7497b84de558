#include "lab/method/strip.h"

#include "ui/color.h"
#include "ui/vec.h"

#define DARKEST 0.12F

// The first and last pixels are only partly covered. Blending them keeps a wall's edges smooth.
static void draw_end(Color *pixel, Color color, uint32_t light, float covered)
{
    if (color_is_solid(color))
        *pixel = color_blend(*pixel, color_dim(color, light), (uint32_t)(covered * FULL));
}

void strip_draw(const Strip *strip, RcFrame frame, int x)
{
    const Color *colors = strip->colors.pixels;
    int last_color = strip->colors.height - 1;
    float top = clamp_float(strip->top, 0, (float)frame.height);
    float bottom = clamp_float(strip->top + strip->height, 0, (float)frame.height);
    int first = (int)ceilf(top), end = (int)bottom;
    if (first > end || top == bottom)
        return;
    uint32_t light = (uint32_t)(strip->light * FULL);
    Color *column = frame.pixels + x;
    if (first > 0)
        draw_end(&column[(first - 1) * frame.stride], colors[0], light, (float)first - top);
    if (end < frame.height)
        draw_end(&column[end * frame.stride], colors[last_color], light, bottom - (float)end);

    // Walk down the screen a pixel at a time, and down the colours by a fixed-point share of one.
    float colors_a_pixel = (float)strip->colors.height / fmaxf(strip->height, 1);
    Fixed along = FIXED(((float)first + 0.5F - strip->top) * colors_a_pixel);
    Fixed step = FIXED(colors_a_pixel);
    for (int y = first; y < end; y++, along += step) {
        Color color = colors[min_int(fixed_floor(along), last_color)];
        prefetch(&column[y * frame.stride], 8 * frame.stride); // the rows lie far apart in memory
        if (color_is_solid(color))
            column[y * frame.stride] = color_dim(color, light);
    }
}

float light_at_depth(const Setup *setup, float depth)
{
    return setup->shades_distance ? clamp_float(1.1F - depth / setup->range, DARKEST, 1) : 1;
}
