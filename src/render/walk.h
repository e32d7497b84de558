// Steps a ray from cell to cell of the grid: the DDA under both sight and light.
#pragma once

#include "render/view.h"

#define TINY 1e-12F

typedef struct {
    FloatPoint from;
    FloatPoint pace; // how far the ray goes to cross a tile in x and in y; negative going back
    int x, y;        // the cell that it is in
    Side side;       // by which it came in
    float length;    // how far it had gone by then, in lengths of its direction
} Walk;

// Finite, so that a ray along an axis needs no case of its own.
static inline float inverse(float value)
{
    return 1 / (fabsf(value) > TINY ? value : TINY);
}

// The side of a cell that a ray meets when it crosses a line of constant x, or of constant y.
static inline Side side_met(FloatPoint pace, bool constant_x)
{
    if (constant_x)
        return pace.x < 0 ? SIDE_EAST : SIDE_WEST;
    return pace.y < 0 ? SIDE_SOUTH : SIDE_NORTH;
}

// `from` must be in the map.
static inline Walk walk_start(FloatPoint from, FloatPoint direction)
{
    return (Walk){from, {inverse(direction.x), inverse(direction.y)}, (int)from.x, (int)from.y};
}

static inline void walk_on(Walk *walk)
{
    float to_x = ((float)(walk->x + (walk->pace.x > 0)) - walk->from.x) * walk->pace.x;
    float to_y = ((float)(walk->y + (walk->pace.y > 0)) - walk->from.y) * walk->pace.y;
    walk->side = side_met(walk->pace, to_x < to_y);
    if (to_x < to_y) {
        walk->x += walk->pace.x > 0 ? 1 : -1;
        walk->length = to_x;
    } else {
        walk->y += walk->pace.y > 0 ? 1 : -1;
        walk->length = to_y;
    }
}

// A cell under a moving push wall is open, whatever its tile.
static inline Shape cell_shape(const Scene *scene, const Cell *cell)
{
    return cell->flags & CELL_PUSHED ? SHAPE_OPEN : scene->tiles[cell->tile].shape;
}
