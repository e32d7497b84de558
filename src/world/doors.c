#include "world/world.h"

enum { DOOR_SPEED = 1024 }; // a tic

void door_open(Door *door)
{
    if (door->mode == DOOR_OPEN)
        door->held = 0;
    else
        door->mode = DOOR_OPENING;
}

void door_close(World *world, Door *door)
{
    if (world->rules->door_is_blocked(world, door))
        return;
    door->mode = DOOR_CLOSING;
    world->rules->door_changed(world, door, false);
}

void door_toggle(World *world, Door *door)
{
    if (door->mode == DOOR_CLOSED || door->mode == DOOR_CLOSING)
        door_open(door);
    else
        door_close(world, door);
}

int door_side_area(const World *world, const Door *door, bool after)
{
    int step = after ? 1 : -1;
    const Cell *cell =
        grid_at(&world->grid, (Site){door->x + (door->north_south ? step : 0),
                                     door->y + (door->north_south ? 0 : step), door->storey});
    return cell ? cell->area : NO_AREA;
}

static bool link_sides(World *world, const Door *door, int change)
{
    return areas_link(&world->areas, door_side_area(world, door, false),
                      door_side_area(world, door, true), change);
}

static void keep_opening(World *world, Door *door)
{
    if (door->opening == 0)
        world->rules->door_changed(world, door, link_sides(world, door, 1));
    door->opening = min_int(door->opening + DOOR_SPEED * world->tics, DOOR_FULLY_OPEN);
    if (door->opening == DOOR_FULLY_OPEN) {
        door->mode = DOOR_OPEN;
        door->held = 0;
        world->rules->door_changed(world, door, false);
    }
}

static void keep_closing(World *world, Door *door)
{
    if (world->rules->door_is_blocked(world, door)) {
        door->mode = DOOR_OPENING;
        return;
    }
    door->opening = max_int(door->opening - DOOR_SPEED * world->tics, 0);
    if (door->opening == 0) {
        door->mode = DOOR_CLOSED;
        world->rules->door_changed(world, door, link_sides(world, door, -1));
    }
}

void doors_advance(World *world)
{
    FOR_EACH (Door, door, world->doors) {
        if (door->mode == DOOR_OPENING) {
            keep_opening(world, door);
        } else if (door->mode == DOOR_CLOSING) {
            keep_closing(world, door);
        } else if (door->mode == DOOR_OPEN) {
            // The original counts in 16 bits, so a door that was blocked for long waits again.
            door->held = wrap_int(door->held + world->tics - INT16_MIN, 1 << 16) + INT16_MIN;
            if (door->held >= DOOR_HOLD)
                door_close(world, door);
        }
    }
}
