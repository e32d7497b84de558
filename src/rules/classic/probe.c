#include "rules/probe.h"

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

// Anyone left in a new wall would claim its square, and so open it again.
static void bury(World *world, int x, int y)
{
    for (int i = 0; i < world->actors.order.count; i++) {
        Figure *figure = pool_at(&world->actors, i);
        if (figure && figure->tile_x == x && figure->tile_y == y)
            actor_remove(world, &figure->actor);
    }
    pool_sweep(&world->actors);
}

static void set_tile(World *world, int x, int y, const TileDef *tile)
{
    Square *square = &classic_of(world)->squares[y][x];
    grid_cell(&world->grid, x, y)->tile = (uint16_t)tile->id.index;
    world_note_change(world, x, y);
    *square = (Square){BARRIER_WALL, HELD_BY_SOLID, .arrow = square->arrow};
    if (tile->shape == SHAPE_OPEN)
        classic_wall_changed(world, x, y, WALL_LEFT);
    else
        bury(world, x, y);
}

// All but the player stand in the middle of a square, and walk from one middle to the next.
static void move(World *world, Actor *actor, Point to)
{
    Figure *figure = (Figure *)actor;
    int x = fixed_floor(to.x), y = fixed_floor(to.y);
    bool is_obstacle = figure->is_item && actor->def->solid;
    if (square_at(world, x, y).holder == HELD_BY_SOLID || square_target(world, x, y))
        return;
    if (is_obstacle || square_target(world, figure->tile_x, figure->tile_y) == figure)
        square_hold(world, figure->tile_x, figure->tile_y, HELD_BY_NOTHING, NULL);
    actor->pose.at = actor->previous.at = point_of_tile(x, y);
    stand_on_own_tile(figure);
    figure->area = area_at(world, x, y);
    figure->distance = 0;
    if (is_obstacle)
        square_hold(world, x, y, HELD_BY_SOLID, NULL);
    else if (figure->shootable)
        square_hold(world, x, y, HELD_BY_ACTOR, figure);
}

const Probe classic_probe = {insight, path, field, set_tile, move};
