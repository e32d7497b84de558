// Sets a level up in the original's four passes: walls, doors, objects, ambush tiles.
#include "rules/classic/classic.h"
#include "rules/inventory.h"

enum { ORIGINAL_CROWD_LIMIT = 150 };

static void set_up_square(World *world, int x, int y)
{
    const TileDef *tile = world_tile(world, x, y);
    Square *square = &classic_of(world)->squares[y][x];
    *square = (Square){.arrow = NO_HEADING};
    if (!tile || tile->shape != SHAPE_OPEN) {
        square->barrier = tile && tile->role == ROLE_JAMMED ? BARRIER_SLIDING : BARRIER_WALL;
        square->holder = HELD_BY_SOLID;
    }
    if (tile && tile->role == ROLE_AMBUSH)
        square->flags = SQUARE_AMBUSH;
    if (tile && tile->push) {
        square->flags |= SQUARE_PUSHABLE;
        counter_add(world, world->players, COUNTER_SECRETS_TOTAL, 1);
    }
}

// The original marks a door's frame with the bit that also means a moving wall, so open floor
// beside a door blocks sight.
static void mark_frame(World *world, int x, int y)
{
    if (!grid_contains(&world->grid, x, y))
        return;
    Square *square = &classic_of(world)->squares[y][x];
    if (square->barrier == BARRIER_NONE && !(square->flags & SQUARE_AMBUSH))
        square->barrier = BARRIER_SLIDING;
    else if (square->barrier == BARRIER_WALL)
        square->flags |= SQUARE_BY_DOOR;
}

static void set_up_door(World *world, const Door *door)
{
    int across = door->north_south, along = !door->north_south;
    Square *square = &classic_of(world)->squares[door->y][door->x];
    Square behind = square_at(world, door->x - across, door->y - along);
    *square = (Square){BARRIER_DOOR, HELD_BY_DOOR, behind.flags & SQUARE_AMBUSH, NO_HEADING};
    grid_cell(&world->grid, door->x, door->y)->area = (uint16_t)door_side_area(world, door, false);
    mark_frame(world, door->x - along, door->y - across);
    mark_frame(world, door->x + along, door->y + across);
}

// An ambush tile becomes plain floor in a neighbour's area. A door that took its floor from one
// becomes invisible, as in the original.
static void clear_ambush(World *world, int x, int y)
{
    static const Side order[] = {SIDE_WEST, SIDE_SOUTH, SIDE_NORTH, SIDE_EAST};
    Square *square = &classic_of(world)->squares[y][x];
    Cell *cell = grid_cell(&world->grid, x, y);
    square->barrier = BARRIER_NONE;
    cell->tile = cell->ground;
    for (int i = 0; i < COUNT_OF(order) && cell->area == NO_AREA; i++)
        cell->area = (uint16_t)area_at(world, x + side_dx(order[i]), y + side_dy(order[i]));
    if (cell->area != NO_AREA)
        square->flags &= (uint8_t)~SQUARE_AMBUSH;
}

static Figure *spawn_figure(World *world, const ActorDef *def, int x, int y)
{
    Figure *figure = (Figure *)actor_spawn(world, def, point_of_tile(x, y), 0);
    if (figure) {
        stand_on_own_tile(figure);
        figure->area = area_at(world, x, y);
        figure->heading = NO_HEADING;
        figure->speed = speed_in_a_tic(def->speed);
    }
    return figure;
}

Figure *place_figure(World *world, const ActorDef *def, int x, int y, const State *state)
{
    Figure *figure = spawn_figure(world, def, x, y);
    if (!figure)
        return NULL;
    actor_enter(&figure->actor, state);
    if (figure->actor.timer)
        figure->actor.timer = draw_random(world) % figure->actor.timer;
    square_hold(world, x, y, HELD_BY_ACTOR, figure);
    return figure;
}

static void add_item(World *world, const ActorDef *def, int x, int y, RcUid *slot)
{
    Figure *item = slot ? spawn_figure(world, def, x, y) : NULL;
    if (!item)
        return;
    item->is_item = true;
    *slot = item->actor.member.uid;
}

void place_item(World *world, const ActorDef *def, int x, int y)
{
    Classic *classic = classic_of(world);
    FOR_EACH (RcUid, slot, classic->items) {
        if (!pool_get(&world->actors, *slot)) {
            add_item(world, def, x, y, slot);
            return;
        }
    }
    if (classic->items.count < MAX_ITEMS)
        add_item(world, def, x, y, LIST_ADD(&world->arena, classic->items));
}

// Of several starts, the last counts.
static void place_hero(World *world, const Spawn *spawn)
{
    Figure *hero = hero_of(world);
    if (!hero) {
        hero = spawn_figure(world, spawn->actor, 0, 0);
        const Controller *controller =
            hero ? controller_add(world, spawn->actor->controller, &hero->actor) : NULL;
        if (!controller)
            return;
        world->players->controller = controller->member.uid;
    }
    hero->actor.pose = hero->actor.previous = (Pose){spawn->at, .angle = angle_wrap(spawn->angle)};
    hero->marking = MARK_NEVER;
    hero_moved(world, &hero->actor);
    classic_of(world)->connected =
        hero->area < min_int(world->areas.count, 64) ? UINT64_C(1) << hero->area : 0;
}

static Heading heading_for(Angle angle)
{
    return angle_wrap(angle + FIXED(22.5)) / FIXED(45);
}

static void start_patrol(World *world, Figure *figure)
{
    square_hold(world, figure->tile_x, figure->tile_y, HELD_BY_NOTHING, NULL);
    figure->tile_x += heading_dx(figure->heading);
    figure->tile_y += heading_dy(figure->heading);
    square_hold(world, figure->tile_x, figure->tile_y, HELD_BY_ACTOR, figure);
    figure->distance = FIXED_ONE;
    figure->awake = true;
}

static void place_enemy(World *world, const Spawn *spawn, int x, int y)
{
    static const Entry entries[] = {[STANCE_PLAIN] = ENTRY_STAND,
                                    [STANCE_PATROL] = ENTRY_PATROL,
                                    [STANCE_LURK] = ENTRY_STAND,
                                    [STANCE_HAUNT] = ENTRY_CHASE,
                                    [STANCE_DEAD] = ENTRY_DEAD};
    Stance stance = spawn->stance;
    bool in_ambush = stance == STANCE_PLAIN && square_at(world, x, y).flags & SQUARE_AMBUSH;
    if (in_ambush)
        clear_ambush(world, x, y);
    Figure *figure =
        place_figure(world, spawn->actor, x, y, spawn->actor->entries[entries[stance]]);
    if (!figure || stance == STANCE_DEAD)
        return;
    face_heading(figure, stance == STANCE_LURK ? NO_HEADING : heading_for(spawn->angle));
    figure->actor.previous = figure->actor.pose;
    figure->shootable = stance != STANCE_HAUNT;
    figure->ambush = in_ambush || stance == STANCE_LURK || stance == STANCE_HAUNT;
    counter_add(world, world->players, COUNTER_KILLS_TOTAL, 1);
    if (stance == STANCE_HAUNT) // it cannot be killed, so it counts from the start
        counter_add(world, world->players, COUNTER_KILLS, 1);
    if (stance == STANCE_PATROL)
        start_patrol(world, figure);
}

static void place_spawn(World *world, const Spawn *spawn)
{
    int x = fixed_floor(spawn->at.x), y = fixed_floor(spawn->at.y);
    Classic *classic = classic_of(world);
    Square *square = &classic->squares[y][x];
    const ActorDef *def = spawn->actor;
    if (spawn->stance == STANCE_ARROW) {
        square->arrow = (uint8_t)heading_for(spawn->angle);
    } else if (spawn->stance == STANCE_PUSH_WALL) {
        square->flags |= SQUARE_PUSHABLE;
        counter_add(world, world->players, COUNTER_SECRETS_TOTAL, 1);
    } else if (spawn->stance == STANCE_EXIT) {
        square->flags |= SQUARE_EXIT;
    } else if (!def || spawn->stance == STANCE_NOTHING) {
        return;
    } else if (def->is_player) {
        place_hero(world, spawn);
    } else if (def->entries[ENTRY_STAND] || def->entries[ENTRY_CHASE]) {
        place_enemy(world, spawn, x, y);
    } else {
        add_item(world, def, x, y, LIST_ADD(&world->arena, classic->items));
        counter_add(world, world->players, COUNTER_TREASURE_TOTAL,
                    pickup_amount(def, COUNTER_TREASURE));
        if (def->solid)
            square_hold(world, x, y, HELD_BY_SOLID, NULL);
    }
}

void classic_begin(World *world, bool is_demo)
{
    Classic *classic = classic_of(world);
    classic->is_demo = is_demo;
    world->random %= 256;
    classic->slide = (Slide){-1, -1, SIDE_NORTH};
    for (int i = 0; i < SIDE * SIDE; i++)
        set_up_square(world, i % SIDE, i / SIDE);
    FOR_EACH (const Door, door, world->doors)
        set_up_door(world, door);
    FOR_EACH (const Spawn, spawn, world->map->spawns) {
        if (spawn->skill <= world->skill)
            place_spawn(world, spawn);
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (classic->squares[i / SIDE][i % SIDE].flags & SQUARE_AMBUSH)
            clear_ambush(world, i % SIDE, i / SIDE);
    }
    // A map too crowded for the original gets room for projectiles on top.
    int crowd = world->actors.order.count - classic->items.count;
    classic->crowd_limit = ORIGINAL_CROWD_LIMIT + (crowd > ORIGINAL_CROWD_LIMIT ? crowd : 0);
}
