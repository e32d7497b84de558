// Where a kernel paints.
#pragma once

#include "render/vector/lanes.h"

enum { LINE = 16 }; // pixels in a line of the cache

// The part of a band that is being painted: whole groups of columns.
typedef struct {
    Color *pixels; // its top left one
    ptrdiff_t stride;
    int left, right, top, end;
} Canvas;

INLINE Color *canvas_at(const Canvas *canvas, int x, int y)
{
    return canvas->pixels + (y - canvas->top) * canvas->stride + (x - canvas->left);
}

INLINE Rows rows_on(const Canvas *canvas, Rows rows)
{
    return (Rows){max_int(canvas->top, rows.top), min_int(canvas->end, rows.end)};
}

INLINE bool rows_hold(Rows outer, Rows inner)
{
    return outer.top <= inner.top && outer.end >= inner.end;
}
