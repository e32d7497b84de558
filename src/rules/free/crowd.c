#include "rules/free/crowd.h"

static int cell_under(const World *world, Point at)
{
    const Grid *grid = &world->grid;
    return clamp_int(fixed_floor(at.y), 0, grid->height - 1) * grid->width +
           clamp_int(fixed_floor(at.x), 0, grid->width - 1);
}

void crowd_add(World *world, Thing *thing)
{
    Crowd *crowd = &free_of(world)->crowd;
    thing->cell = cell_under(world, thing->actor.pose.at);
    thing->next_in_cell = crowd->cells[thing->cell];
    crowd->cells[thing->cell] = thing;
    crowd->widest = max_int(crowd->widest, thing->actor.def->radius);
}

void crowd_move(World *world, Thing *thing, Point to)
{
    thing->actor.pose.at = to;
    if (cell_under(world, to) == thing->cell)
        return;
    Thing **link = &free_of(world)->crowd.cells[thing->cell];
    while (*link != thing)
        link = &(*link)->next_in_cell;
    *link = thing->next_in_cell;
    crowd_add(world, thing);
}

static uint32_t fixture_print(const World *world, const Thing *thing)
{
    if (!world->grid.heights)
        return (uint32_t)thing->cell + 1;
    Space space = grid_space_at(&world->grid, thing_position(thing));
    return 2 * (uint32_t)grid_index(&world->grid, space.site) + space.is_roof + 1;
}

void crowd_gather(World *world)
{
    Crowd *crowd = &free_of(world)->crowd;
    *crowd = (Crowd){crowd->cells};
    FOR_EACH (Member *const, member, world->actors.slots)
        crowd->cells[((Thing *)*member)->cell] = NULL;
    for (int i = 0; i < world->actors.order.count; i++) {
        Thing *thing = thing_at(world, i);
        if (!thing)
            continue;
        crowd_add(world, thing);
        if (thing_is_fixture(thing))
            crowd->fixtures = crowd->fixtures * 65599 + fixture_print(world, thing);
        uint32_t bit = 1U << thing->faction;
        if (!(crowd->factions & bit) && !thing->is_dead && thing_is_mortal(thing) &&
            !world_player_of(world, &thing->actor))
            crowd->factions |= bit;
    }
}
