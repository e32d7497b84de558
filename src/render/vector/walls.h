// Paints a band's walls. Floor and ceiling are painted only in the gaps between solid ones.
#pragma once

#include "render/vector/brush.h"
#include "render/vector/planes.h"

typedef struct {
    const Strip *first, *end;
} Strips;

// Those of a layer's strips that lie on a area.
INLINE Strips strips_on(const PaintArea *area, const Layer *layer)
{
    if (!layer->strips.count)
        return (Strips){0};
    const Strip *first = layer->strips.items, *end = first + layer->strips.count;
    while (end > first && end[-1].x >= area->right)
        end--;
    while (first < end && first->x < area->left)
        first++;
    return (Strips){first, end};
}

INLINE bool rows_touch(Rows rows, const PaintArea *area)
{
    return rows.top < area->end && rows.end > area->top;
}

OUTLINE void paint_edge(const PaintArea *area, const Strip *strip)
{
    paint_strip(area, strip, rows_on(area, strip->some), PAINT_EDGE);
}

// Paints strips for as long as they fill a whole band, and gives the first that does not.
OUTLINE const Strip *paint_full_strips(PaintArea area, Strips strips)
{
    Rows band = {area.top, area.top + BAND}; // a known height, so that the loops unroll
    const Strip *strip = strips.first;
    for (; strip < strips.end && rows_hold(strip->all, band); strip++)
        paint_strip(&area, strip, band, PAINT_ALL);
    return strip;
}

// Paints strips and what shows round them, up to the next that fills the band, and gives that.
OUTLINE const Strip *paint_gap(PaintArea area, const Layout *layout, Strips strips)
{
    const Strip *end = strips.first;
    Strips touching = {NULL};
    for (; end < strips.end; end++) {
        if (!rows_touch(end->some, &area))
            continue;
        if (rows_hold(end->all, (Rows){area.top, area.top + BAND}))
            break;
        touching = (Strips){touching.first ? touching.first : end, end + 1};
    }
    paint_planes(&area, layout, (Columns){strips.first->x, end[-1].x + LANES});
    for (const Strip *strip = touching.first; strip != touching.end; strip++)
        if (rows_touch(strip->some, &area))
            paint_edge(&area, strip);
    return end;
}

INLINE void paint_solid_walls(const PaintArea *area, const Layout *layout)
{
    if (!rows_touch(layout->layers[0].some, area)) {
        paint_planes(area, layout, (Columns){area->left, area->right});
        return;
    }
    for (Strips left = strips_on(area, &layout->layers[0]); left.first != left.end;) {
        left.first = paint_full_strips(*area, left);
        if (left.first != left.end)
            left.first = paint_gap(*area, layout, left);
    }
}

OUTLINE void paint_see_through_walls(const PaintArea *area, const Layer *layer)
{
    Strips strips = rows_touch(layer->some, area) ? strips_on(area, layer) : (Strips){0};
    for (const Strip *strip = strips.first; strip != strips.end; strip++)
        if (rows_touch(strip->some, area))
            paint_strip(area, strip, rows_on(area, strip->some), PAINT_CUT_OUT);
}
