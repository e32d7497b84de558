// Heights: what a maker states of them, what that comes to in each cell, and the stack of solid
// slabs that the storeys over one square of the map make. All is in tiles, and nothing is owned.
//
//       roof ->  #######
//    ceiling ->  #######          top ->  #######
//                                         #######   a wall is solid
//    surface ->  ~~~~~~~                  #######   from its base to its top
//      floor ->  #######                  #######
//       base ->  #######         base ->  #######
#pragma once

#include "base/fixed.h"
#include "content/shape.h"

enum {
    MAX_STOREYS = 16, // with the ground
    MAX_HEIGHT = 64 * FIXED_ONE,
    BEDROCK = -1024 * FIXED_ONE, // the base of the ground, and the surface where it is dry
    OPEN_SKY = 1024 * FIXED_ONE, // the ceiling and roof of a cell that has none
};

// As a tile or an area gives them: from its storey's level, and each only if it is stated.
typedef struct {
    Fixed floor, ceiling, top, thickness, surface;
    bool has_floor, has_ceiling, has_top, has_thickness, has_surface;
} StatedHeights;

typedef enum {
    FILLED_WITH_AIR, // the storey has nothing here
    FILLED_WITH_ROOM,
    FILLED_WITH_WALL,
    FILLED_WITH_FITTING, // a room with a door, a thin wall, a column or a moving push wall in it
} Filling;

// Of one cell of one storey, in the map.
typedef struct {
    Fixed base, floor, ceiling, roof;
    Fixed top; // of its wall or fitting
    Fixed surface;
    uint16_t mover;  // which of the world's moves it, from 1; or 0
    uint8_t filling; // a Filling
} Heights;

// How far a moving floor and ceiling are to be taken from where they are.
typedef struct {
    Fixed floor, ceiling;
} Shift;

typedef struct {
    Fixed low, high;
    uint8_t storey;
    bool is_ceiling; // otherwise it is a floor or a wall
} Slab;

// From the bottom up. Above each slab is a space that ends at the next, and may have no height.
// The one after the last is the sky.
typedef struct {
    Slab slabs[2 * MAX_STOREYS + 1];
    int count;
} Stack;

static inline bool heights_are_stated(const StatedHeights *stated)
{
    return stated->has_floor || stated->has_ceiling || stated->has_top || stated->has_thickness ||
           stated->has_surface;
}

static inline Filling filling_of(Shape shape)
{
    return shape == SHAPE_OPEN    ? FILLED_WITH_ROOM
           : shape == SHAPE_BLOCK ? FILLED_WITH_WALL
                                  : FILLED_WITH_FITTING;
}

// What one stands on there: the floor, or the top of the wall.
static inline Fixed heights_tread(const Heights *heights)
{
    return heights->filling == FILLED_WITH_WALL ? heights->top : heights->floor;
}

// The height that a cell's solids reach.
static inline Fixed heights_summit(const Heights *heights)
{
    Fixed tread = heights_tread(heights);
    return heights->ceiling == OPEN_SKY ? tread : max_int(tread, heights->roof);
}

// The cell itself, or the first below it that is not air. Storeys lie `stride` apart.
static inline const Heights *heights_under_air(const Heights *heights, int storey, int stride)
{
    for (; storey && heights->filling == FILLED_WITH_AIR; storey--)
        heights -= stride;
    return heights;
}

// What one stands on who is on top of it: its wall, or else its roof, or else its floor.
static inline Fixed heights_perch(const Heights *heights)
{
    return heights->filling == FILLED_WITH_WALL && heights->top < heights->ceiling
               ? heights->top
               : heights_summit(heights);
}

// A wall or a roof may reach into the floor above it, but not through. No room may.
static inline bool heights_overlap(const Heights *below, const Heights *above)
{
    Fixed room = below->filling == FILLED_WITH_WALL ? below->base
                 : below->ceiling == OPEN_SKY       ? below->floor
                                                    : below->ceiling;
    return room > above->base ||
           heights_summit(below) > min_int(above->floor, heights_tread(above));
}

// A wall sinks or rises on its base. A floor takes along what stands on it, and its underside.
static inline Heights heights_shifted(Heights heights, Shift shift)
{
    heights.top += shift.floor;
    if (heights.filling != FILLED_WITH_WALL) {
        heights.floor += shift.floor;
        heights.base += heights.base == BEDROCK ? 0 : shift.floor;
    }
    if (heights.ceiling != OPEN_SKY) {
        heights.ceiling += shift.ceiling;
        heights.roof = max_int(heights.roof, heights.ceiling);
    }
    return heights;
}

// Whatever the heights are, the slabs come out in order: a lower one cuts into a higher one.
static inline void stack_add(Stack *stack, Fixed low, Fixed high, int storey, bool is_ceiling)
{
    Slab *slab = &stack->slabs[stack->count];
    slab->low = stack->count++ ? max_int(low, slab[-1].high) : BEDROCK;
    slab->high = max_int(high, slab->low);
    slab->storey = (uint8_t)storey;
    slab->is_ceiling = is_ceiling;
}

// Each storey's heights lie `stride` after those of the one below. `shifts` are by mover, or NULL.
static inline void stack_build(Stack *stack, const Heights *ground, int stride, int storeys,
                               const Shift *shifts)
{
    stack->count = 0;
    for (int storey = 0; !storey || storey < storeys; storey++) {
        const Heights *cell = &ground[(ptrdiff_t)storey * stride];
        if (storey && cell->filling == FILLED_WITH_AIR)
            continue;
        Heights shifted;
        if (shifts && cell->mover)
            shifted = heights_shifted(*cell, shifts[cell->mover - 1]), cell = &shifted;
        stack_add(stack, cell->base, heights_tread(cell), storey, false);
        if (cell->ceiling != OPEN_SKY)
            stack_add(stack, cell->ceiling, cell->roof, storey, true);
    }
    stack->slabs[stack->count] = (Slab){OPEN_SKY, OPEN_SKY};
}

static inline Fixed stack_floor(const Stack *stack, int space)
{
    return stack->slabs[space].high;
}

static inline Fixed stack_ceiling(const Stack *stack, int space)
{
    return stack->slabs[space + 1].low;
}

static inline Fixed stack_headroom(const Stack *stack, int space)
{
    return stack_ceiling(stack, space) - stack_floor(stack, space);
}

// The highest space with any room whose floor is at or below z; or if there is none, the lowest.
static inline int stack_space_at(const Stack *stack, Fixed z)
{
    int found = -1;
    for (int space = 0; space < stack->count; space++) {
        if (stack_headroom(stack, space) > 0 && (found < 0 || stack_floor(stack, space) <= z))
            found = space;
    }
    return max_int(found, 0);
}

static inline bool stack_is_open_at(const Stack *stack, Fixed z)
{
    int space = stack_space_at(stack, z);
    return z >= stack_floor(stack, space) && z < stack_ceiling(stack, space);
}
