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

enum { MOST_SEGMENTS = 64, MOST_GROUPS = 1024 };

// The rows of a band between two walls that fill it. They are painted from the top.
typedef struct {
    const PaintArea *area;
    const Layout *layout;
    int left;
    uint64_t has_sky[MOST_GROUPS / 64]; // a bit for each group that has it in all the rows to come
} Gap;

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

// Paints the sky from a row to the end of the band, in the groups that have none yet. Later rows
// paint over it as they need.
OUTLINE void open_to_the_sky(Gap *gap, int y, Columns groups)
{
    PaintArea area = *gap->area;
    int first = (groups.left - gap->left) / LANES, end = (groups.right - gap->left) / LANES;
    for (int word = first / 64; word * 64 < end; word++) {
        uint64_t wanted = UINT64_MAX << max_int(first - word * 64, 0) &
                          UINT64_MAX >> max_int(word * 64 + 64 - end, 0);
        for (uint64_t bits = wanted & ~gap->has_sky[word]; bits; bits &= bits - 1) {
            int x = gap->left + (word * 64 + __builtin_ctzll(bits)) * LANES;
            if (area.end - y == BAND) // a known height, so that the loops unroll
                paint_sky_strip(gap->layout, x, pen_at(&area, x, y), (Rows){y, y + BAND},
                                PAINT_ALL);
            else
                paint_sky_strip(gap->layout, x, pen_at(&area, x, y), (Rows){y, area.end},
                                PAINT_ALL);
        }
        gap->has_sky[word] |= wanted;
    }
}

// Paints them up to `right`. That covers whole groups, so what lies beside them is put back.
OUTLINE void paint_gathered(Gap *gap, const Row *row, int y, Gathering *gathering, int right)
{
    Segment *segments = gathering->segments;
    int left = segments->left;
    Columns groups = {left & -LANES, (right + LANES - 1) & -LANES};
    Color *first = area_at(gap->area, groups.left, y),
          *last = area_at(gap->area, groups.right - LANES, y);
    Vec before = groups.left < left ? vec_load(first) : vec_of(0);
    Vec after = groups.right > right ? vec_load(last) : vec_of(0);
    segments[gathering->count].left = INT_MAX;
    gathering->count = 0;
    if (segments->image)
        paint_span((Span){gap->layout->view->scene, row, 0, segments, groups.left, groups.right,
                          first, 4 * (int)gap->area->stride});
    else
        open_to_the_sky(gap, y, groups);
    if (groups.left < left)
        vec_store(first, vec_choose(vec_ramp(groups.left - left, 1), before, vec_load(first)));
    if (groups.right > right && segments->image)
        vec_store(last,
                  vec_choose(vec_ramp(groups.right - LANES - right, 1), vec_load(last), after));
}

// Follows a row from tile to tile.
OUTLINE void paint_row(Gap *gap, const Row *row, int y, Columns columns)
{
    const Layout *layout = gap->layout;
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
                paint_gathered(gap, row, y, &gathering, x);
            gathering.segments[gathering.count++] = (Segment){shown, x};
            last = image;
        }
        if (x == cross_x)
            cross_x = next_crossing(row->x, x, right);
        if (x == cross_y)
            cross_y = next_crossing(row->y, x, right);
    }
    paint_gathered(gap, row, y, &gathering, right);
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
    Gap state = {area, layout, gap.left};
    for (int i = 0; i < count; i++) {
        if (firsts[i] <= lasts[i])
            paint_row(&state, &rows[i], area->top + i, (Columns){firsts[i], lasts[i] + LANES});
    }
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
        for (int x = gap.left; x < gap.right; x += MOST_GROUPS * LANES)
            paint_rows(area, layout, (Columns){x, min_int(x + MOST_GROUPS * LANES, gap.right)});
}
