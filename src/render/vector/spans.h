// Paints spans: the stretches of a row of floor or ceiling that show one image.
//
// Near the eye a row crosses far fewer texels than it has pixels. Each texel crossed is then
// fetched and shaded once into a short list, and the pixels only pick from that.
#pragma once

#include <stdlib.h>

#include "render/row.h"
#include "render/vector/area.h"
#include "render/vector/shades.h"

enum {
    // A lane has room for 256 texels above its fraction.
    MAX_CROSSINGS = 240,
    // In texels a pixel. Up to this the list pays, and a vector's pixels show at most LANES texels.
    MAX_LIST_SPEED = (1 << ROW_BITS) / 5 * 3,
};

typedef struct {
    Shades shades;
    const Image *image;
    RowAxis x, y;  // from the first pixel
    Color *pixels; // they are painted in whole vectors
    int count;
    int ahead; // the way to a later row, which is asked for meanwhile
} Span;

// The shaded texels at places in a tile, which are given in 32 bits of fraction.
INLINE Vec span_fetch(const Span *span, Vec x, Vec y)
{
    const Image *image = span->image;
    int kept = __builtin_clz((unsigned)(image->width | image->height)); // all that cannot overflow
    Vec column = (x >> by(32 - kept)) * (uint32_t)image->width >> by(kept);
    Vec row = (y >> by(32 - kept)) * (uint32_t)image->height >> by(kept);
    return vec_shade(span->shades,
                     vec_gather(image->pixels, column * (uint32_t)image->stride + row));
}

INLINE void paint_each_pixel(const Span *span)
{
    enum { UP = 32 - ROW_BITS };
    uint32_t step_x = (uint32_t)span->x.step << UP, step_y = (uint32_t)span->y.step << UP;
    Vec x = vec_ramp((uint32_t)span->x.origin << UP, step_x);
    Vec y = vec_ramp((uint32_t)span->y.origin << UP, step_y);
    for (int i = 0; i < span->count; i += LANES) {
        vec_store(span->pixels + i, span_fetch(span, x, y));
        prefetch_far(span->pixels + i, span->ahead);
        x += step_x * LANES;
        y += step_y * LANES;
    }
}

// An axis counted in texels from the span's first, in whichever direction it runs.
typedef struct {
    uint32_t start, speed;  // with ROW_BITS of fraction
    uint32_t middle, pitch; // in a tile: where the first texel is, and the way to the next
} Track;

INLINE Track track_new(RowAxis axis, int texels)
{
    uint64_t at = (uint64_t)(axis.origin & ROW_FRACTION) * texels;
    uint32_t size = UINT32_MAX / texels;
    return (Track){(uint32_t)(axis.step < 0 ? ~at : at) & ROW_FRACTION, abs(axis.step) * texels,
                   (uint32_t)(at >> ROW_BITS) * size + size / 2, axis.step < 0 ? -size : size};
}

// Every crossing adds one to the whole texels gone along x plus those along y, so that sum numbers
// the texels. The line is in texel n when its exact x + y is just short of n + 1.
INLINE void list_texels(const Span *span, Track x, Track y, Color *list, int count)
{
    uint32_t speed = x.speed + y.speed;
    int64_t share = speed ? (int64_t)((double)x.speed / speed * (1 << ROW_BITS)) : 0;
    int64_t way = (int64_t)ROW_FRACTION - x.start - y.start;
    Vec at = vec_ramp((uint32_t)(x.start + (way * share >> ROW_BITS)), (uint32_t)share);
    Vec number = vec_ramp(0, 1);
    for (int i = 0; i < count; i += LANES) {
        Vec along_x = at >> ROW_BITS, along_y = number - along_x;
        vec_store(list + i,
                  span_fetch(span, x.middle + along_x * x.pitch, y.middle + along_y * y.pitch));
        at += (uint32_t)share * LANES;
        number += LANES;
    }
}

INLINE void paint_from_list(const Span *span)
{
    Track x = track_new(span->x, span->image->width), y = track_new(span->y, span->image->height);
    uint32_t last = (span->count - 1) | (LANES - 1);
    int count = (int)((x.start + last * x.speed) >> ROW_BITS) +
                (int)((y.start + last * y.speed) >> ROW_BITS) + 1;
    Color list[MAX_CROSSINGS + 4 * LANES];
    list_texels(span, x, y, list, count);
    Vec at_x = vec_ramp(x.start, x.speed), at_y = vec_ramp(y.start, y.speed);
    for (int i = 0; i < span->count; i += LANES) {
        Vec number = (at_x >> ROW_BITS) + (at_y >> ROW_BITS);
        vec_store(span->pixels + i, vec_permute(vec_load(list + number[0]), number - number[0]));
        prefetch_far(span->pixels + i, span->ahead);
        at_x += x.speed * LANES;
        at_y += y.speed * LANES;
    }
}

OUTLINE void paint_textured(const Span *whole)
{
    Image image = *whole->image; // a copy, which stores to the frame cannot be thought to change
    Span span = *whole;
    span.image = &image;
    int64_t speed =
        (int64_t)abs(span.x.step) * image.width + (int64_t)abs(span.y.step) * image.height;
    if (speed > MAX_LIST_SPEED) {
        paint_each_pixel(&span);
        return;
    }
    int most = (int)(((uint32_t)MAX_CROSSINGS << ROW_BITS) / (uint32_t)(speed + 2)) & -LANES;
    for (int left = whole->count; left > 0; left -= most) {
        span.count = min_int(left, most);
        paint_from_list(&span);
        span.x.origin = axis_at(span.x, span.count);
        span.y.origin = axis_at(span.y, span.count);
        span.pixels += span.count;
    }
}

INLINE void paint_flat(Span span, Vec colors)
{
    int i = 0;
    for (; i + LINE <= span.count; i += LINE) {
        prefetch_far(span.pixels + i, span.ahead);
        UNROLLED
        for (int j = 0; j < LINE; j += LANES)
            vec_store(span.pixels + i + j, colors);
    }
    for (; i < span.count; i += LANES)
        vec_store(span.pixels + i, colors);
}

// Where there is no image, the pixels are left as holes for the sky.
INLINE void paint_span(const Span *span)
{
    const Image *image = span->image;
    if (!image)
        paint_flat(*span, vec_of(0));
    else if (image->width == 1 && image->height == 1)
        paint_flat(*span, vec_shade(span->shades, vec_of(image->pixels[0])));
    else
        paint_textured(span);
}
