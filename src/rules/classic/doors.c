// What the classic rules make of doors, push walls and the lift's switch.
#include "rules/classic/classic.h"
#include "rules/inventory.h"

enum { PUSH_DISTANCE = 2, SECRET_LIFT_AREA = 0 };

// Whether a body that is `step` tiles from the door along the passage reaches into it.
static bool reaches_door(const Door *door, const Figure *figure, int step)
{
    Point at = figure->actor.pose.at;
    return fixed_floor((door->north_south ? at.x : at.y) - step * BODY_RADIUS) ==
           (door->north_south ? door->x : door->y);
}

static bool is_doorway_busy(World *world, const Door *door, const Figure *hero)
{
    bool in_line = door->north_south ? hero->tile_y == door->y : hero->tile_x == door->x;
    for (int step = -1; step <= 1; step += 2) {
        Square beside = square_at(world, door->x + (door->north_south ? step : 0),
                                  door->y + (door->north_south ? 0 : step));
        const Figure *figure = pool_get(&world->actors, beside.actor);
        if ((in_line && reaches_door(door, hero, step)) ||
            (figure && reaches_door(door, figure, step)))
            return true;
    }
    return false;
}

bool classic_door_is_blocked(World *world, const Door *door)
{
    const Figure *hero = hero_of(world);
    Holder holder = square_at(world, door->x, door->y).holder;
    if (hero->tile_x == door->x && hero->tile_y == door->y)
        return true;
    if (door->mode == DOOR_CLOSING)
        return holder != HELD_BY_DOOR;
    return holder != HELD_BY_NOTHING || is_doorway_busy(world, door, hero);
}

void reconnect_areas(World *world)
{
    int own = hero_of(world)->area;
    if (own >= world->areas.count)
        return;
    classic_of(world)->connected = 0;
    for (int area = 0; area < min_int(world->areas.count, 64); area++)
        classic_of(world)->connected |= (uint64_t)areas_joined(&world->areas, own, area) << area;
}

void classic_door_changed(World *world, const Door *door, bool relinked)
{
    Point at = point_of_tile(door->x, door->y);
    if (relinked)
        reconnect_areas(world);
    if (door->mode == DOOR_OPENING) {
        if (relinked && is_connected(world, door_side_area(world, door, door->north_south)))
            world_sound(world, &world->game->sounds.open, &at);
    } else if (door->mode == DOOR_OPEN) {
        square_hold(world, door->x, door->y, HELD_BY_NOTHING, NULL);
    } else if (door->mode == DOOR_CLOSING) {
        square_hold(world, door->x, door->y, HELD_BY_DOOR, NULL);
        if (is_connected(world, area_at(world, door->x, door->y)))
            world_sound(world, &world->game->sounds.close, &at);
    }
}

bool classic_wall_may_enter(World *world, Site from, Site site)
{
    (void)from;
    int x = site.x, y = site.y;
    Point at = hero_of(world)->actor.pose.at;
    bool in_box = x >= fixed_floor(at.x - BODY_RADIUS) && x <= fixed_floor(at.x + BODY_RADIUS) &&
                  y >= fixed_floor(at.y - BODY_RADIUS) && y <= fixed_floor(at.y + BODY_RADIUS);
    return square_at(world, x, y).holder == HELD_BY_NOTHING && !in_box;
}

void classic_wall_changed(World *world, Site site, WallChange change)
{
    int x = site.x, y = site.y;
    Classic *classic = classic_of(world);
    Square *square = &classic->squares[y][x];
    square->flags &= (uint8_t)~SQUARE_BY_DOOR;
    if (change == WALL_ENTERED) {
        square->barrier = BARRIER_SLIDING;
        square_hold(world, x, y, HELD_BY_SOLID, NULL);
    } else if (change == WALL_LEFT) {
        square->barrier = BARRIER_NONE;
        square_hold(world, x, y, HELD_BY_NOTHING, NULL);
        world_edit(world, (Site){x, y})->area = (uint16_t)hero_of(world)->area;
    } else {
        square->barrier = classic->pushed.barrier;
        square->flags |= classic->pushed.flags & SQUARE_BY_DOOR;
    }
}

void follow_push_wall(World *world)
{
    FOR_EACH (const PushWall, wall, world->push_walls)
        classic_of(world)->slide =
            (Slide){wall->x, wall->y, wall->direction, wall->progress / 2 % 64};
}

static void push(World *world, const Figure *hero, int x, int y, Side direction)
{
    Classic *classic = classic_of(world);
    Square target = classic->squares[y][x];
    if (world->push_walls.count || target.barrier == BARRIER_NONE || target.barrier == BARRIER_DOOR)
        return;
    if (square_at(world, x + side_dx(direction), y + side_dy(direction)).holder !=
        HELD_BY_NOTHING) {
        world_sound(world, &world->game->sounds.locked, NULL);
        return;
    }
    if (!push_wall_start(world, (Site){x, y}, direction, PUSH_DISTANCE))
        return;
    world_sound(world, &world->game->sounds.push, NULL);
    counter_add(world, world->players, COUNTER_SECRETS, 1);
    classic->pushed = target;
    classic->squares[y][x].flags &= (uint8_t)~SQUARE_PUSHABLE;
    world_edit(world, (Site){x, y})->area = (uint16_t)area_at(world, hero->tile_x, hero->tile_y);
    follow_push_wall(world);
}

static void throw_switch(World *world, const Figure *hero, const TileDef *tile, Site site)
{
    if (tile->becomes && tile->becomes->shape == SHAPE_BLOCK)
        world_edit(world, site)->tile = (uint16_t)tile->becomes->id.index;
    world_sound(world, &world->game->sounds.exit, NULL);
    bool is_secret =
        world->map->areas && area_at(world, hero->tile_x, hero->tile_y) == SECRET_LIFT_AREA;
    world->outcome = is_secret ? RC_SECRET : RC_COMPLETED;
}

static Side side_faced(int degrees)
{
    return degrees < 45 || degrees > 315 ? SIDE_EAST
           : degrees < 135               ? SIDE_NORTH
           : degrees < 225               ? SIDE_WEST
                                         : SIDE_SOUTH;
}

void use_square_ahead(World *world, Figure *hero)
{
    Side side = side_faced(degrees_of(hero));
    int x = hero->tile_x + side_dx(side), y = hero->tile_y + side_dy(side);
    Square square = square_at(world, x, y);
    const Cell *cell = grid_cell(&world->grid, x, y);
    const TileDef *tile = world_tile(world, x, y);
    bool pressed = cell && controller_pressed(player_controller(world, world->players), RC_USE);
    if (square.flags & SQUARE_PUSHABLE)
        push(world, hero, x, y, side);
    else if (pressed && tile->is_exit && side_dx(side) && !(square.flags & SQUARE_BY_DOOR))
        throw_switch(world, hero, tile, (Site){x, y});
    else if (!pressed || square.barrier != BARRIER_DOOR)
        world_sound(world, &world->game->sounds.nothing, NULL);
    else if (tile->key && !counter_value(world, world->players, tile->key->id.index))
        world_sound(world, &world->game->sounds.locked, NULL);
    else
        door_toggle(world, &world->doors.items[cell->door]);
}
