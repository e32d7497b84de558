// Adds pieces to a collage: the vector form of upright_slice, which it follows operation for
// operation. Pieces that fit together are joined, so that there are fewer edges to paint.
#pragma once

#include "render/heights/paint.h"
#include "render/vector/collage.h"
#include "render/vector/slices.h"

// For each lane, from `top` to before `end`.
typedef struct {
    Ints top, end;
} Intervals;

// The group of columns that is being laid out.
typedef struct {
    Collage *collage;
    const View *view;
    int x;
    Group start;
    Points rays;
} Canvas;

INLINE Ints open_lanes(Intervals rows)
{
    return rows.top < rows.end;
}

INLINE Intervals only_in(Intervals rows, Ints lanes)
{
    return (Intervals){rows.top & lanes, rows.end & lanes};
}

// The rows that some lane has, of which there is at least one.
INLINE Rows rows_of_some(Intervals rows)
{
    Ints open = open_lanes(rows);
    return (Rows){vec_least(rows.top | (~open & INT_MAX)), vec_greatest(rows.end & open)};
}

// Near enough that painting both at once wastes little.
INLINE bool rows_are_near(Rows a, Rows b)
{
    return a.top <= b.end + BAND / 2 && b.top <= a.end + BAND / 2;
}

// ---- Panels -------------------------------------------------------------------------------------

// One of the group's that has these lanes free, or else a new one. It is given the rows.
INLINE Panel *panel_for(Canvas *canvas, const Image *image, int veil, Intervals rows)
{
    Collage *collage = canvas->collage;
    Vec open = (Vec)open_lanes(rows);
    unsigned lanes = vec_bits(open);
    Rows some = rows_of_some(rows);
    for (int i = collage->panels.count - 1; lanes != (1U << LANES) - 1 && i >= canvas->start.panel;
         i--) {
        Panel *panel = &collage->panels.items[i];
        if (panel->lanes & lanes || panel->strip.image != image || panel->veil != veil ||
            !rows_are_near(panel->strip.some, some))
            continue;
        panel->lanes |= lanes;
        panel->strip.some = rows_joined(panel->strip.some, some);
        store_lanes(panel->strip.top, (Vec)rows.top, open);
        store_lanes(panel->strip.end, (Vec)rows.end, open);
        return panel;
    }
    Panel *panel = collage->panels.count < collage->panels.capacity
                       ? &collage->panels.items[collage->panels.count++]
                       : LIST_ADD(collage->arena, collage->panels);
    if (!panel)
        return NULL;
    panel->lanes = lanes;
    panel->veil = veil;
    panel->is_sky = !image;
    panel->strip.x = canvas->x;
    panel->strip.some = some;
    panel->strip.image = image;
    vec_store(panel->strip.top, (Vec)rows.top & open);
    vec_store(panel->strip.end, (Vec)rows.end & open);
    return panel;
}

// A new panel has whatever an earlier frame left in its other lanes, which are cleared here.
INLINE void put_lanes(void *to, Vec values, Vec lanes, bool is_new)
{
    vec_store(to, is_new ? values & lanes : vec_choose(lanes, values, vec_load(to)));
}

OUTLINE void add_sky_piece(Canvas *canvas, Intervals rows)
{
    panel_for(canvas, NULL, 0, rows);
}

INLINE Floats fractions_of(Floats values)
{
    values = floats_clamp(values, 0, FARTHEST);
    return values - floats_from(__builtin_convertvector(values, Ints));
}

INLINE void add_panel(Canvas *canvas, Intervals rows, const Upright *upright, const Image *image,
                      const Hits *hits, int veil)
{
    const View *view = canvas->view;
    Panel *panel = panel_for(canvas, image, veil, rows);
    if (!panel)
        return;
    Strip *strip = &panel->strip;
    Vec lanes = (Vec)open_lanes(rows);
    bool is_new = panel->lanes == vec_bits(lanes);
    strip->shift = ramp_shift(image->height);

    Floats edge = view->horizon + (view->eye_z - upright->high) * (view->focal_y / hits->depth);
    Ints first = floats_to_ints(edge + 0.5F, 0, (float)view->frame.height);
    Floats pitch = hits->depth * (STRETCH / view->focal_y);
    Floats start = fractions_of(upright->phase + (floats_from(first) + 0.5F - edge) * pitch);
    float period = (float)(image->height << strip->shift);
    pitch = fractions_of(pitch);
    Vec step = (Vec) __builtin_convertvector(pitch * period, Ints);
    put_lanes(strip->origin,
              (Vec) __builtin_convertvector(start * period, Ints) - (Vec)first * step, lanes,
              is_new);
    put_lanes(strip->step, step, lanes, is_new);
    put_lanes(panel->laps, (Vec)(start - floats_from(first) * pitch), lanes, is_new);
    put_lanes(panel->depths, (Vec)hits->depth, lanes, is_new);

    float width = (float)image->width;
    put_lanes(strip->offset, (Vec)(floats_to_ints(hits->u * width, 0, width - 1) * image->stride),
              lanes, is_new);

    Vec clear = shares_from(1 - hits->depth * view->scene->fog_density);
    Gains gains = gains_dim(
        upright->glows ? gains_of(FULL_LIGHT)
                       : wall_lights(view, canvas->rays, *hits, upright->light, upright->dim),
        clear);
    put_lanes(strip->blue_red, gains.blue_red, lanes, is_new);
    put_lanes(strip->green, gains.green, lanes, is_new);
    put_lanes(strip->haze, vec_haze(view->scene->fog, clear), lanes, is_new);
}

OUTLINE void add_upright(Canvas *canvas, Intervals rows, const Upright *upright, const Hits *hits,
                         int veil)
{
    Ints left = open_lanes(rows);
    for (const Image *image = upright->image; vec_any((Vec)left);) {
        Ints lanes =
            take_detail(canvas->view, &image, upright->is_see_through, canvas->rays, hits, &left);
        add_panel(canvas, only_in(rows, lanes), upright, image, hits, veil);
    }
}

// ---- Tracts -------------------------------------------------------------------------------------

// Adds rows to a tract, if in each lane they touch its own or one of the two has none.
INLINE bool extend_tract(Tract *tract, Intervals rows, Rows some)
{
    Intervals own = {(Ints)vec_load(tract->top), (Ints)vec_load(tract->end)};
    Ints has_own = open_lanes(own), has_new = open_lanes(rows);
    if (vec_any((Vec)(has_own & has_new & (rows.end != own.top) & (rows.top != own.end))) ||
        !rows_are_near(tract->some, some))
        return false;
    vec_store(tract->top,
              (Vec)ints_choose(has_new & (~has_own | (rows.top < own.top)), rows.top, own.top));
    vec_store(tract->end,
              (Vec)ints_choose(has_new & (~has_own | (rows.end > own.end)), rows.end, own.end));
    tract->some = rows_joined(tract->some, some);
    return true;
}

OUTLINE void add_tract(Canvas *canvas, Intervals rows, const Level *level, int veil)
{
    Collage *collage = canvas->collage;
    int number = collage_plane(collage, level, veil);
    if (number < 0)
        return;
    Plane *plane = &collage->planes.items[number];
    Rows some = rows_of_some(rows);
    if (plane->last >= canvas->start.tract &&
        extend_tract(&collage->tracts.items[plane->last], rows, some))
        return;
    Tract *tract = collage->tracts.count < collage->tracts.capacity
                       ? &collage->tracts.items[collage->tracts.count++]
                       : LIST_ADD(collage->arena, collage->tracts);
    if (!tract)
        return;
    tract->x = canvas->x;
    tract->plane = number;
    tract->some = some;
    tract->next = -1;
    vec_store(tract->top, (Vec)(rows.top & open_lanes(rows)));
    vec_store(tract->end, (Vec)(rows.end & open_lanes(rows)));
    *(plane->last < 0 ? &plane->first : &collage->tracts.items[plane->last].next) =
        collage->tracts.count - 1;
    plane->last = collage->tracts.count - 1;
}

// ---- A finished group ---------------------------------------------------------------------------

INLINE Rows rows_of_all(const int32_t *top, const int32_t *end)
{
    return (Rows){vec_greatest((Ints)vec_load(top)), vec_least((Ints)vec_load(end))};
}

INLINE void finish_group(Canvas *canvas)
{
    Collage *collage = canvas->collage;
    for (int i = canvas->start.panel; i < collage->panels.count; i++) {
        Panel *panel = &collage->panels.items[i];
        Strip *strip = &panel->strip;
        strip->all = rows_of_all(strip->top, strip->end);
        if (panel->is_sky)
            continue;
        strip->run = strip_run(strip, vec_greatest((Ints)vec_load(strip->step)));
        strip->shaded = strip_is_shaded(strip);
        canvas->start.veils = max_int(canvas->start.veils, panel->veil);
    }
    for (int i = canvas->start.tract; i < collage->tracts.count; i++) {
        Tract *tract = &collage->tracts.items[i];
        tract->all = rows_of_all(tract->top, tract->end);
        canvas->start.veils =
            max_int(canvas->start.veils, collage->planes.items[tract->plane].veil);
    }
    collage->groups.items[collage->groups.count++] = canvas->start;
}
