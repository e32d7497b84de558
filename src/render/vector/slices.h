// Builds strips: the vector form of slice.h, which it follows operation for operation.
#pragma once

#include "render/slice.h"
#include "render/vector/brush.h"
#include "render/vector/skies.h"

typedef struct {
    Floats x, y;
} Points;

typedef struct {
    Floats depth, u;
    Points normal;
} Hits;

INLINE Points view_rays(const View *view, int x)
{
    Ints ray = (Ints)vec_ramp(x, 1);
    if (view->rays != view->frame.width)
        for (int lane = 0; lane < LANES; lane++)
            ray[lane] = view_ray_number(view, x + lane);
    Floats across = floats_from(2 * ray + 1 - view->rays) * view->spread / 2;
    return (Points){view->forward.x + view->right.x * across,
                    view->forward.y + view->right.y * across};
}

INLINE void put_hit(Hits *hits, int lane, Hit hit)
{
    hits->depth[lane] = hit.depth;
    hits->u[lane] = hit.u;
    hits->normal.x[lane] = hit.normal.x;
    hits->normal.y[lane] = hit.normal.y;
}

INLINE Hits column_hits(const Face *face, Points rays)
{
    Hits hits = {0};
    for (int lane = 0; lane < LANES; lane++)
        put_hit(&hits, lane, column_hit(face, (FloatPoint){rays.x[lane], rays.y[lane]}));
    return hits;
}

INLINE Floats magnitudes(Floats values)
{
    return (Floats)((Vec)values & ~TOP_BIT);
}

INLINE Floats inverses(Floats values)
{
    return 1 / floats_choose(magnitudes(values) > TINY, values, floats_of(TINY));
}

INLINE Hits plane_hits(const Face *face, Points rays)
{
    bool constant_x = side_dx(face->side);
    Floats towards = constant_x ? rays.x : rays.y, along = constant_x ? rays.y : rays.x;
    Floats depth = (constant_x ? face->origin.x : face->origin.y) * inverses(towards);
    Floats u = along * depth - (constant_x ? face->origin.y : face->origin.x);
    return (Hits){depth,
                  face->mirrored ? 1 - u : u,
                  {floats_of((float)side_dx(face->side)), floats_of((float)side_dy(face->side))}};
}

INLINE Vec shares_from(Floats fractions)
{
    return (Vec) __builtin_convertvector(floats_clamp(fractions, 0, 1) * (float)WHOLE, Ints);
}

INLINE Ints spot_coordinates(Floats tiles)
{
    Floats samples = floats_clamp(tiles, -FARTHEST, FARTHEST) * (float)LIGHT_SAMPLES - 0.5F;
    return __builtin_convertvector(samples * (float)(1 << SPOT_BITS), Ints);
}

INLINE Gains wall_lights(const View *view, Points rays, Hits hits, int layer, float dim)
{
    const Scene *scene = view->scene;
    Gains light = gains_of(FULL_LIGHT);
    if (scene->light) {
        Floats x = view->eye.x + rays.x * hits.depth + hits.normal.x * OFF_THE_WALL;
        Floats y = view->eye.y + rays.y * hits.depth + hits.normal.y * OFF_THE_WALL;
        light = gains_at(scene->light, layer, spot_coordinates(x), spot_coordinates(y));
    }
    return gains_dim(
        light, shares_from(dim - dim * (1 - scene->side_light) * hits.normal.x * hits.normal.x));
}

// As wall_detail: moves on to the first copy that some of the lanes left can show, and takes those.
INLINE Ints take_detail(const View *view, const Image **image, bool is_see_through, Points rays,
                        const Hits *hits, Ints *left)
{
    Floats across = is_see_through ? floats_of(INFINITY)
                                   : magnitudes(rays.x * hits->normal.x + rays.y * hits->normal.y) *
                                         (view->focal_x * MOST_SKIPPED);
    Ints taken = *left;
    for (; view->smooths && (*image)->smaller; *image = (*image)->smaller, taken = *left) {
        taken &= ~((hits->depth * (float)(*image)->width > across) |
                   (hits->depth * (float)(*image)->height > view->focal_y));
        if (vec_any((Vec)taken))
            break;
    }
    *left &= ~taken;
    return taken;
}

INLINE void store_lanes(void *to, Vec values, Vec lanes)
{
    vec_store(to, vec_choose(lanes, values, vec_load(to)));
}

// Stretches the strip's image from `top` down over `height` rows, as ramp_new does.
INLINE void store_ramps(Strip *strip, Floats top, Floats height, int rows, Vec lanes)
{
    Ints first = floats_to_ints(top + 0.5F, 0, (float)rows);
    Floats slope = (float)(strip->image->height << strip->shift) / height;
    Vec start = (Vec)floats_to_ints((floats_from(first) + 0.5F - top) * slope, 0, RAMP_RANGE);
    Vec step = (Vec)floats_to_ints(slope, 0, RAMP_RANGE);
    store_lanes(strip->top, (Vec)first, lanes);
    store_lanes(strip->end, (Vec)floats_to_ints(top + height + 0.5F, 0, (float)rows), lanes);
    store_lanes(strip->origin, start - (Vec)first * step, lanes);
    store_lanes(strip->step, step, lanes);
}

// Puts a face's slices in some lanes of a strip.
INLINE void store_slices(Strip *strip, const View *view, const Face *face, Points rays, Hits hits,
                         Vec lanes)
{
    Floats height = view->focal_y / hits.depth, top = view->horizon - (1 - view->eye_z) * height;
    store_ramps(strip, top, height, view->frame.height, lanes);

    float width = (float)strip->image->width;
    Ints column = floats_to_ints(hits.u * width, 0, width - 1);
    store_lanes(strip->offset, (Vec)(column * strip->image->stride), lanes);

    Vec clear = shares_from(1 - hits.depth * view->scene->fog_density);
    Gains gains =
        gains_dim(face->glows ? gains_of(FULL_LIGHT) : wall_lights(view, rays, hits, 0, 1), clear);
    store_lanes(strip->blue_red, gains.blue_red, lanes);
    store_lanes(strip->green, gains.green, lanes);
    store_lanes(strip->haze, vec_haze(view->scene->fog, clear), lanes);
}

// The layer's strip for an image in the group at x: the last one if that fits, or else a new one.
INLINE Strip *strip_for(Layer *layer, Arena *arena, int x, const Image *image)
{
    Strip *strip = layer->strips.count ? &layer->strips.items[layer->strips.count - 1] : NULL;
    if (strip && strip->x == x && strip->image == image)
        return strip;
    strip = LIST_ADD(arena, layer->strips);
    if (strip) {
        strip->x = x;
        strip->image = image;
        strip->shift = ramp_shift(image->height);
    }
    return strip;
}

INLINE void add_wall(Layout *layout, Arena *arena, const Wall *wall)
{
    const View *view = layout->view;
    const Face *face = &wall->face;
    Layer *layer = &layout->layers[wall->layer];
    for (int x = wall->left & -LANES; x < wall->right; x += LANES) {
        Points rays = view_rays(view, x);
        Hits hits = face->radius > 0 ? column_hits(face, rays) : plane_hits(face, rays);
        hits.depth = floats_clamp(hits.depth, NEAREST, FARTHEST);
        Ints left = (Ints)lanes_between(x, wall->left, wall->right);
        store_lanes(layer->depths + x, (Vec)hits.depth, (Vec)left);
        for (const Image *image = face->image; vec_any((Vec)left);) {
            Ints lanes = take_detail(view, &image, face->is_see_through, rays, &hits, &left);
            Strip *strip = strip_for(layer, arena, x, image);
            if (!strip)
                return;
            store_slices(strip, view, face, rays, hits, (Vec)lanes);
        }
    }
}

// Sums up a strip's lanes, and gives the rows that all of those in use cover.
INLINE Rows finish_strip(Strip *strip)
{
    Ints top = (Ints)vec_load(strip->top), end = (Ints)vec_load(strip->end);
    Ints unused = vec_load(strip->green) == 0; // one in use has a gain for alpha
    strip->run = strip_run(strip, vec_greatest((Ints)vec_load(strip->step)));
    strip->shaded = strip_is_shaded(strip);
    strip->some = (Rows){vec_least(top | (unused & INT_MAX)), vec_greatest(end)};
    strip->all = (Rows){vec_greatest(top), vec_least(end)};
    return (Rows){strip->all.top, vec_least(end | (unused & INT_MAX))};
}

OUTLINE void build_strips(Layout *layout, Arena *arena)
{
    const View *view = layout->view;
    FOR_EACH (const Wall, wall, layout->walls)
        add_wall(layout, arena, wall);
    if (layout->has_sky)
        add_sky(layout, arena);
    for (int x = 0; x < view->frame.width; x += LANES)
        layout->cover[x / LANES] = (Rows){0, view->frame.height};
    for (int i = 0; i < layout->layer_count; i++) {
        Layer *layer = &layout->layers[i];
        layer->some = (Rows){INT_MAX, 0};
        FOR_EACH (Strip, strip, layer->strips) {
            Rows rows = finish_strip(strip), *cover = &layout->cover[strip->x / LANES];
            layer->some = rows_joined(layer->some, strip->some);
            if (i == 0)
                *cover = (Rows){max_int(cover->top, rows.top), min_int(cover->end, rows.end)};
        }
    }
}
