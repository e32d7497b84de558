#include <string.h>

#include "content/cell_plan.h"
#include "world/world.h"

enum { USUAL_MOVERS = 64 };

static void refill(World *world, int index)
{
    const Cell *cell = &world->grid.cells[index];
    const TileDef *tile = cell_tile(world, cell);
    bool is_air = tile->is_air && index >= world->grid.width * world->grid.height;
    Filling filling = is_air ? FILLED_WITH_AIR : filling_of(tile->shape);
    world->grid.heights[index].filling =
        (uint8_t)(cell->flags & CELL_PUSHED ? FILLED_WITH_FITTING : filling);
}

void relief_refill(World *world, Site site)
{
    refill(world, grid_index(&world->grid, site));
    grid_reprint(&world->grid, site.x, site.y);
}

// Gives it the room of a grid of its own size, or else new room.
static bool take_room(World *world, const Grid *former)
{
    Grid *grid = &world->grid;
    bool fits = former->heights && former->width == grid->width && former->height == grid->height &&
                former->storeys == grid->storeys;
    Heights *heights = fits ? former->heights : ARENA_NEW(&world->tables, Heights, grid_size(grid));
    grid->prints =
        fits ? former->prints
             : ARENA_NEW(&world->tables, uint32_t, (grid->width + 2) * (grid->height + 2));
    if (fits)
        memset(grid->prints, 0, sizeof *grid->prints * (grid->width + 2) * (grid->height + 2));
    LIST_RESERVE(&world->arena, world->movers, USUAL_MOVERS); // so that play seldom allocates
    grid->heights = grid->prints ? heights : NULL;
    grid->print_sum = 0;
    grid->highest = BEDROCK;
    return grid->heights;
}

bool relief_allocate(World *world)
{
    return take_room(world, &(Grid){0});
}

void relief_print_all(World *world)
{
    Grid *grid = &world->grid;
    for (int i = 0; i < grid_size(grid); i++)
        refill(world, i);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++)
            grid_reprint(grid, x, y);
    }
}

static void install_lift(World *world, const LiftDef *lift)
{
    int leader = -1, width = max_int(lift->area.width, 1);
    for (int i = 0; i < width * max_int(lift->area.height, 1); i++) {
        Site site = {lift->area.x + i % width, lift->area.y + i / width, lift->storey};
        Mover *mover = relief_mover(world, site);
        if (!mover)
            return;
        leader = leader < 0 ? (int)(mover - world->movers.items) : leader;
        mover->floor.to = world->grid.levels[site.storey] + lift->floor;
        mover->speed = lift->speed;
        mover->manner = MOVER_LIFTS;
        mover->wait = mover->pause = max_int(lift->wait, 1);
        mover->leader = leader;
    }
}

bool relief_init(World *world)
{
    const MapDef *map = world->map;
    Grid *grid = &world->grid;
    if (!relief_allocate(world))
        return false;
    memcpy(grid->heights, map->heights, grid_size(grid) * sizeof *grid->heights);
    for (int storey = 0; storey < grid->storeys; storey++)
        grid->levels[storey] = map_level(map, storey);
    FOR_EACH (const LiftDef, lift, map->lifts)
        install_lift(world, lift);
    relief_print_all(world);
    return !world->arena.failed;
}

// ---- Tiles that change --------------------------------------------------------------------------

static Heights heights_of_tiles(const World *world, const Cell *cell, int storey)
{
    CellPlan plan = cell_plan_new(world->map, cell_tile(world, cell), cell_ground(world, cell));
    return cell_plan_heights(&plan, world->map, storey, world->grid.levels[storey]);
}

bool relief_raise(World *world)
{
    if (!take_room(world, &world->raised))
        return false;
    world->raised = world->grid;
    for (int i = 0; i < grid_size(&world->grid); i++)
        world->grid.heights[i] = heights_of_tiles(world, &world->grid.cells[i], 0);
    FOR_EACH (PushWall, wall, world->push_walls)
        wall->top = FIXED_ONE;
    relief_print_all(world);
    return true;
}

// The nearest cell above or below that is not air; or NULL.
static const Heights *neighbour(const Grid *grid, Site site, int step)
{
    for (site.storey += step; grid_at(grid, site); site.storey += step) {
        if (grid_heights(grid, site)->filling != FILLED_WITH_AIR)
            return grid_heights(grid, site);
    }
    return NULL;
}

static Fixed changed(Fixed now, Fixed old, Fixed new)
{
    return old == new ? now : new;
}

void relief_follow_tile(World *world, Site site, const Cell *before)
{
    Heights *own = grid_heights(&world->grid, site);
    Heights old = heights_of_tiles(world, before, site.storey);
    Heights new = heights_of_tiles(world, grid_at(&world->grid, site), site.storey);
    if (own->ceiling == OPEN_SKY && new.filling != FILLED_WITH_WALL) // an outer wall had none
        old.ceiling = old.roof = OPEN_SKY;
    Fixed floor = changed(own->floor, old.floor, new.floor);
    bool stays_standing = old.filling > FILLED_WITH_ROOM;
    own->top = changed(stays_standing ? own->top : new.top + floor - new.floor, old.top, new.top);
    own->floor = floor;
    own->base = changed(own->base, old.base, new.base);
    own->ceiling = changed(own->ceiling, old.ceiling, new.ceiling);
    own->roof = changed(own->roof, old.roof, new.roof);
    own->surface = changed(own->surface, old.surface, new.surface);
    const Heights *above = neighbour(&world->grid, site, 1);
    Fixed limit = above ? min_int(above->floor, heights_tread(above)) : 2 * MAX_HEIGHT;
    own->floor = clamp_int(own->floor, -2 * MAX_HEIGHT, limit);
    own->top = clamp_int(own->top, -2 * MAX_HEIGHT, limit);
    if (own->ceiling > limit)
        own->ceiling = own->roof = OPEN_SKY;
    else
        own->roof = clamp_int(own->roof, own->ceiling, limit);
    if (own->mover)
        world->movers.items[own->mover - 1].roof = own->roof;
}

// ---- Movers -------------------------------------------------------------------------------------

Mover *relief_mover(World *world, Site site)
{
    Heights *own = grid_heights(&world->grid, site);
    if (own->mover)
        return &world->movers.items[own->mover - 1];
    Mover *mover = world->movers.count < MAX_MOVERS ? LIST_ADD(&world->arena, world->movers) : NULL;
    if (!mover)
        return NULL;
    Fixed floor = heights_tread(own);
    *mover = (Mover){site,
                     {floor, floor},
                     {own->ceiling, own->ceiling},
                     own->roof,
                     .leader = world->movers.count - 1};
    world_edit(world, site);
    own->mover = (uint16_t)world->movers.count;
    grid_reprint(&world->grid, site.x, site.y);
    return mover;
}

// What has gone past a limit already is not sent back.
static Fixed within(Fixed shift, Fixed from, Fixed low, Fixed high)
{
    return clamp_int(shift, min_int(low - from, 0), max_int(high - from, 0));
}

Shift relief_possible_shift(const World *world, Site site, Shift shift)
{
    const Heights *own = grid_heights(&world->grid, site);
    const Heights *above = neighbour(&world->grid, site, 1);
    const Heights *below = neighbour(&world->grid, site, -1);
    Fixed tread = heights_tread(own), highest = above ? above->base : MAX_HEIGHT;
    Fixed lowest = !below                             ? -MAX_HEIGHT
                   : own->filling == FILLED_WITH_WALL ? own->base
                   : below->ceiling == OPEN_SKY       ? heights_tread(below) + tread - own->base
                                                      : below->roof + tread - own->base;
    if (own->ceiling == OPEN_SKY)
        return (Shift){within(shift.floor, tread, lowest, highest)};
    shift.floor = within(shift.floor, tread, lowest, highest);
    shift.ceiling = within(shift.ceiling, own->ceiling, tread + min_int(shift.floor, 0), highest);
    if (own->filling != FILLED_WITH_WALL)
        shift.floor = within(shift.floor, tread, lowest, own->ceiling + shift.ceiling);
    return shift;
}

void relief_shift(World *world, Mover *mover, Shift shift)
{
    Heights *own = grid_heights(&world->grid, mover->site);
    world_edit(world, mover->site);
    own->roof = mover->roof;
    *own = heights_shifted(*own, shift);
    mover->floor.moved += shift.floor;
    mover->floor.last += shift.floor;
    mover->ceiling.moved += shift.ceiling;
    mover->ceiling.last += shift.ceiling;
    grid_reprint(&world->grid, mover->site.x, mover->site.y);
}
