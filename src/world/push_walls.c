#include "world/world.h"

static void cover(World *world, const PushWall *wall, Site site)
{
    Cell *cell = world_edit(world, site);
    cell->tile = cell->ground;
    cell->flags |= CELL_PUSHED;
    if (world->grid.heights)
        grid_heights(&world->grid, site)->top = wall->top;
    world_note_change(world, site);
    world->rules->wall_changed(world, site, WALL_ENTERED);
}

static void uncover(World *world, const PushWall *wall, WallChange change)
{
    Cell *cell = world_edit(world, push_wall_site(wall));
    cell->flags &= (uint8_t)~CELL_PUSHED;
    if (change == WALL_RESTED) {
        cell->tile = (uint16_t)wall->tile;
        cell->flags |= CELL_SPENT;
    }
    world_note_change(world, push_wall_site(wall));
    world->rules->wall_changed(world, push_wall_site(wall), change);
}

bool push_wall_start(World *world, Site site, Side direction, int tiles)
{
    PushWall *wall = LIST_ADD(&world->arena, world->push_walls);
    if (!wall)
        return false;
    *wall =
        (PushWall){site.x,      site.y,
                   direction,   grid_at(&world->grid, site)->tile,
                   1,           tiles * PUSH_TICS_PER_TILE,
                   site.storey, world->grid.heights ? grid_heights(&world->grid, site)->top : 0};
    cover(world, wall, site);
    cover(world, wall, site_beside(site, direction));
    return true;
}

// False once the wall has come to rest.
static bool advance(World *world, PushWall *wall)
{
    int tiles_before = wall->progress / PUSH_TICS_PER_TILE;
    wall->progress += world->tics;
    if (wall->progress / PUSH_TICS_PER_TILE == tiles_before)
        return true;
    uncover(world, wall, WALL_LEFT);
    wall->x += side_dx(wall->direction);
    wall->y += side_dy(wall->direction);
    Site next = site_beside(push_wall_site(wall), wall->direction);
    bool goes_on = wall->progress < wall->goal && grid_at(&world->grid, next) &&
                   world->rules->wall_may_enter(world, push_wall_site(wall), next);
    if (goes_on)
        cover(world, wall, next);
    else
        uncover(world, wall, WALL_RESTED);
    return goes_on;
}

void push_walls_advance(World *world)
{
    int moving = 0;
    FOR_EACH (PushWall, wall, world->push_walls) {
        if (advance(world, wall))
            world->push_walls.items[moving++] = *wall;
    }
    world->push_walls.count = moving;
}

Point push_wall_corner(const PushWall *wall)
{
    Fixed offset = wall->progress % PUSH_TICS_PER_TILE * (FIXED_ONE / PUSH_TICS_PER_TILE);
    return (Point){wall->x * FIXED_ONE + side_dx(wall->direction) * offset,
                   wall->y * FIXED_ONE + side_dy(wall->direction) * offset};
}

const PushWall *push_wall_in(const World *world, Site site)
{
    FOR_EACH (const PushWall, wall, world->push_walls) {
        Site rear = push_wall_site(wall);
        if (sites_match(site, rear) || sites_match(site, site_beside(rear, wall->direction)))
            return wall;
    }
    return NULL;
}
