// Puts colours on a group of columns, a row at a time from the top.
#pragma once

#include "render/vector/area.h"

typedef enum {
    PAINT_ALL,     // every pixel of the rows
    PAINT_EDGE,    // each lane in its own rows
    PAINT_CUT_OUT, // the same, and only with solid texels
} Paint;

typedef struct {
    Color *pixels;
    ptrdiff_t stride;
    Vec past_top, rows; // see pen_covers
} Pen;

// For ways of painting in which lanes have no rows of their own.
INLINE Pen pen_at(const PaintArea *area, int x, int y)
{
    return (Pen){area_at(area, x, y), area->stride};
}

INLINE Pen pen_for_strip(const PaintArea *area, const Strip *strip, int y)
{
    Vec top = vec_load(strip->top);
    return (Pen){area_at(area, strip->x, y), area->stride, (uint32_t)y - top + TOP_BIT,
                 vec_load(strip->end) - top + TOP_BIT};
}

// With the top bits flipped, one signed comparison tests both ends of each lane's rows.
INLINE Vec pen_covers(const Pen *pen)
{
    return (Vec)((Ints)pen->past_top < (Ints)pen->rows);
}

INLINE void pen_put(Pen *pen, Vec colors, Paint paint)
{
    if (paint == PAINT_EDGE)
        colors = vec_choose(pen_covers(pen), colors, vec_load(pen->pixels));
    else if (paint == PAINT_CUT_OUT)
        colors = vec_choose(pen_covers(pen) & colors, colors, vec_load(pen->pixels));
    vec_store(pen->pixels, colors);
    pen->pixels += pen->stride;
    pen->past_top += 1;
}
