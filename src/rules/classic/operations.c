// The few operations that the classic rules have, for the lab, for cheats and for placing the
// player.
#include "rules/classic/classic.h"

// Anyone left in a new wall would claim its square, and so open it again.
static void bury(World *world, int x, int y)
{
    for (int i = 0; i < world->actors.order.count; i++) {
        Figure *figure = pool_at(&world->actors, i);
        if (figure && figure->tile_x == x && figure->tile_y == y)
            actor_remove(world, &figure->actor);
    }
}

// Doors are where the map has them, and stay there.
bool classic_set_tile(World *world, Site site, const TileDef *tile)
{
    int x = site.x, y = site.y;
    if (tile->shape == SHAPE_DOOR || world_tile(world, x, y)->shape == SHAPE_DOOR)
        return false;
    Square *square = &classic_of(world)->squares[y][x];
    world_edit(world, (Site){x, y})->tile = (uint16_t)tile->id.index;
    world_note_change(world, site);
    *square = (Square){BARRIER_WALL, HELD_BY_SOLID, .arrow = square->arrow};
    if (tile->shape == SHAPE_OPEN)
        classic_wall_changed(world, site, WALL_LEFT);
    else
        bury(world, x, y);
    return true;
}

// All but the player stand in the middle of a square, and walk from one middle to the next.
static bool move(World *world, Actor *actor, Point to)
{
    Figure *figure = (Figure *)actor;
    int x = fixed_floor(to.x), y = fixed_floor(to.y);
    bool is_obstacle = figure->is_item && actor->def->solid;
    if (square_at(world, x, y).holder == HELD_BY_SOLID || square_target(world, x, y))
        return false;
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
    return true;
}

// All but the player go only to a free square, and keep their heading.
bool classic_place(World *world, Actor *actor, Position position, Angle angle, Placing placing)
{
    Point at = position.at;
    if (!world_player_of(world, actor))
        return move(world, actor, at);
    if (placing == PLACE_IF_FREE && !hero_fits(world, at))
        return false;
    actor->pose.at = at;
    actor->pose.angle = angle_wrap(angle);
    actor->previous = actor->pose;
    hero_moved(world, actor);
    if (placing == PLACE_IF_FREE)
        reconnect_areas(world);
    return true;
}
