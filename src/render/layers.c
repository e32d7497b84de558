// Where the layers of a light map lie among a map's floors.
#include "render/light.h"
#include "render/walk.h"

#define PERCH_HEIGHT FIXED_HALF // above a floor
#define TALL FIXED(0.9)         // the top of a wall this high is lit as a roof is

static int storey_above(const Grid *grid, const Stack *stack, int space)
{
    return space + 1 < stack->count ? stack->slabs[space + 1].storey : grid->storeys + 1;
}

// Whether the space over a cell's floor or wall has no samples in that cell's own layer.
static bool is_walled(const Grid *grid, int x, int y, const Stack *stack, int space)
{
    const Slab *slab = &stack->slabs[space];
    const Heights *own = grid_heights(grid, (Site){x, y, slab->storey});
    if (own->filling != FILLED_WITH_WALL)
        return stack_headroom(stack, space) <= 0;
    return stack_headroom(stack, space) < PERCH_HEIGHT ||
           (own->top - own->floor >= TALL && storey_above(grid, stack, space) > slab->storey + 1);
}

Range light_layers(const Grid *grid, int x, int y, const Stack *stack, int space)
{
    const Slab *slab = &stack->slabs[space];
    int lowest = slab->storey + (slab->is_ceiling || is_walled(grid, x, y, stack, space));
    return (Range){lowest, max_int(storey_above(grid, stack, space) - 1, lowest)};
}

static Fixed level_of(const Grid *grid, int layer)
{
    return layer < grid->storeys ? grid->levels[layer] : grid->levels[layer - 1] + FIXED_ONE;
}

int light_layer_at(const Grid *grid, float x, float y, float z)
{
    if (!grid->heights)
        return 0;
    int column = (int)clamp_float(x, 0, (float)grid->width - 1),
        row = (int)clamp_float(y, 0, (float)grid->height - 1);
    Fixed height = FIXED(clamp_float(z, -1000, 1000));
    Stack stack;
    grid_stack(grid, column, row, &stack);
    Range layers = light_layers(grid, column, row, &stack, stack_space_at(&stack, height));
    int layer = layers.low;
    while (layer < min_int(layers.high, grid->storeys - 1) && level_of(grid, layer + 1) <= height)
        layer++;
    return layer;
}

Perch light_perch(const Scene *scene, int x, int y, int layer)
{
    const Grid *grid = &scene->grid;
    const Cell *cell = grid_at(grid, (Site){x, y, layer});
    bool glows =
        cell && scene->tiles[cell->ground].glows && scene->tiles[cell->ground].shape == SHAPE_OPEN;
    if (!grid->heights || !grid_contains(grid, x, y))
        return (Perch){0, !cell || cell_shape(scene, cell) == SHAPE_BLOCK, glows};
    Stack stack;
    grid_stack(grid, x, y, &stack);
    int space = 0;
    while (space + 1 < stack.count && stack.slabs[space].storey < layer &&
           stack.slabs[space + 1].storey <= layer)
        space++;
    bool is_own = stack.slabs[space].storey == layer;
    Fixed floor = stack_floor(&stack, space),
          margin = min_int(stack_headroom(&stack, space) / 2, PERCH_HEIGHT);
    Fixed z = (is_own ? floor : max_int(floor, level_of(grid, layer))) + margin;
    return (Perch){fixed_to_float(min_int(z, stack_ceiling(&stack, space) - margin)),
                   is_own ? is_walled(grid, x, y, &stack, space) : margin <= 0, glows && is_own};
}
