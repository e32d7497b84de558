// One row of the frame as a line on the floor or the ceiling. All of it is equally far ahead, so it
// crosses the map in equal steps, under one amount of fog.
#pragma once

#include <stdlib.h>

#include "render/sample.h"

enum {
    ROW_BITS = 24, // of the fraction of a tile
    ROW_FRACTION = (1 << ROW_BITS) - 1,
    MIN_KNOT_SHIFT = 4,
    MAX_KNOT_SHIFT = 6,
    // In texels a pixel. Up to this it pays to list a row's texels, and four pixels show at most
    // four.
    MAX_LIST_SPEED = (1 << ROW_BITS) / 5 * 3,
};

// A coordinate on the map in fixed point: column c sees origin + c * step.
typedef struct {
    int64_t origin;
    int32_t step;
} RowAxis;

typedef struct {
    RowAxis x, y;
    float depth;
    bool is_floor;
    int most_texels; // along a tile, in the pictures that it shows
} Row;

// A row's light is read at evenly spaced columns, its knots, and blended between them.
typedef struct {
    Spot origin, step; // knot k is at origin + k * step, in arithmetic that wraps
    int shift;         // and in column k << shift
} Knots;

// What a column sees of a picture on the row's plane, under a layer of the light map. This defines
// what is right.
Color row_color(const Scene *scene, const Row *row, int x, const Image *image, int layer);

#define WIDEST_COLUMN 32.0F // in tiles

// Rows are taken a hair nearer than they are, so that rounding never shows the floor under a wall.
#define ROW_NEARER (1 - 1.0F / 1024)

// `width` is that of a column, in tiles.
static inline RowAxis axis_new(const View *view, float depth, float width, float eye, float forward,
                               float right)
{
    float step = right * width * (1 << ROW_BITS);
    int32_t whole = (int32_t)(step + copysignf(0.5F, step));
    int64_t middle = (int64_t)(((double)eye + forward * depth) * (1 << ROW_BITS));
    return (RowAxis){middle - ((int64_t)whole * (view->frame.width - 1) >> 1), whole};
}

// On a plane that is `height` below or above the eye.
static inline Row row_on_plane(const View *view, int y, float height)
{
    float below = (float)y + 0.5F - view->horizon, rows = fabsf(below) + NEAREST / 1024;
    float depth = lesser(height * view->focal_y * ROW_NEARER / rows, FARTHEST);
    float width = lesser(depth / view->focal_x, WIDEST_COLUMN);
    return (Row){
        axis_new(view, depth, width, view->eye.x, view->forward.x, view->right.x),
        axis_new(view, depth, width, view->eye.y, view->forward.y, view->right.y), depth, below > 0,
        view->smooths ? (int)lesser(lesser(rows * MOST_SKIPPED, view->focal_x) / (depth + NEAREST),
                                    MAX_IMAGE_SIDE)
                      : MAX_IMAGE_SIDE};
}

// Of a flat map.
static inline Row row_new(const View *view, int y)
{
    return row_on_plane(view, y,
                        (float)y + 0.5F - view->horizon > 0 ? view->eye_z : 1 - view->eye_z);
}

static inline int64_t axis_at(RowAxis axis, int column)
{
    return axis.origin + (int64_t)column * axis.step;
}

static inline int32_t in_samples(int64_t coordinate)
{
    return (int32_t)(coordinate * LIGHT_SAMPLES >> (ROW_BITS - SPOT_BITS));
}

static inline Knots row_knots(const Row *row)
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

// Beyond the map's edge, its last tile goes on.
static inline int axis_tile(RowAxis axis, int column, int tiles)
{
    return clamp_int((int)(axis_at(axis, column) >> ROW_BITS), 0, tiles - 1);
}

// The floor or ceiling of the tile that a column sees; NULL for the sky.
static inline const Image *row_image(const Scene *scene, const Row *row, int column)
{
    const Grid *grid = &scene->grid;
    int x = axis_tile(row->x, column, grid->width), y = axis_tile(row->y, column, grid->height);
    const SceneTile *tile = &scene->tiles[grid->cells[y * grid->width + x].ground];
    return row->is_floor ? tile->floor : tile->ceiling;
}

// The largest copy of a picture that the row can show without shimmering.
static inline const Image *row_detail(const Row *row, const Image *image)
{
    while (max_int(image->width, image->height) > row->most_texels && image->smaller)
        image = image->smaller;
    return image;
}

// ---- The texels that a row crosses --------------------------------------------------------------

// One axis of a row, in texels with ROW_BITS of fraction.
typedef struct {
    RowAxis gone;  // how far it has come, from the near edge of column 0's texel
    int64_t place; // of column 0 in its tile
    int way;       // 1 or -1
} Track;

// Every crossing adds one to the whole texels gone along x plus those along y, so that sum numbers
// the texels.
typedef struct {
    Track x, y;
    double columns; // for each texel
    double share;   // of the crossings that are along x
} Crossings;

// How many texels of a picture it crosses in a pixel, with ROW_BITS of fraction.
static inline int64_t row_speed(const Row *row, const Image *image)
{
    return (int64_t)abs(row->x.step) * image->width + (int64_t)abs(row->y.step) * image->height;
}

static inline Track track_new(RowAxis axis, int texels)
{
    int64_t place = (axis.origin & ROW_FRACTION) * texels;
    return (Track){{(axis.step < 0 ? ~place : place) & ROW_FRACTION, abs(axis.step) * texels},
                   place,
                   axis.step < 0 ? -1 : 1};
}

// For a speed up to MAX_LIST_SPEED.
static inline Crossings row_crossings(const Row *row, const Image *image)
{
    Track x = track_new(row->x, image->width), y = track_new(row->y, image->height);
    double speed = max_int(x.gone.step + y.gone.step, 1);
    return (Crossings){x, y, (1 << ROW_BITS) / speed, x.gone.step / speed};
}

// The number of the texel that a column shows.
static inline int crossings_by(const Crossings *crossings, int column)
{
    return (int)(axis_at(crossings->x.gone, column) >> ROW_BITS) +
           (int)(axis_at(crossings->y.gone, column) >> ROW_BITS);
}

// Texels that are small, both beside the light's samples and on the screen, are lit as a whole.
static inline bool row_lights_texels(const Row *row, const Image *image)
{
    enum { FEWEST = 8 * LIGHT_SAMPLES, WIDEST = 24 }; // along a tile; in pixels
    int64_t speed = row_speed(row, image);
    return min_int(image->width, image->height) >= FEWEST && speed >= (1 << ROW_BITS) / WIDEST &&
           speed <= MAX_LIST_SPEED;
}

static inline RowAxis axis_of_texels(RowAxis axis, double first, double columns)
{
    return (RowAxis){axis.origin + (int64_t)(axis.step * first), (int32_t)(axis.step * columns)};
}

// The same line on the map, but with a column for each texel, and at a place within that.
static inline Row row_of_texels(const Row *row, const Crossings *crossings)
{
    double way = (double)(ROW_FRACTION - crossings->x.gone.origin - crossings->y.gone.origin);
    double first = way * crossings->columns / (1 << ROW_BITS);
    return (Row){axis_of_texels(row->x, first, crossings->columns),
                 axis_of_texels(row->y, first, crossings->columns), row->depth};
}
