#include "rules/free/crowd.h"

#include "rules/free/landmarks.h"

static int cell_under(const World *world, Point at)
{
    const Grid *grid = &world->grid;
    return clamp_int(fixed_floor(at.y), 0, grid->height - 1) * grid->width +
           clamp_int(fixed_floor(at.x), 0, grid->width - 1);
}

void crowd_prepare(World *world)
{
    free_of(world)->crowd.cells =
        ARENA_NEW(&world->tables, Thing *, world->grid.width * world->grid.height);
    landmarks_prepare(world);
}

static void link_in(Crowd *crowd, Thing *thing, int cell)
{
    thing->cell = cell;
    thing->link = &crowd->cells[cell];
    thing->next_in_cell = *thing->link;
    if (thing->next_in_cell)
        thing->next_in_cell->link = &thing->next_in_cell;
    *thing->link = thing;
}

static void note_kind(World *world, Crowd *crowd, Thing *thing)
{
    crowd->widest = max_int(crowd->widest, thing->actor.def->radius);
    if (thing->actor.def->is_landmark && !thing->is_dead)
        landmarks_add(world, thing);
}

void crowd_add(World *world, Thing *thing)
{
    Crowd *crowd = &free_of(world)->crowd;
    link_in(crowd, thing, cell_under(world, thing->actor.pose.at));
    note_kind(world, crowd, thing);
}

void crowd_note_kind(World *world, Thing *thing)
{
    Crowd *crowd = &free_of(world)->crowd;
    crowd->shuffles++;
    note_kind(world, crowd, thing);
}

void crowd_drop(Thing *thing)
{
    *thing->link = thing->next_in_cell;
    if (thing->next_in_cell)
        thing->next_in_cell->link = thing->link;
}

void crowd_move(World *world, Thing *thing, Point to)
{
    Crowd *crowd = &free_of(world)->crowd;
    int from = thing->cell, cell = cell_under(world, to);
    thing->actor.pose.at = to;
    if (cell == from)
        return;
    crowd_drop(thing);
    link_in(crowd, thing, cell);
    crowd->shuffles++;
    if (thing->actor.def->is_landmark)
        landmarks_follow(world, thing, from);
}

static uint32_t fixture_print(const World *world, const Thing *thing)
{
    if (!world->grid.heights)
        return (uint32_t)thing->cell + 1;
    Space space = grid_space_at(&world->grid, thing_position(thing));
    return 2 * (uint32_t)grid_index(&world->grid, space.site) + space.is_roof + 1;
}

void crowd_disperse(World *world)
{
    Thing **cells = free_of(world)->crowd.cells;
    FOR_EACH (Member *const, member, world->actors.slots)
        cells[((Thing *)*member)->cell] = NULL;
}

void crowd_gather(World *world)
{
    Crowd *crowd = &free_of(world)->crowd;
    *crowd = (Crowd){crowd->cells, .shuffles = crowd->shuffles + 1};
    landmarks_clear(world);
    crowd_disperse(world);
    for (int i = 0; i < world->actors.order.count; i++) {
        Thing *thing = thing_at(world, i);
        if (!thing)
            continue;
        link_in(crowd, thing, cell_under(world, thing->actor.pose.at));
        note_kind(world, crowd, thing);
        if (thing_is_fixture(thing))
            crowd->fixtures = crowd->fixtures * 65599 + fixture_print(world, thing);
        uint32_t bit = 1U << thing->faction;
        if (!(crowd->factions & bit) && !thing->is_dead && thing_is_mortal(thing) &&
            !world_player_of(world, &thing->actor))
            crowd->factions |= bit;
    }
}

// ---- From the oldest to the youngest ------------------------------------------------------------

void muster_begin(Muster *muster, World *world, Point at, Fixed reach)
{
    muster->world = world;
    muster->next = muster->count = muster->taken = 0;
    muster->end = world->actors.order.count;
    muster->shuffles = free_of(world)->crowd.shuffles;
    Nearby near = crowd_near(world, at, reach);
    near.passed = NULL; // a script has paid for these already
    for (const Thing *thing; (thing = crowd_next(&near));) {
        work_add(world, 1);
        if (muster->count == MOST_MUSTERED) {
            muster->count = -1;
            return;
        }
        int i = muster->count++;
        for (; i && muster->places[i - 1] > thing->actor.member.place; i--)
            muster->places[i] = muster->places[i - 1];
        muster->places[i] = thing->actor.member.place;
    }
}

Thing *muster_next(Muster *muster)
{
    World *world = muster->world;
    if (muster->shuffles != free_of(world)->crowd.shuffles)
        muster->count = -1;
    for (Thing *thing; muster->next < muster->end && muster->taken != muster->count;) {
        int place = muster->count < 0 ? muster->next : muster->places[muster->taken++];
        muster->next = place + 1;
        work_add(world, 1);
        if ((thing = thing_at(world, place)))
            return thing;
    }
    return NULL;
}
