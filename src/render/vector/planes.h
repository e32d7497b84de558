// Paints what walls leave of the floor, the ceiling and the sky.
#pragma once

#include "render/vector/lighting.h"
#include "render/vector/spans.h"
#include "render/vector/strips.h"

// The first column after x that sees another tile along an axis, or `limit`.
INLINE int next_crossing(Axis axis, int x, int limit)
{
    int64_t at = axis_at(axis, x);
    uint32_t way = (uint32_t)(axis.step < 0 ? at : ~at) & ROW_FRACTION;
    return axis.step && x < limit ? min_int(x + 1 + (int)(way / abs(axis.step)), limit) : limit;
}

// Paints the columns from `left` to before `right`, and may spill over to the end of a vector.
INLINE void paint_stretch(Span *span, const Row *row, Color *pixels, int left, int right)
{
    int start = left & -LANES;
    span->x.origin = axis_at(row->x, start);
    span->y.origin = axis_at(row->y, start);
    span->pixels = pixels - (left - start);
    span->count = right - start;
    if (start == left) {
        paint_span(span);
        return;
    }
    Vec before = vec_load(span->pixels);
    paint_span(span);
    vec_store(span->pixels, vec_choose(vec_ramp(start - left, 1), before, vec_load(span->pixels)));
}

// Follows a row from tile to tile, a span for each change of image. True if it left holes.
OUTLINE bool paint_row(const Layout *layout, Color *pixels, int y, int left, int right)
{
    const Scene *scene = layout->view->scene;
    Row row = row_new(layout->view, y);
    Shade shade = scene->light ? (Shade){FULL_LIGHT} : shade_fogged(scene, FULL_LIGHT, row.depth);
    Span span = {shades_of(shade), row_image(scene, &row, left), row.x, row.y};
    bool even = row.is_floor ? layout->one_floor : layout->one_ceiling;
    int cross_x = even ? right : next_crossing(row.x, left, right);
    int cross_y = even ? right : next_crossing(row.y, left, right);
    bool holes = false, surfaces = false;
    for (int start = left; start < right;) {
        int x = min_int(cross_x, cross_y);
        const Image *next = x < right ? row_image(scene, &row, x) : NULL;
        if (x == right || next != span.image) {
            paint_stretch(&span, &row, pixels + (start - left), start, x);
            holes |= !span.image;
            surfaces |= span.image != NULL;
            span.image = next;
            start = x;
        }
        if (x == cross_x)
            cross_x = next_crossing(row.x, x, right);
        if (x == cross_y)
            cross_y = next_crossing(row.y, x, right);
    }
    if (scene->light && surfaces)
        light_row(scene, &row, pixels, left, right);
    return holes;
}

INLINE void paint_sky(const Canvas *canvas, const Layout *layout, int first, int end)
{
    Vec fog = vec_of(layout->view->scene->fog | OPAQUE);
    for (int group = first; group < end; group++) {
        if (layout->sky.strips.count) {
            paint_behind(canvas, &layout->sky.strips.items[group]);
            continue;
        }
        for (int y = canvas->top; y < canvas->end; y++) {
            Color *pixels = canvas_at(canvas, group * LANES, y);
            vec_store(pixels, vec_choose(vec_load(pixels), vec_load(pixels), fog));
        }
    }
}

INLINE bool rows_hold(Rows rows, int top, int end)
{
    return rows.top <= top && rows.end >= end;
}

// Paints the groups from `first` to before `end`, but for the hidden ends of each row.
OUTLINE void paint_planes(const Canvas *canvas, const Layout *layout, int first, int end)
{
    bool holes = false;
    for (int y = canvas->top; y < canvas->end; y++) {
        int left = first, right = end;
        while (left < right && rows_hold(layout->cover[left], y, y + 1))
            left++;
        while (left < right && rows_hold(layout->cover[right - 1], y, y + 1))
            right--;
        if (left < right)
            holes |= paint_row(layout, canvas_at(canvas, left * LANES, y), y, left * LANES,
                               right * LANES);
    }
    if (holes)
        paint_sky(canvas, layout, first, end);
}
