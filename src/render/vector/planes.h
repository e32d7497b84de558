// Paints what walls leave of the floor, the ceiling and the sky.
#pragma once

#include "render/sky.h"
#include "render/vector/brush.h"
#include "render/vector/lighting.h"
#include "render/vector/spans.h"

// The first column after x that sees another tile along an axis, or `limit`.
INLINE int next_crossing(RowAxis axis, int x, int limit)
{
    int64_t at = axis_at(axis, x);
    uint32_t way = (uint32_t)(axis.step < 0 ? at : ~at) & ROW_FRACTION;
    return axis.step && x < limit ? min_int(x + 1 + (int)(way / abs(axis.step)), limit) : limit;
}

// Paints the columns from `left` to before `right`, and may spill over to the end of a vector.
INLINE void paint_stretch(Span *span, const Row *row, Color *pixels, int left, int right)
{
    int start = left & -LANES;
    span->x = (RowAxis){axis_at(row->x, start), row->x.step};
    span->y = (RowAxis){axis_at(row->y, start), row->y.step};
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

#define NO_COLUMNS ((Columns){INT_MAX, 0})

// Widens columns to take in others, in whole groups.
INLINE void columns_add(Columns *columns, int left, int right)
{
    columns->left = min_int(columns->left, left & -LANES);
    columns->right = max_int(columns->right, (right + LANES - 1) & -LANES);
}

// Follows a row from tile to tile, with a span for each change of image, and notes where it leaves
// holes for the sky.
OUTLINE void paint_row(const PaintArea *area, const Layout *layout, int y, Columns columns,
                       Columns *holes)
{
    const Scene *scene = layout->view->scene;
    Row row = row_new(layout->view, y);
    Shade shade = scene->light ? (Shade){FULL_LIGHT} : shade_fogged(scene, FULL_LIGHT, row.depth);
    int start = columns.left, right = columns.right;
    Span span = {shades_of(shade), row_image(scene, &row, start), .ahead = 4 * (int)area->stride};
    bool even = row.is_floor ? layout->one_floor : layout->one_ceiling;
    int cross_x = even ? right : next_crossing(row.x, start, right);
    int cross_y = even ? right : next_crossing(row.y, start, right);
    Columns painted = NO_COLUMNS;
    while (start < right) {
        int x = min_int(cross_x, cross_y);
        const Image *next = x < right ? row_image(scene, &row, x) : NULL;
        if (x == right || next != span.image) {
            paint_stretch(&span, &row, area_at(area, start, y), start, x);
            columns_add(span.image ? &painted : holes, start, x);
            span.image = next;
            start = x;
        }
        if (x == cross_x)
            cross_x = next_crossing(row.x, x, right);
        if (x == cross_y)
            cross_y = next_crossing(row.y, x, right);
    }
    if (scene->light && painted.right)
        light_row(scene, 0, &row, area_at(area, painted.left, y), painted.left, painted.right);
}

// A sky is too large for the cache, and has more columns than the processor can follow by itself.
INLINE void paint_sky_strip(const PaintArea *area, const Strip *strip, Rows rows, Paint paint)
{
    Ints below = (Ints)(vec_load(strip->origin) + vec_load(strip->step) * (uint32_t)rows.end);
    Ints ahead = (Ints)vec_load(strip->offset) + (below >> SKY_SHIFT) + LINE;
    UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        prefetch_far(strip->image.pixels, ahead[lane]);
    paint_strip(area, strip, rows, paint);
}

OUTLINE void paint_sky(PaintArea area, const Layout *layout, Columns holes)
{
    for (int x = holes.left; x < holes.right; x += LANES)
        paint_sky_strip(&area, &layout->sky.strips.items[x / LANES], (Rows){area.top, area.end},
                        PAINT_BEHIND);
}

// For a band that has nothing but sky behind its walls.
OUTLINE void paint_open_sky(PaintArea area, const Layout *layout, Columns gap)
{
    for (int x = gap.left; x < gap.right; x += LANES)
        paint_sky_strip(&area, &layout->sky.strips.items[x / LANES],
                        (Rows){area.top, area.top + BAND}, PAINT_ALL);
}

// With no sky, the fog's colour shows.
INLINE void paint_fog(const PaintArea *area, Color fog, Columns holes)
{
    for (int y = area->top; y < area->end; y++) {
        for (int x = holes.left; x < holes.right; x += LANES) {
            Vec pixels = vec_load(area_at(area, x, y));
            vec_store(area_at(area, x, y), vec_choose(pixels, pixels, vec_of(fog | OPAQUE)));
        }
    }
}

// Down the band, as walls go: so many rows at once keep the memory busier than one does.
OUTLINE void paint_plain(PaintArea area, Color color, Columns gap)
{
    for (int x = gap.left; x < gap.right; x += LANES) {
        Color *pixels = area_at(&area, x, area.top);
        prefetch_band(&area, x);
        UNROLLED
        for (int i = 0; i < BAND; i++, pixels += area.stride)
            vec_store(pixels, vec_of(color));
    }
}

// Leaves out the ends of each row that walls will hide.
OUTLINE void paint_rows(const PaintArea *area, const Layout *layout, Columns gap)
{
    Columns holes = NO_COLUMNS;
    for (int y = area->top; y < area->end; y++) {
        int first = gap.left / LANES, end = gap.right / LANES;
        while (first < end && rows_hold(layout->cover[first], (Rows){y, y + 1}))
            first++;
        while (first < end && rows_hold(layout->cover[end - 1], (Rows){y, y + 1}))
            end--;
        if (first < end)
            paint_row(area, layout, y, (Columns){first * LANES, end * LANES}, &holes);
    }
    if (layout->has_sky)
        paint_sky(*area, layout, holes);
    else
        paint_fog(area, layout->view->scene->fog, holes);
}

// Paints whole groups of columns.
INLINE void paint_planes(const PaintArea *area, const Layout *layout, Columns gap)
{
    bool whole = area->end == area->top + BAND;
    bool above = whole && (float)area->end <= layout->view->horizon;
    bool below = whole && (float)area->top >= layout->view->horizon;
    Color plain = above ? layout->plain_ceiling : below ? layout->plain_floor : 0;
    if (plain)
        paint_plain(*area, plain, gap);
    else if (above && layout->is_roofless)
        paint_open_sky(*area, layout, gap);
    else
        paint_rows(area, layout, gap);
}
