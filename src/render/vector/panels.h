// Paints a band of a collage: its planes, its panels, and then sprites and veils from back to
// front.
#pragma once

#include "render/vector/patches.h"
#include "render/vector/pieces.h"
#include "render/vector/planes.h"
#include "render/vector/tracts.h"

// ---- Panels, whose pictures repeat --------------------------------------------------------------

// Where each lane is in its picture at a row, without the whole repeats.
INLINE Ints place_in_picture(const Panel *panel, Ints row, int period)
{
    enum { FAR = 1 << 16 }; // keeps the sum positive, so that cutting it rounds it
    const Strip *strip = &panel->strip;
    Ints step = (Ints)vec_load(strip->step);
    Vec at = vec_load(strip->origin) + (Vec)step * (Vec)row;
    if (!(period & (period - 1)))
        return (Ints)at & (period - 1);
    Floats laps =
        (Floats)vec_load(panel->laps) + floats_from(row) * floats_from(step) * (1 / (float)period);
    Ints rest = (Ints)(at - (Vec)(__builtin_convertvector(laps + (FAR + 0.5F), Ints) - FAR) *
                                (uint32_t)period);
    return rest + ((rest < 0) & period);
}

// Rows in which no lane's picture starts again go to the usual brush.
INLINE void paint_panel(const PaintArea *area, const Panel *panel, Rows rows, Paint paint)
{
    const Strip *strip = &panel->strip;
    Brush brush = brush_new(area, strip, rows.top);
    int count = rows.end - rows.top, period = strip->image->height << strip->shift;
    Ints first = (Ints)vec_of(rows.top), last = (Ints)vec_of(rows.end - 1);
    if (paint == PAINT_ALL)
        prefetch_band(area, strip->x);
    if (paint != PAINT_ALL && strip->run > 1) {
        first = vec_min(vec_max(first, (Ints)vec_load(strip->top)), last);
        last = vec_min(last, (Ints)vec_load(strip->end) - 1);
    }
    brush.at = (Vec)place_in_picture(panel, first, period) - (Vec)(first - rows.top) * brush.step;
    if (strip->run == INT_MAX ||
        (strip->run > 1 &&
         !vec_any((Vec)((last >= first) &
                        (brush.at + (Vec)(last - rows.top) * brush.step >= (uint32_t)period))))) {
        brush_paint(&brush, strip->run, count, paint);
        return;
    }
    for (; count > 0; count--) {
        pen_put(&brush.pen, brush_texels(&brush, paint), paint);
        brush.at -= (Vec)((Ints)brush.at >= period) & (uint32_t)period;
    }
}

OUTLINE void paint_panel_edge(const PaintArea *area, const Layout *layout, const Panel *panel)
{
    const Strip *strip = &panel->strip;
    Rows rows = rows_on(area, strip->some);
    if (panel->is_sky)
        paint_sky_strip(layout, strip->x, pen_for_strip(area, strip, rows.top), rows, PAINT_EDGE);
    else
        paint_panel(area, panel, rows, PAINT_EDGE);
}

OUTLINE void paint_panels(PaintArea area, const Layout *layout, int veil)
{
    const Collage *collage = layout->collage;
    const int *starts = &collage->panels_by_band.starts.items[area.top / BAND];
    Rows band = {area.top, area.top + BAND}; // a known height, so that the loops unroll
    for (int i = starts[0], end = starts[1]; i < end; i++) {
        const Panel *panel = &collage->panels.items[collage->panels_by_band.entries.items[i]];
        const Strip *strip = &panel->strip;
        if (panel->veil != veil || strip->x < area.left || strip->x >= area.right)
            continue;
        if (veil)
            paint_panel(&area, panel, rows_on(&area, strip->some), PAINT_CUT_OUT);
        else if (!rows_hold(strip->all, band))
            paint_panel_edge(&area, layout, panel);
        else if (panel->is_sky)
            paint_open_sky(area, layout, (Columns){strip->x, strip->x + LANES});
        else
            paint_panel(&area, panel, band, PAINT_ALL);
    }
}

// ---- Sprites ------------------------------------------------------------------------------------

// For each lane a bit for each of its rows, counted from `rows.top` and from the top bit down.
INLINE Vec bits_of_rows(Ints top, Ints end, Rows rows)
{
    Vec first = (Vec)vec_clamp(top - rows.top, 0, BAND),
        past = (Vec)vec_clamp(end - rows.top, 0, BAND);
    return (vec_of(UINT32_MAX) >> first) & ~(vec_of(UINT32_MAX) >> past);
}

INLINE bool rows_overlap(Rows a, Rows b)
{
    return a.top < b.end && b.top < a.end;
}

// The rows of a tract that are nearer than a sprite.
INLINE Intervals rows_in_front(const Collage *collage, const Tract *tract, float scale)
{
    float z = collage->planes.items[tract->plane].level.z;
    Ints top = (Ints)vec_load(tract->top), end = (Ints)vec_load(tract->end);
    Ints row = (Ints)vec_of(row_of(collage->view, z, scale));
    return collage->view->eye_z >= z ? (Intervals){vec_max(top, row), end}
                                     : (Intervals){top, vec_min(end, row)};
}

// The rows of a group in which something at a depth is behind so many veils, and behind nothing
// else. There are at most BAND of them.
INLINE Vec rows_showing(const Collage *collage, int x, Rows rows, float depth, int veils)
{
    const Group *group = &collage->groups.items[x / LANES];
    Vec hidden = {0}, behind = vec_of(veils ? 0 : UINT32_MAX);
    for (int i = group[0].panel; i < group[1].panel; i++) {
        const Panel *panel = &collage->panels.items[i];
        if (!rows_overlap(panel->strip.some, rows) || panel->is_sky)
            continue;
        Vec bits =
            bits_of_rows((Ints)vec_load(panel->strip.top), (Ints)vec_load(panel->strip.end), rows) &
            (Vec)((Floats)vec_load(panel->depths) < depth);
        hidden |= !panel->veil || panel->veil == veils + 1 ? bits : vec_of(0);
        behind |= panel->veil == veils ? bits : vec_of(0);
    }
    for (int i = group[0].tract; i < group[1].tract; i++) {
        const Tract *tract = &collage->tracts.items[i];
        if (!rows_overlap(tract->some, rows))
            continue;
        int veil = collage->planes.items[tract->plane].veil;
        Intervals near = rows_in_front(collage, tract, collage->view->focal_y / depth);
        Vec bits = bits_of_rows(near.top, near.end, rows);
        hidden |= !veil || veil == veils + 1 ? bits : vec_of(0);
        behind |= veil == veils ? bits : vec_of(0);
    }
    return behind & ~hidden & ~(UINT32_MAX >> (rows.end - rows.top));
}

// Whether anything in the rows of a patch may be further away than it is.
INLINE bool may_show(const Collage *collage, const Patch *patch)
{
    Rows rows = {patch->rows.first, patch->rows.end};
    const Group *first = &collage->groups.items[patch->columns.first / LANES];
    const Group *end = &collage->groups.items[(patch->columns.end - 1) / LANES + 1];
    for (int i = first->panel; i < end->panel; i++) {
        const Panel *panel = &collage->panels.items[i];
        if (rows_overlap(panel->strip.some, rows) &&
            (panel->is_sky || vec_any((Vec)((Floats)vec_load(panel->depths) >= patch->depth))))
            return true;
    }
    for (int i = first->tract; i < end->tract; i++) {
        const Tract *tract = &collage->tracts.items[i];
        float z = collage->planes.items[tract->plane].level.z;
        int row = row_of(collage->view, z, collage->view->focal_y / patch->depth);
        Rows beyond = collage->view->eye_z >= z ? (Rows){rows.top, min_int(row, rows.end)}
                                                : (Rows){max_int(row, rows.top), rows.end};
        if (beyond.top < beyond.end && rows_overlap(tract->some, beyond))
            return true;
    }
    return false;
}

OUTLINE void drop_hidden_patches(const Collage *collage, Patches *patches)
{
    int count = 0;
    FOR_EACH (const Patch, patch, *patches) {
        if (patch->depth == 0 || may_show(collage, patch))
            patches->items[count++] = *patch;
    }
    patches->count = count;
}

OUTLINE void paint_sprite(PaintArea area, const Collage *collage, const Patch *patch, int veils)
{
    Columns within = {max_int(patch->columns.first & -LANES, area.left),
                      min_int(patch->columns.end, area.right)};
    while (within.left < within.right && collage->groups.items[within.left / LANES].veils < veils)
        within.left += LANES;
    if (within.left >= within.right)
        return;
    TexelList list;
    list_start(&list, patch, &area, within);
    Columns columns = list.columns;
    for (int x = columns.left & -LANES; x < columns.right; x += LANES) {
        if (collage->groups.items[x / LANES].veils < veils)
            continue;
        Vec shows = patch->depth > 0 ? rows_showing(collage, x, list.rows, patch->depth, veils)
                                     : vec_of(UINT32_MAX);
        shows &= lanes_between(x, columns.left, columns.right);
        if (vec_any((Vec)(shows != 0)))
            paint_group(&list, &area, x, shows);
    }
    prefetch_blocks(&list);
}

// ---- The band -----------------------------------------------------------------------------------

OUTLINE void paint_collage(const PaintArea *area, const Layout *layout)
{
    const Collage *collage = layout->collage;
    paint_tracts(area, collage, 0);
    paint_panels(*area, layout, 0);
    for (int veils = collage->veils_by_band.items[area->top / BAND]; veils >= 0; veils--) {
        FOR_EACH (const Patch, patch, layout->patches) {
            if (patch_touches(patch, area) && (patch->depth > 0 || !veils))
                paint_sprite(*area, collage, patch, veils);
        }
        if (veils) {
            paint_tracts(area, collage, veils);
            paint_panels(*area, layout, veils);
        }
    }
}
