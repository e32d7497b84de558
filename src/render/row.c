#include "render/row.h"

#include <stdlib.h>

#define MAX_STEP 32.0F // tiles from one column to the next

// Rows are taken a hair nearer than they are, so that rounding never shows the floor under a wall.
#define ROW_NEARER (1 - 1.0F / 1024)

static RowAxis axis_new(const View *view, float depth, float eye, float forward, float right)
{
    float tiles = clamp_float(right * depth / view->focal_x, -MAX_STEP, MAX_STEP);
    int32_t step = (int32_t)(tiles * (1 << ROW_BITS) + copysignf(0.5F, tiles));
    int64_t middle = (int64_t)(((double)eye + forward * depth) * (1 << ROW_BITS));
    return (RowAxis){middle - (int64_t)step * (view->frame.width - 1) / 2, step};
}

Row row_new(const View *view, int y)
{
    return row_on_plane(view, y,
                        (float)y + 0.5F - view->horizon > 0 ? view->eye_z : 1 - view->eye_z);
}

Row row_on_plane(const View *view, int y, float height)
{
    float below = (float)y + 0.5F - view->horizon;
    height = height * view->focal_y * ROW_NEARER;
    float depth = clamp_float(height / clamp_float(fabsf(below), NEAREST, INFINITY), 0, FARTHEST);
    return (Row){axis_new(view, depth, view->eye.x, view->forward.x, view->right.x),
                 axis_new(view, depth, view->eye.y, view->forward.y, view->right.y), depth,
                 below > 0};
}

static int32_t in_samples(int64_t coordinate)
{
    return (int32_t)(coordinate * LIGHT_SAMPLES >> (ROW_BITS - SPOT_BITS));
}

Knots row_knots(const Row *row)
{
    // As far apart as they can be without skipping a sample.
    int64_t step = max_int(abs(row->x.step), abs(row->y.step));
    int shift = MAX_KNOT_SHIFT;
    while (shift > MIN_KNOT_SHIFT && step << shift > (1 << ROW_BITS) / LIGHT_SAMPLES)
        shift--;
    int64_t half_sample = (1 << ROW_BITS) / LIGHT_SAMPLES / 2, spacing = 1 << shift;
    return (Knots){
        {in_samples(row->x.origin - half_sample), in_samples(row->y.origin - half_sample)},
        {in_samples(row->x.step * spacing), in_samples(row->y.step * spacing)},
        shift};
}

// ---- A pixel at a time, which defines what is right ---------------------------------------------

static Gain knot_gain(const Scene *scene, const Row *row, int layer, uint32_t knot)
{
    Knots knots = row_knots(row);
    Spot spot = {(int32_t)(knots.origin.x + knot * knots.step.x),
                 (int32_t)(knots.origin.y + knot * knots.step.y)};
    return gain_dim(light_at_spot(scene->light, layer, spot), fog_clear(scene, row->depth));
}

static Shade row_shade(const Scene *scene, const Row *row, int x, int layer)
{
    Shade shade = shade_fogged(scene, light_ambient(scene), row->depth);
    if (!scene->light || layer == UNLIT)
        return shade;
    int shift = row_knots(row).shift, knot = x >> shift, past = x - (knot << shift);
    Gain from = knot_gain(scene, row, layer, knot), to = knot_gain(scene, row, layer, knot + 1);
    shade.gain = (Gain){from.red + ((to.red - from.red) >> shift) * past,
                        from.green + ((to.green - from.green) >> shift) * past,
                        from.blue + ((to.blue - from.blue) >> shift) * past};
    return shade;
}

static int axis_texel(RowAxis axis, int column, int texels)
{
    return (int)((axis_at(axis, column) & ROW_FRACTION) * texels >> ROW_BITS);
}

Color row_color(const Scene *scene, const Row *row, int x, const Image *image, int layer)
{
    return shade_color(row_shade(scene, row, x, layer),
                       image_pixel(image, axis_texel(row->x, x, image->width),
                                   axis_texel(row->y, x, image->height)));
}
