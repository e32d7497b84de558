// Paints a strip of wall from top to bottom.
//
// Most of what fills the screen is magnified, so over a few rows each column shows at most two
// texels. Those two are fetched and shaded once, and each row only chooses between them.
#pragma once

#include <limits.h>

#include "render/vector/pen.h"
#include "render/vector/shades.h"

// A strip on its way down the frame.
typedef struct {
    const Color *texels;
    int height, shift;
    bool shaded;
    Shades shades;
    Vec offset, at, step;
    Pen pen;
} Brush;

INLINE Brush brush_new(const PaintArea *area, const Strip *strip, int y)
{
    Vec step = vec_load(strip->step);
    return (Brush){
        .texels = strip->image->pixels,
        .height = strip->image->height,
        .shift = strip->shift,
        .shaded = strip->shaded,
        .shades = {vec_zip(vec_load(strip->blue_red), vec_load(strip->green)),
                   vec_load(strip->haze) | OPAQUE},
        .offset = vec_load(strip->offset),
        .at = vec_load(strip->origin) + step * (uint32_t)y,
        .step = step,
        .pen = pen_for_strip(area, strip, y),
    };
}

// Texels as they will be on the screen. A cut-out's holes stay holes.
INLINE Vec brush_shade(const Brush *brush, Vec texels, Paint paint)
{
    Vec shaded = brush->shaded ? vec_shade(brush->shades, texels) : texels | OPAQUE;
    return paint == PAINT_CUT_OUT ? shaded & (texels | ~TOP_BIT) : shaded;
}

// The colours of the next row.
INLINE Vec brush_texels(Brush *brush, Paint paint)
{
    Ints texel = vec_clamp((Ints)brush->at >> by(brush->shift), 0, brush->height - 1);
    brush->at += brush->step;
    return brush_shade(brush, vec_gather(brush->texels, brush->offset + (Vec)texel), paint);
}

// Paints rows in which no lane moves on by more than one texel.
INLINE void brush_rows(Brush *brush, int count, Paint paint)
{
    Vec texel = (Vec)vec_clamp((Ints)brush->at >> by(brush->shift), 0, brush->height - 2);
    Pair pair = vec_gather_pairs(brush->texels, brush->offset + texel);
    Vec upper = brush_shade(brush, pair.first, paint);
    Vec lower = brush_shade(brush, pair.second, paint);
    Vec past_border = brush->at - ((texel + 1) << by(brush->shift));
    brush->at += brush->step * (uint32_t)count; // so that the next rows need not wait for these
    UNROLLED
    for (int i = 0; i < count; i++) {
        pen_put(&brush->pen, vec_choose(past_border, upper, lower), paint);
        past_border += brush->step;
    }
}

// Takes `run` rows at a time while it can. Gives the rows left.
INLINE int brush_runs(Brush *brush, int count, int run, Paint paint)
{
    for (; count >= run; count -= run)
        brush_rows(brush, run, paint);
    return count;
}

// Each length of run has its own unrolled loop.
INLINE void brush_paint(Brush *brush, int run, int count, Paint paint)
{
    switch (run) {
    case 16: count = brush_runs(brush, count, 16, paint); break;
    case 8: count = brush_runs(brush, count, 8, paint); break;
    case 4: count = brush_runs(brush, count, 4, paint); break;
    case 2: count = brush_runs(brush, count, 2, paint); break;
    case 1:
        for (; count > 0; count--)
            pen_put(&brush->pen, brush_texels(brush, paint), paint);
        return;
    default: // one texel from top to bottom
        for (Vec colors = brush_texels(brush, paint); count > 0; count--)
            pen_put(&brush->pen, colors, paint);
    }
    if (count > 0)
        brush_rows(brush, count, paint);
}

INLINE void paint_strip(const PaintArea *area, const Strip *strip, Rows rows, Paint paint)
{
    Brush brush = brush_new(area, strip, rows.top);
    if (paint == PAINT_ALL)
        prefetch_band(area, strip->x);
    brush_paint(&brush, strip->run, rows.end - rows.top, paint);
}

// What Strip.run must be if no lane's step is greater than `step`.
INLINE int strip_run(const Strip *strip, uint32_t step)
{
    if (strip->image->height == 1)
        return INT_MAX;
    int run = 16;
    while ((uint64_t)step * (run - 1) > 1U << strip->shift)
        run /= 2;
    return run;
}

INLINE bool strip_is_shaded(const Strip *strip)
{
    Gains plain = gains_of(FULL_LIGHT);
    return vec_any((Vec)((vec_load(strip->blue_red) != plain.blue_red) |
                         (vec_load(strip->green) != plain.green) | (vec_load(strip->haze) != 0)));
}
