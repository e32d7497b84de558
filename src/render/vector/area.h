// The pixels that a kernel paints.
#pragma once

#include "render/vector/lanes.h"

enum { LINE = 16 }; // pixels in a line of the cache

// The part of a band that is being painted: whole groups of columns.
typedef struct {
    Color *pixels; // its top left one
    ptrdiff_t stride;
    int left, right, top, end;
} PaintArea;

INLINE Color *area_at(const PaintArea *area, int x, int y)
{
    return area->pixels + (y - area->top) * area->stride + (x - area->left);
}

// As `prefetch`, but only into the second cache, for what is not needed yet.
INLINE void prefetch_far(const Color *pixels, ptrdiff_t ahead)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not be moved past its array
    __builtin_prefetch((const void *)((uintptr_t)pixels + ahead * sizeof(Color)), 0, 2);
}

// Asks for the band's pixels some way to the right. The groups in a line share the rows out.
INLINE void prefetch_band(const PaintArea *area, int x)
{
    enum { SHARE = BAND * LANES / LINE };
    const Color *pixels = area_at(area, x, area->top);
    ptrdiff_t ahead = area->stride * ((unsigned)x % LINE / LANES * SHARE) + 4 * LINE;
    UNROLLED
    for (int i = 0; i < SHARE; i++, ahead += area->stride)
        prefetch(pixels, ahead);
}

INLINE Rows rows_on(const PaintArea *area, Rows rows)
{
    return (Rows){max_int(area->top, rows.top), min_int(area->end, rows.end)};
}

INLINE Rows rows_joined(Rows a, Rows b)
{
    return (Rows){min_int(a.top, b.top), max_int(a.end, b.end)};
}

INLINE bool rows_hold(Rows outer, Rows inner)
{
    return outer.top <= inner.top && outer.end >= inner.end;
}

// A bit for each of the band's rows that is among these.
INLINE unsigned row_bits(const PaintArea *area, Rows rows)
{
    int top = clamp_int(rows.top - area->top, 0, BAND),
        end = clamp_int(rows.end - area->top, 0, BAND);
    return ((1U << end) - 1) & ~((1U << top) - 1);
}
