// Paints what walls leave of the floor, the ceiling and the sky.
#pragma once

#include "render/vector/skies.h"
#include "render/vector/spans.h"

// The first column after x that sees another tile along an axis, or `limit`.
INLINE int next_crossing(RowAxis axis, int x, int limit)
{
    int64_t at = axis_at(axis, x);
    uint32_t way = (uint32_t)(axis.step < 0 ? at : ~at) & ROW_FRACTION;
    return axis.step && x < limit ? min_int(x + 1 + (int)(way / abs(axis.step)), limit) : limit;
}

#define NO_COLUMNS ((Columns){INT_MAX, 0})

// Widens columns to take in others, in whole groups.
INLINE void columns_add(Columns *columns, int left, int right)
{
    columns->left = min_int(columns->left, left & -LANES);
    columns->right = max_int(columns->right, (right + LANES - 1) & -LANES);
}

enum { MOST_SEGMENTS = 64 };

// The segments of a row that will make its next span.
typedef struct {
    Segment segments[MOST_SEGMENTS + 1];
    int count;
} Gathering;

INLINE bool fits_in(const Gathering *gathering, const Image *image)
{
    const Image *first = gathering->segments->image;
    return gathering->count < MOST_SEGMENTS && image && first && image->width == first->width &&
           image->height == first->height;
}

// Paints them up to `right`, and may spill over to the end of a vector.
OUTLINE void paint_gathered(const PaintArea *area, const Scene *scene, const Row *row, int y,
                            Gathering *gathering, int right, Columns *holes)
{
    Segment *segments = gathering->segments;
    int left = segments->left;
    Columns groups = NO_COLUMNS;
    columns_add(&groups, left, right);
    if (!segments->image)
        columns_add(holes, left, right);
    segments[gathering->count].left = INT_MAX;
    gathering->count = 0;
    Color *pixels = area_at(area, groups.left, y);
    Vec before = groups.left < left ? vec_load(pixels) : vec_of(0);
    paint_span(
        (Span){scene, row, 0, segments, groups.left, groups.right, pixels, 4 * (int)area->stride});
    if (groups.left < left)
        vec_store(pixels, vec_choose(vec_ramp(groups.left - left, 1), before, vec_load(pixels)));
}

// Follows a row from tile to tile, and notes where it leaves holes for the sky.
OUTLINE void paint_row(const PaintArea *area, const Layout *layout, const Row *row, int y,
                       Columns columns, Columns *holes)
{
    const Scene *scene = layout->view->scene;
    int right = columns.right;
    bool even = row->is_floor ? layout->one_floor : layout->one_ceiling;
    int cross_x = even ? right : columns.left, cross_y = cross_x;
    Gathering gathering;
    gathering.count = 0;
    const Image *last = NULL;
    for (int x = columns.left; x < right; x = min_int(cross_x, cross_y)) {
        const Image *image = row_image(scene, row, x);
        if (image != last || x == columns.left) {
            const Image *shown = image ? row_detail(row, image) : NULL;
            if (gathering.count && !fits_in(&gathering, shown))
                paint_gathered(area, scene, row, y, &gathering, x, holes);
            gathering.segments[gathering.count++] = (Segment){shown, x};
            last = image;
        }
        if (x == cross_x)
            cross_x = next_crossing(row->x, x, right);
        if (x == cross_y)
            cross_y = next_crossing(row->y, x, right);
    }
    paint_gathered(area, scene, row, y, &gathering, right, holes);
}

OUTLINE void paint_sky(PaintArea area, const Layout *layout, Columns holes)
{
    Rows band = {area.top, area.top + BAND}; // a known height, so that the loops unroll
    for (int x = holes.left; x < holes.right; x += LANES) {
        Pen pen = pen_at(&area, x, area.top);
        if (area.end < band.end)
            paint_sky_strip(layout, x, pen, (Rows){area.top, area.end}, PAINT_BEHIND);
        else if (!rows_hold(layout->cover[x / LANES], band))
            paint_sky_strip(layout, x, pen, band, PAINT_BEHIND);
    }
}

// For a band that has nothing but sky behind its walls.
OUTLINE void paint_open_sky(PaintArea area, const Layout *layout, Columns gap)
{
    for (int x = gap.left; x < gap.right; x += LANES) {
        prefetch_band(&area, x);
        paint_sky_strip(layout, x, pen_at(&area, x, area.top), (Rows){area.top, area.top + BAND},
                        PAINT_ALL);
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

// For each of the band's rows, the first group from `x` on that walls do not hide; or else `end`.
INLINE void find_open_groups(const PaintArea *area, const Layout *layout, int x, int end, int way,
                             int *groups)
{
    unsigned left = row_bits(area, (Rows){area->top, area->end});
    for (; left; x += way) {
        unsigned open = x == end ? left : left & ~row_bits(area, layout->cover[x / LANES]);
        for (left &= ~open; open; open &= open - 1)
            groups[__builtin_ctz(open)] = x;
    }
}

// Leaves out the ends of each row that walls will hide.
OUTLINE void paint_rows(const PaintArea *area, const Layout *layout, Columns gap)
{
    int firsts[BAND], lasts[BAND], count = area->end - area->top;
    find_open_groups(area, layout, gap.left, gap.right, LANES, firsts);
    find_open_groups(area, layout, gap.right - LANES, gap.left - LANES, -LANES, lasts);
    Row rows[BAND]; // all at once, so that their divisions overlap
    for (int i = 0; i < count; i++)
        rows[i] = row_new(layout->view, area->top + i);
    Columns holes = NO_COLUMNS;
    for (int i = 0; i < count; i++) {
        if (firsts[i] <= lasts[i])
            paint_row(area, layout, &rows[i], area->top + i, (Columns){firsts[i], lasts[i] + LANES},
                      &holes);
    }
    paint_sky(*area, layout, holes);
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
