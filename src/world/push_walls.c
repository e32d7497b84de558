#include "world/world.h"

static void cover(World *world, int x, int y)
{
    Cell *cell = grid_cell(&world->grid, x, y);
    cell->tile = cell->ground;
    cell->flags |= CELL_PUSHED;
    world_note_change(world, x, y);
    world->rules->wall_changed(world, x, y, WALL_ENTERED);
}

static void uncover(World *world, const PushWall *wall, WallChange change)
{
    Cell *cell = grid_cell(&world->grid, wall->x, wall->y);
    cell->flags &= (uint8_t)~CELL_PUSHED;
    if (change == WALL_RESTED) {
        cell->tile = (uint16_t)wall->tile;
        cell->flags |= CELL_SPENT;
    }
    world_note_change(world, wall->x, wall->y);
    world->rules->wall_changed(world, wall->x, wall->y, change);
}

bool push_wall_start(World *world, int x, int y, Side direction, int tiles)
{
    PushWall *wall = LIST_ADD(&world->arena, world->push_walls);
    if (!wall)
        return false;
    *wall = (PushWall){
        x, y, direction, grid_cell(&world->grid, x, y)->tile, 1, tiles * PUSH_TICS_PER_TILE};
    cover(world, x, y);
    cover(world, x + side_dx(direction), y + side_dy(direction));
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
    int x = wall->x + side_dx(wall->direction), y = wall->y + side_dy(wall->direction);
    bool goes_on = wall->progress < wall->goal && grid_contains(&world->grid, x, y) &&
                   world->rules->wall_may_enter(world, x, y);
    if (goes_on)
        cover(world, x, y);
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
