// Paints a band's planes along its rows.
//
// A span covers whole groups, and so spills over the edge of its plane. The pixels that it would
// spoil are put aside first, and put back afterwards.
#pragma once

#include "render/vector/collage.h"
#include "render/vector/spans.h"

enum { MOST_KEPT = 256, VEIL_COLUMNS = 256 };

// One plane on its way across a band.
typedef struct {
    const PaintArea *area;
    const View *view;
    const Level *level;
    unsigned open;    // a bit for each row of the band that has a span under way
    int starts[BAND]; // where those began
    int right;        // how far they have got
    int kept_count;
    Color *kept_at[MOST_KEPT];
    Color kept[MOST_KEPT][LANES]; // solid only where they are to be put back
} Sweep;

INLINE void paint_level_span(const Sweep *sweep, const Row *row, Color *pixels, int left, int right)
{
    Segment segments[] = {{row_detail(row, sweep->level->image)}, {NULL, INT_MAX}};
    paint_span((Span){sweep->view->scene, row, sweep->level->light, segments, left, right, pixels,
                      4 * (int)sweep->area->stride});
}

// Water is painted aside, and then mixed with what is under it.
OUTLINE void paint_veil_span(const Sweep *sweep, const Row *row, Color *pixels, int left, int right)
{
    Shorts opacity = shares_of(vec_of(sweep->level->opacity));
    for (Color over[VEIL_COLUMNS]; left < right; left += VEIL_COLUMNS, pixels += VEIL_COLUMNS) {
        int count = min_int(right - left, VEIL_COLUMNS);
        paint_level_span(sweep, row, over, left, left + count);
        for (int i = 0; i < count; i += LANES) {
            Channels from = vec_widen(vec_load(pixels + i)), to = vec_widen(vec_load(over + i));
            vec_store(pixels + i, vec_narrow((Channels){vec_blend(from.low, to.low, opacity),
                                                        vec_blend(from.high, to.high, opacity)},
                                             vec_of(OPAQUE)));
        }
    }
}

OUTLINE void close_spans(Sweep *sweep, unsigned rows)
{
    const View *view = sweep->view;
    sweep->open &= ~rows;
    for (; rows; rows &= rows - 1) {
        int i = __builtin_ctz(rows), y = sweep->area->top + i, left = sweep->starts[i];
        Row row = row_on_plane(view, y, fabsf(view->eye_z - sweep->level->z));
        if (sweep->level->opacity)
            paint_veil_span(sweep, &row, area_at(sweep->area, left, y), left, sweep->right);
        else
            paint_level_span(sweep, &row, area_at(sweep->area, left, y), left, sweep->right);
    }
}

INLINE void finish_sweep(Sweep *sweep)
{
    close_spans(sweep, sweep->open);
    for (int i = 0; i < sweep->kept_count; i++) {
        Vec kept = vec_load(sweep->kept[i]);
        vec_store(sweep->kept_at[i], vec_choose(kept, kept, vec_load(sweep->kept_at[i])));
    }
    sweep->kept_count = 0;
}

// Puts aside what is none of these tracts', in some rows of their group.
INLINE void keep_edges(Sweep *sweep, const Tract *tracts, const int *entries, int count,
                       unsigned rows)
{
    for (; rows; rows &= rows - 1) {
        int y = sweep->area->top + __builtin_ctz(rows);
        Ints is_own = {0};
        for (int i = 0; i < count; i++)
            is_own |= ((Ints)vec_load(tracts[entries[i]].top) <= y) &
                      ((Ints)vec_load(tracts[entries[i]].end) > y);
        Color *pixels = sweep->kept_at[sweep->kept_count] =
            area_at(sweep->area, tracts[*entries].x, y);
        vec_store(sweep->kept[sweep->kept_count++], (vec_load(pixels) | TOP_BIT) & ~(Vec)is_own);
    }
}

// Takes the spans on through the group that all these tracts are in.
INLINE void sweep_group(Sweep *sweep, const Tract *tracts, const int *entries, int count)
{
    unsigned some = 0, all = 0;
    for (int i = 0; i < count; i++) {
        some |= row_bits(sweep->area, tracts[entries[i]].some);
        all |= row_bits(sweep->area, tracts[entries[i]].all);
    }
    int x = tracts[*entries].x;
    if (x != sweep->right || sweep->kept_count > MOST_KEPT - BAND)
        finish_sweep(sweep);
    if (sweep->open & ~some)
        close_spans(sweep, sweep->open & ~some);
    for (unsigned rows = some & ~sweep->open; rows; rows &= rows - 1)
        sweep->starts[__builtin_ctz(rows)] = x;
    sweep->open = some;
    sweep->right = x + LANES;
    keep_edges(sweep, tracts, entries, count, some & ~all);
}

OUTLINE void paint_tracts(const PaintArea *area, const Collage *collage, int veil)
{
    const Tract *tracts = collage->tracts.items;
    const int *starts = &collage->tracts_by_band.starts.items[area->top / BAND];
    const int *entry = collage->tracts_by_band.entries.items + starts[0],
              *end = entry + starts[1] - starts[0];
    Sweep sweep;
    sweep.area = area;
    sweep.view = collage->view;
    sweep.open = sweep.kept_count = sweep.right = 0;
    for (int plane = -1, count = 1; entry < end; entry += count) {
        const Tract *tract = &tracts[*entry];
        for (count = 1; entry + count < end && tracts[entry[count]].x == tract->x &&
                        tracts[entry[count]].plane == tract->plane;)
            count++;
        if (tract->x < area->left || tract->x >= area->right ||
            collage->planes.items[tract->plane].veil != veil)
            continue;
        if (tract->plane != plane) {
            finish_sweep(&sweep);
            sweep.level = &collage->planes.items[plane = tract->plane].level;
        }
        sweep_group(&sweep, tracts, entry, count);
    }
    finish_sweep(&sweep);
}
