#include "world/redraw.h"

#include <string.h>

#include "content/cell_plan.h"

typedef struct {
    World *world;
    const World *old; // of the game before the edit
    World read;       // the same map, in the new game's tiles
    const Legend *tiles;
} Redraw;

bool heights_match(const Heights *a, const Heights *b)
{
    return a->base == b->base && a->floor == b->floor && a->ceiling == b->ceiling &&
           a->roof == b->roof && a->top == b->top && a->surface == b->surface;
}

// Its place in a map's own cells, or -1 if it is not on that map.
static int index_in(const MapDef *map, Site site)
{
    Grid grid = {NULL, map->width, map->height, map_storeys(map)};
    bool is_on_map = grid_contains(&grid, site.x, site.y) && site.storey < grid.storeys;
    return is_on_map ? grid_index(&grid, site) : -1;
}

// ---- Cells -------------------------------------------------------------------------------------

// Whether a tile of the old game is this one now, or plays as this one does.
static bool is_like(const Redraw *redraw, int then, int now)
{
    const TileDef *tile = &redraw->world->game->tiles.items[now];
    return legend_definition(redraw->tiles, then) == tile ||
           redraw->old->game->tiles.items[then].behaviour == tile->behaviour;
}

// A cell's tile or ground as it was painted and as play left it, in the old game; and as that was
// read and as it is painted now, in the new. A new look does not undo what play has done.
static uint16_t merge_tile(const Redraw *redraw, int then, int left, int read, int now)
{
    bool stays = left != then && is_like(redraw, then, now) && is_like(redraw, left, read);
    return (uint16_t)(stays ? read : now);
}

static void merge_cell(const Redraw *redraw, Site site)
{
    World *world = redraw->world;
    Cell *cell = grid_at(&world->grid, site);
    const MapDef *map = redraw->old->map;
    const Cell *left = grid_at(&redraw->old->grid, site), *read = grid_at(&redraw->read.grid, site);
    int then = index_in(map, site), painted = cell->tile;
    if (read->flags & CELL_PUSHED) {
        cell->tile = read->tile;
        cell->ground = read->ground;
    } else if (then >= 0) {
        cell->tile = merge_tile(redraw, map->tiles[then], left->tile, read->tile, cell->tile);
        cell->ground =
            merge_tile(redraw, map->grounds[then], left->ground, read->ground, cell->ground);
    }
    const TileDef *tile = cell_tile(world, cell);
    if (cell->tile != painted)
        world->arena.failed |= !world_set_plane(world, site, tile);
    if (tile->shape != cell_tile(redraw->old, left)->shape && !(read->flags & CELL_PUSHED)) {
        cell->flags |= read->flags & CELL_EXPLORED;
        return;
    }
    int turn = (cell->tile == painted ? cell : read)->flags & CELL_NORTH_SOUTH;
    cell->flags = (uint8_t)((read->flags & ~CELL_NORTH_SOUTH) | turn);
    if (tile->shape == SHAPE_DOOR && !world->arena.failed) {
        Door *door = &world->doors.items[cell->door];
        *door = redraw->old->doors.items[left->door];
        door->north_south = turn;
    }
}

// Rooms are found afresh, since walls may have come or gone.
static void find_areas(World *world)
{
    for (int i = 0; !world->map->areas && i < grid_size(&world->grid); i++)
        world->grid.cells[i].area = NO_AREA;
    world->arena.failed |=
        !areas_init(&world->areas, &world->arena, world->game, world->map, &world->grid);
    FOR_EACH (const Door, door, world->doors) {
        if (door->opening && !world->arena.failed)
            areas_link(&world->areas, door_side_area(world, door, false),
                       door_side_area(world, door, true), 1);
    }
}

// ---- Heights -----------------------------------------------------------------------------------

static bool lifts_match(const MapDef *then, const MapDef *now)
{
    for (int i = 0; i < then->lifts.count && then->lifts.count == now->lifts.count; i++) {
        const LiftDef *a = &then->lifts.items[i], *b = &now->lifts.items[i];
        if (memcmp(&a->area, &b->area, sizeof a->area) != 0 || a->storey != b->storey ||
            a->floor != b->floor || a->speed != b->speed || a->wait != b->wait)
            return false;
    }
    return then->lifts.count == now->lifts.count;
}

static bool is_lift(const World *world, const Heights *heights)
{
    return heights->mover && world->movers.items[heights->mover - 1].manner == MOVER_LIFTS;
}

// On a flat map, those that its tiles stand for.
static Heights painted_heights(const World *world, int index)
{
    const MapDef *map = world->map;
    const TileDef *tiles = world->game->tiles.items;
    if (map->heights)
        return map->heights[index];
    CellPlan plan = cell_plan_new(map, &tiles[map->tiles[index]], &tiles[map->grounds[index]]);
    return cell_plan_heights(&plan, map, 0, 0);
}

// Whether a cell's heights are to stay as play has left them.
static bool keeps_heights(const Redraw *redraw, Site site)
{
    const World *world = redraw->world, *read = &redraw->read;
    const MapDef *then = redraw->old->map, *now = world->map;
    int was = index_in(then, site), is = index_in(now, site);
    if (!read->grid.heights || was < 0 || is < 0 ||
        site_tile(world, site)->shape != site_tile(redraw->old, site)->shape)
        return false;
    Heights painted[] = {painted_heights(redraw->old, was), painted_heights(world, is)};
    if (!heights_match(&painted[0], &painted[1]))
        return false;
    bool has_lift = is_lift(read, grid_heights(&read->grid, site)) ||
                    is_lift(world, grid_heights(&world->grid, site));
    return !has_lift || lifts_match(then, now);
}

static void merge_height(const Redraw *redraw, Site site)
{
    World *world = redraw->world;
    int index = grid_index(&world->grid, site);
    Cell painted = {world->map->tiles[index], world->map->grounds[index]};
    Heights *own = &world->grid.heights[index];
    if (keeps_heights(redraw, site)) {
        uint16_t mover = own->mover;
        *own = *grid_heights(&redraw->read.grid, site);
        own->mover = mover;
    } else if (world->map->heights && world->grid.cells[index].tile != painted.tile) {
        relief_follow_tile(world, site, &painted);
    }
}

static void merge_movers(const Redraw *redraw)
{
    World *world = redraw->world;
    FOR_EACH (const Mover, read, redraw->read.movers) {
        Mover *mover = keeps_heights(redraw, read->site) ? relief_mover(world, read->site) : NULL;
        if (!mover)
            continue;
        Site first = redraw->read.movers.items[read->leader].site;
        Site leader = keeps_heights(redraw, first) ? first : read->site;
        *mover = *read;
        mover->leader = clamp_int(grid_heights(&world->grid, leader)->mover - 1, 0,
                                  (int)(mover - world->movers.items));
    }
}

// ---- The whole ---------------------------------------------------------------------------------

static void visit_shared_sites(const Redraw *redraw, void (*visit)(const Redraw *, Site))
{
    const Grid *grid = &redraw->world->grid;
    for (int i = 0; i < grid_size(grid); i++) {
        if (grid_at(&redraw->read.grid, grid_site(grid, i)))
            visit(redraw, grid_site(grid, i));
    }
}

static bool keep_push_walls(const Redraw *redraw)
{
    World *world = redraw->world;
    world->push_walls = redraw->read.push_walls;
    FOR_EACH (PushWall, wall, world->push_walls) {
        Site rear = push_wall_site(wall);
        if (!grid_at(&world->grid, rear) ||
            !grid_at(&world->grid, site_beside(rear, wall->direction)))
            return false;
        wall->top = redraw->read.grid.heights ? wall->top : FIXED_ONE;
    }
    return true;
}

void world_redraw(Snapshot *snapshot)
{
    World *world = snapshot->world;
    Redraw redraw = {world, snapshot->edited, *world, &snapshot->tiles};
    RcProblems ignored = {0};
    world->arena.failed |= !world_lay_map(world, &ignored);
    problems_clear(&ignored);
    if (world->arena.failed)
        return;
    visit_shared_sites(&redraw, merge_cell);
    find_areas(world);
    if (!world->grid.heights && redraw.read.grid.heights &&
        (!redraw.old->map->heights || redraw.read.movers.count))
        relief_raise(world); // play has given it heights that the map has not
    if (world->grid.heights && !world->arena.failed) {
        visit_shared_sites(&redraw, merge_height);
        merge_movers(&redraw);
        relief_print_all(world);
    }
    if (!keep_push_walls(&redraw))
        archive_fail(snapshot->archive, "a wall is moving where the map now ends");
}
