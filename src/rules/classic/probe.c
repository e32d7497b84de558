#include "rules/rule_sets.h"

#include "rules/classic/classic.h"

// An enemy that faces along an axis sees all that is not behind it, and any other sees all round.
static Insight insight(World *world, const Actor *actor)
{
    const Figure *figure = (const Figure *)actor;
    bool has_a_back = !figure->alert && figure->heading != NO_HEADING && figure->heading % 2 == 0;
    return (Insight){.radius = figure->is_item ? FIXED_HALF : BODY_RADIUS,
                     .is_square = true,
                     .is_solid = figure->is_item ? actor->def->solid
                                                 : figure->shootable || figure == hero_of(world),
                     .thinks = figure->shootable,
                     .has_enemy = figure->alert,
                     .doing = actor->state->id.name,
                     .cone = has_a_back ? FULL_TURN / 2 : FULL_TURN,
                     .sight = FIXED(SIDE)};
}

static bool is_walkable(const World *world, int x, int y)
{
    return square_at(world, x, y).holder != HELD_BY_SOLID;
}

// A hunter decides only one tile ahead. A patrol goes on by the arrows on the floor.
static int path(World *world, const Actor *actor, Point *places, int most)
{
    const Figure *figure = (const Figure *)actor;
    bool patrols = actor->state->entry == ENTRY_PATROL;
    int x = figure->tile_x, y = figure->tile_y, count = 0;
    Heading heading = (Heading)figure->heading;
    while (count < (patrols ? most : 1) && heading != NO_HEADING && is_walkable(world, x, y)) {
        places[count++] = point_of_tile(x, y);
        Heading arrow = square_at(world, x, y).arrow;
        heading = arrow == NO_HEADING ? heading : arrow;
        x += heading_dx(heading), y += heading_dy(heading);
    }
    return count;
}

// These rules keep no field, so this is the one that their enemies would need.
static void field(World *world, Rect cells, int *steps)
{
    uint16_t reached[SIDE * SIDE] = {0}, queue[SIDE * SIDE]; // `reached` counts from 1
    const Figure *hero = hero_of(world);
    int count = grid_contains(&world->grid, hero->tile_x, hero->tile_y);
    queue[0] = (uint16_t)(count * (hero->tile_y * SIDE + hero->tile_x));
    reached[queue[0]] = (uint16_t)count;
    for (int i = 0; i < count; i++) {
        for (Side side = 0; side < SIDES; side++) {
            int x = queue[i] % SIDE + side_dx(side), y = queue[i] / SIDE + side_dy(side);
            if (is_walkable(world, x, y) && !reached[y * SIDE + x])
                reached[queue[count++] = (uint16_t)(y * SIDE + x)] = reached[queue[i]] + 1;
        }
    }
    for (int i = 0; i < cells.width * cells.height; i++)
        steps[i] = reached[(cells.y + i / cells.width) * SIDE + cells.x + i % cells.width] - 1;
}

const Probe classic_probe = {insight, path, field};
