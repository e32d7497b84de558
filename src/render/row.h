// One row of the frame as a line on the floor or the ceiling. All of it is equally far ahead, so it
// crosses the map in equal steps, under one amount of fog.
#pragma once

#include "render/sample.h"

enum {
    ROW_BITS = 24, // of the fraction of a tile
    ROW_FRACTION = (1 << ROW_BITS) - 1,
    MIN_KNOT_SHIFT = 3,
    MAX_KNOT_SHIFT = 6,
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
} Row;

// A row's light is read at evenly spaced columns, its knots, and blended between them.
typedef struct {
    Spot origin, step; // knot k is at origin + k * step, in arithmetic that wraps
    int shift;         // and in column k << shift
} Knots;

// Of a flat map.
Row row_new(const View *view, int y);
// On a plane that is `height` below or above the eye.
Row row_on_plane(const View *view, int y, float height);
// What a column sees of a picture on that plane, under a layer of the light map.
Color row_color(const Scene *scene, const Row *row, int x, const Image *image, int layer);
Knots row_knots(const Row *row);

static inline int64_t axis_at(RowAxis axis, int column)
{
    return axis.origin + (int64_t)column * axis.step;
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
