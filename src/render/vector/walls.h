// Paints a band's walls. Floor and ceiling are painted only in the gaps between solid ones.
#pragma once

#include "render/vector/planes.h"

typedef struct {
    const Strip *first, *end;
} Strips;

// Those of a layer's strips that lie on a canvas.
INLINE Strips strips_on(const Canvas *canvas, const Layer *layer)
{
    if (!layer->strips.count)
        return (Strips){0};
    const Strip *first = layer->strips.items, *end = first + layer->strips.count;
    while (end > first && end[-1].x >= canvas->right)
        end--;
    while (first < end && first->x < canvas->left)
        first++;
    return (Strips){first, end};
}

INLINE bool strip_touches(const Strip *strip, const Canvas *canvas)
{
    return strip->some.top < canvas->end && strip->some.end > canvas->top;
}

OUTLINE void paint_edge(const Canvas *canvas, const Strip *strip)
{
    paint_strip(canvas, strip, rows_on(canvas, strip->some), PAINT_EDGE);
}

// Paints strips for as long as they fill a whole band, and gives the first that does not.
OUTLINE const Strip *paint_full_strips(Canvas canvas, Strips strips)
{
    Rows band = {canvas.top, canvas.top + BAND}; // a known height, so that the loops unroll
    const Strip *strip = strips.first;
    for (; strip < strips.end && rows_hold(strip->all, band); strip++)
        paint_strip(&canvas, strip, band, PAINT_ALL);
    return strip;
}

// Paints strips and what shows round them, up to the next that fills the band, and gives that.
OUTLINE const Strip *paint_gap(Canvas canvas, const Layout *layout, Strips strips)
{
    const Strip *end = strips.first;
    Strips touching = {NULL};
    for (; end < strips.end; end++) {
        if (!strip_touches(end, &canvas))
            continue;
        if (rows_hold(end->all, (Rows){canvas.top, canvas.top + BAND}))
            break;
        touching = (Strips){touching.first ? touching.first : end, end + 1};
    }
    paint_planes(&canvas, layout, (Columns){strips.first->x, end[-1].x + LANES});
    for (const Strip *strip = touching.first; strip != touching.end; strip++)
        if (strip_touches(strip, &canvas))
            paint_edge(&canvas, strip);
    return end;
}

INLINE void paint_solid_walls(const Canvas *canvas, const Layout *layout)
{
    for (Strips left = strips_on(canvas, &layout->layers[0]); left.first != left.end;) {
        left.first = paint_full_strips(*canvas, left);
        if (left.first != left.end)
            left.first = paint_gap(*canvas, layout, left);
    }
}

OUTLINE void paint_see_through_walls(const Canvas *canvas, const Layer *layer)
{
    Strips strips = strips_on(canvas, layer);
    for (const Strip *strip = strips.first; strip != strips.end; strip++)
        if (strip_touches(strip, canvas))
            paint_strip(canvas, strip, rows_on(canvas, strip->some), PAINT_CUT_OUT);
}
