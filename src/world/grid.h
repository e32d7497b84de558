// The tiles of the map in play. The world owns the cells; the renderer reads them in place.
#pragma once

#include "base/util.h"

enum { NO_AREA = UINT16_MAX };

enum {
    CELL_NORTH_SOUTH = 1, // the plane of its door or thin wall runs from north to south
    CELL_PUSHED = 2,      // a moving push wall covers part of it
    CELL_EXPLORED = 4,    // a player has seen it
    CELL_SPENT = 8,       // its push wall has been pushed already
    CELL_HELD = 16,       // its door stays open
    CELL_LOCKED = 32,     // its door stays shut
};

typedef struct {
    uint16_t tile;   // the definition of what stands here
    uint16_t ground; // the definition that gives floor and ceiling; it stays when a wall moves off
    uint16_t area;
    uint16_t door; // which of the world's doors, if the tile is one
    uint8_t flags;
} Cell;

typedef struct {
    Cell *cells; // row by row
    int width, height;
} Grid;

static inline bool grid_contains(const Grid *grid, int x, int y)
{
    return (unsigned)x < (unsigned)grid->width && (unsigned)y < (unsigned)grid->height;
}

// NULL outside the map.
static inline Cell *grid_cell(const Grid *grid, int x, int y)
{
    return grid_contains(grid, x, y) ? &grid->cells[y * grid->width + x] : NULL;
}
