// Paints the sky: the vector form of sky.h.
//
// Neighbouring columns show the same rows of the panorama, and mostly lie so close together in it
// that one load has the texels of them all.
#pragma once

#include "render/sky.h"
#include "render/vector/pen.h"

enum { SKY_RAMPS = (LANES + SKY_COLUMNS - 1) / SKY_COLUMNS }; // in a group

INLINE void add_sky(Layout *layout, Arena *arena)
{
    const View *view = layout->view;
    for (int x = 0; x < view->frame.width; x += LANES) {
        SkyStrip *strip = LIST_ADD(arena, layout->sky);
        if (!strip)
            return;
        for (int i = 0; i < SKY_RAMPS; i++)
            strip->rows[i] = sky_ramp(view, x + i * SKY_COLUMNS);
        for (int lane = 0; lane < LANES; lane++)
            strip->columns[lane] = sky_column(view, x + lane);
        Ints columns = (Ints)vec_load(strip->columns);
        int window = min_int(vec_least(columns), sky_width(&view->sky) - LANES);
        strip->window = vec_greatest(columns) < window + LANES ? window : -1;
    }
}

// The colours of the lanes that have the first ramp, with those of the lanes that have the last.
INLINE Vec join_ramps(Vec first, Vec last)
{
    return (SKY_RAMPS == 1 ? first : vec_choose(vec_ramp(-SKY_COLUMNS, 1), first, last)) | OPAQUE;
}

INLINE uint32_t ramp_at(Ramp ramp, int pixel)
{
    return ramp.origin + pixel * ramp.step;
}

INLINE bool stays_within(const Image *sky, Ramp ramp, Rows rows)
{
    return (int32_t)ramp_at(ramp, rows.top) >= 0 &&
           (int32_t)ramp_at(ramp, rows.end - 1) >> SKY_SHIFT < sky_height(sky);
}

// For rows that stay within the panorama. It is too large for the cache, so what lies to the right
// is asked for, and what the next band shows.
INLINE void paint_from_windows(Pen pen, const Image *sky, const SkyStrip *strip, Rows rows,
                               Paint paint)
{
    Ramp first = strip->rows[0], last = strip->rows[SKY_RAMPS - 1];
    Vec picks = vec_load(strip->columns) - (uint32_t)strip->window;
    const Color *texels = sky->pixels + strip->window;
    ptrdiff_t stride = sky->stride, next = (BAND * (ptrdiff_t)first.step >> SKY_SHIFT) * stride;
    UNROLLED
    for (int y = rows.top; y < rows.end; y++) {
        const Color *row = texels + (ramp_at(first, y) >> SKY_SHIFT) * stride;
        const Color *other = texels + (ramp_at(last, y) >> SKY_SHIFT) * stride;
        if ((y - rows.top) % 2 == 0)
            prefetch_far(row, next);
        else
            prefetch(row, 3 * LINE);
        pen_put(&pen,
                join_ramps(vec_permute(vec_load(row), picks), vec_permute(vec_load(other), picks)),
                paint);
    }
}

// Fetches again only if the row is not the one `fetched`.
INLINE void gather_sky(const Image *sky, const SkyStrip *strip, int ramp, int y, int *fetched,
                       Vec *colors)
{
    int row = ramp_texel(strip->rows[ramp], y, sky_height(sky));
    if (row != *fetched)
        *colors = vec_gather(sky->pixels + (size_t)row * sky->stride, vec_load(strip->columns));
    *fetched = row;
}

INLINE void paint_sky_strip(const Layout *layout, int x, Pen pen, Rows rows, Paint paint)
{
    const Image *sky = &layout->view->sky;
    const SkyStrip *strip = &layout->sky.items[x / LANES];
    if (strip->window >= 0 && stays_within(sky, strip->rows[0], rows) &&
        stays_within(sky, strip->rows[SKY_RAMPS - 1], rows)) {
        paint_from_windows(pen, sky, strip, rows, paint);
        return;
    }
    Vec colors[2] = {0};
    for (int y = rows.top, fetched[2] = {-1, -1}; y < rows.end; y++) {
        UNROLLED
        for (int i = 0; i < SKY_RAMPS; i++)
            gather_sky(sky, strip, i, y, &fetched[i], &colors[i]);
        pen_put(&pen, join_ramps(colors[0], colors[1]), paint);
    }
}
