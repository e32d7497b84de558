// The tiles of the map in play. The world owns the cells; the renderer reads them in place.
//
// A square of the map has one cell for each storey. A flat map has one storey and no heights.
#pragma once

#include "content/heights.h"
#include "content/point.h"

enum { NO_AREA = UINT16_MAX };

enum {
    CELL_NORTH_SOUTH = 1, // the plane of its door or thin wall runs from north to south
    CELL_PUSHED = 2,      // a moving push wall covers part of it
    CELL_EXPLORED = 4,    // a player has seen it
    CELL_SPENT = 8,       // its push wall has been pushed already
    CELL_HELD = 16,       // its door stays open
    CELL_LOCKED = 32,     // its door stays shut
};

enum { PRINT_OUTSIDE = 0, NO_PRINT = 2 }; // a square's own is odd

typedef struct {
    uint16_t tile;   // the definition of what stands here
    uint16_t ground; // the definition that gives floor and ceiling; it stays when a wall moves off
    uint16_t area;
    uint16_t door; // which of the world's doors, if the tile is one
    uint8_t flags;
} Cell;

typedef struct {
    Cell *cells; // row by row, and storey by storey
    int width, height, storeys;
    // A flat map has none of the rest.
    Heights *heights; // like the cells
    // For each square, and a border of one round the map: a hash that is equal for squares that
    // are alike in all their storeys. One with a fitting is like no other.
    uint32_t *prints;
    uint32_t print_sum;
    Fixed levels[MAX_STOREYS];
    Fixed highest; // nothing reaches above it
} Grid;

// Which cell.
typedef struct {
    int x, y, storey;
} Site;

// The air between a solid and the next above it.
typedef struct {
    Site site; // whose solid is below
    Fixed floor, ceiling;
    bool is_roof, is_floor; // with neither, it is over a wall
} Space;

static inline bool grid_contains(const Grid *grid, int x, int y)
{
    return (unsigned)x < (unsigned)grid->width && (unsigned)y < (unsigned)grid->height;
}

// On the ground. NULL outside the map.
static inline Cell *grid_cell(const Grid *grid, int x, int y)
{
    return grid_contains(grid, x, y) ? &grid->cells[y * grid->width + x] : NULL;
}

static inline int grid_size(const Grid *grid)
{
    return grid->width * grid->height * grid->storeys;
}

static inline int grid_index(const Grid *grid, Site site)
{
    return (site.storey * grid->height + site.y) * grid->width + site.x;
}

static inline Site grid_site(const Grid *grid, int index)
{
    int row = index / grid->width;
    return (Site){index % grid->width, row % grid->height, row / grid->height};
}

// NULL outside the map.
static inline Cell *grid_at(const Grid *grid, Site site)
{
    return grid_contains(grid, site.x, site.y) && (unsigned)site.storey < (unsigned)grid->storeys
               ? &grid->cells[grid_index(grid, site)]
               : NULL;
}

static inline Site site_beside(Site site, Side side)
{
    return (Site){site.x + side_dx(side), site.y + side_dy(side), site.storey};
}

static inline bool sites_match(Site a, Site b)
{
    return a.x == b.x && a.y == b.y && a.storey == b.storey;
}

static inline Point site_middle(Site site)
{
    return point_of_tile(site.x, site.y);
}

static inline Site grid_nearest_site(const Grid *grid, Point at, int storey)
{
    return (Site){clamp_int(fixed_floor(at.x), 0, grid->width - 1),
                  clamp_int(fixed_floor(at.y), 0, grid->height - 1),
                  clamp_int(storey, 0, grid->storeys - 1)};
}

// Behind grid_space_at.
Space grid_space_in_stack(const Grid *grid, Position position);

// The space that stack_space_at finds. On a flat map it has no ceiling. A position beyond the map
// counts as on its edge.
static inline Space grid_space_at(const Grid *grid, Position position)
{
    return grid->heights
               ? grid_space_in_stack(grid, position)
               : (Space){grid_nearest_site(grid, position.at, 0), 0, OPEN_SKY, .is_floor = true};
}

// The floor of a storey at a place, or the top of its wall; or where it has only air, its level.
Position grid_position(const Grid *grid, Point at, int storey);

// ---- For a grid that has heights, and sites on it -----------------------------------------------

static inline Heights *grid_heights(const Grid *grid, Site site)
{
    return &grid->heights[grid_index(grid, site)];
}

static inline void grid_stack(const Grid *grid, int x, int y, Stack *stack)
{
    stack_build(stack, grid_heights(grid, (Site){x, y}), grid->width * grid->height, grid->storeys,
                NULL);
}

// The heights of the room that a space is, if that has a fitting in it; or NULL.
static inline const Heights *grid_fitting(const Grid *grid, int x, int y, const Slab *below)
{
    const Heights *heights = grid_heights(grid, (Site){x, y, below->storey});
    return !below->is_ceiling && heights->filling == FILLED_WITH_FITTING ? heights : NULL;
}

static inline int grid_print_index(const Grid *grid, int x, int y)
{
    return (y + 1) * (grid->width + 2) + x + 1;
}

// Call it after any change to a square's tiles or heights.
void grid_reprint(Grid *grid, int x, int y);
