#include "world/grid.h"

Space grid_space_in_stack(const Grid *grid, Position position)
{
    Site site = grid_nearest_site(grid, position.at, 0);
    Stack stack;
    grid_stack(grid, site.x, site.y, &stack);
    int space = stack_space_at(&stack, position.z);
    bool is_roof = stack.slabs[space].is_ceiling;
    site.storey = stack.slabs[space].storey;
    return (Space){site, stack_floor(&stack, space), stack_ceiling(&stack, space), is_roof,
                   !is_roof && grid_heights(grid, site)->filling != FILLED_WITH_WALL};
}

Position grid_position(const Grid *grid, Point at, int storey)
{
    return (Position){
        at,
        grid->heights ? heights_tread(grid_heights(grid, grid_nearest_site(grid, at, storey))) : 0};
}

static uint64_t mix(uint64_t hash, uint32_t high, uint32_t low)
{
    hash = (hash ^ ((uint64_t)high << 32 | low)) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

void grid_reprint(Grid *grid, int x, int y)
{
    uint64_t hash = 0;
    for (int storey = 0; storey < grid->storeys; storey++) {
        const Cell *cell = grid_at(grid, (Site){x, y, storey});
        const Heights *own = grid_heights(grid, (Site){x, y, storey});
        if (own->filling == FILLED_WITH_AIR)
            continue;
        hash = mix(hash, (uint32_t)cell->tile << 16 | cell->ground,
                   (uint32_t)own->mover << 16 | own->filling << 8 | storey);
        hash = mix(mix(mix(hash, own->base, own->floor), own->ceiling, own->roof), own->top,
                   own->surface);
        if (own->filling == FILLED_WITH_FITTING)
            hash = mix(hash, x, y);
        Fixed roof = own->ceiling == OPEN_SKY ? BEDROCK : own->roof;
        grid->highest = max_int(max_int(grid->highest, max_int(own->floor, own->surface)),
                                max_int(roof, own->filling == FILLED_WITH_ROOM ? roof : own->top));
    }
    int index = grid_print_index(grid, x, y);
    uint32_t print = (uint32_t)(hash >> 32) | 1;
    grid->print_sum += (print - grid->prints[index]) * (2 * (uint32_t)index + 1);
    grid->prints[index] = print;
}
