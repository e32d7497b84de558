// The player's turn: moving, using and being hurt.
#include "rules/classic/classic.h"
#include "rules/inventory.h"

enum { FORWARD_THRUST = 150, BACKWARD_THRUST = 100, STRONGEST_THRUST = 45055, BUMP_TICS = 4 };

// Only as much of the push wall's rear square blocks as the wall still fills.
static bool is_past_sliding_wall(const Slide *slide, Point at)
{
    Fixed along =
        side_dx(slide->direction) ? at.x - slide->x * FIXED_ONE : at.y - slide->y * FIXED_ONE;
    if (slide->direction == SIDE_NORTH || slide->direction == SIDE_WEST)
        return along - BODY_RADIUS > (63 - slide->offset) * 1024;
    return along + BODY_RADIUS < slide->offset * 1024;
}

static bool is_obstacle(const World *world, int x, int y, Point at)
{
    Square square = square_at(world, x, y);
    const Slide *slide = &classic_of(world)->slide;
    if (square.holder != HELD_BY_SOLID && square.holder != HELD_BY_DOOR)
        return false;
    bool is_rear = square.barrier == BARRIER_SLIDING && x == slide->x && y == slide->y;
    return !is_rear || !is_past_sliding_wall(slide, at);
}

bool hero_fits(const World *world, Point at)
{
    int left = fixed_floor(at.x - BODY_RADIUS), right = fixed_floor(at.x + BODY_RADIUS);
    int top = fixed_floor(at.y - BODY_RADIUS), bottom = fixed_floor(at.y + BODY_RADIUS);
    if (world->players->cheats.no_walls)
        return grid_contains(&world->grid, left, top) && grid_contains(&world->grid, right, bottom);
    for (int y = top - 1; y <= bottom + 1; y++) {
        for (int x = left - 1; x <= right + 1; x++) {
            const Figure *other = square_target(world, x, y);
            bool in_box = x >= left && x <= right && y >= top && y <= bottom;
            if ((in_box && is_obstacle(world, x, y, at)) ||
                (other && is_near(other->actor.pose.at, at, FIXED_ONE)))
                return false;
        }
    }
    return true;
}

static bool try_position(const World *world, Figure *hero, Point at)
{
    bool fits = hero_fits(world, at);
    if (fits)
        hero->actor.pose.at = at;
    return fits;
}

// In a wall the player stays in the area before, and beyond it is heard as if through a door.
static void cross_areas(World *world, Figure *hero)
{
    int area = area_at(world, hero->tile_x, hero->tile_y);
    if (area >= world->areas.count || area == hero->area)
        return;
    hero->area = area;
    reconnect_areas(world);
}

// The original keeps a sine as sign and size, and so rounds towards zero.
static Fixed scale_by(int strength, Fixed sine)
{
    Fixed size = (Fixed)((int64_t)strength * min_int(abs(sine), FIXED_ONE - 1) >> 16);
    return sine < 0 ? -size : size;
}

static void thrust(World *world, Figure *hero, int degrees, int strength)
{
    Classic *classic = classic_of(world);
    classic->effort += strength;
    classic->idle = 0;
    strength = min_int(strength, STRONGEST_THRUST);
    Point from = hero->actor.pose.at;
    Point to = {from.x + scale_by(strength, classic_cos(degrees)),
                from.y - scale_by(strength, classic_sin(degrees))};
    if (!try_position(world, hero, to)) {
        if (world->time % BUMP_TICS < world->tics)
            world_sound(world, &world->game->sounds.bump, NULL);
        if (!try_position(world, hero, (Point){to.x, from.y}))
            try_position(world, hero, (Point){from.x, to.y});
    }
    stand_on_own_tile(hero);
    if (world->players->cheats.no_walls)
        cross_areas(world, hero);
    else
        hero->area = area_at(world, hero->tile_x, hero->tile_y);
    if (square_at(world, hero->tile_x, hero->tile_y).flags & SQUARE_EXIT)
        start_victory_run(world, hero);
}

static void note_sight_point(World *world, const Actor *actor)
{
    classic_of(world)->sight = (Point){actor->pose.at.x >> 8, actor->pose.at.y >> 8};
}

static void move(World *world, Figure *hero, const RcCommand *command)
{
    Classic *classic = classic_of(world);
    int side = command->side * world->tics, advance = command->advance * world->tics;
    classic->effort = 0;
    if (side)
        thrust(world, hero, degrees_of(hero) + (side > 0 ? -90 : 90), abs(side) * FORWARD_THRUST);
    classic->turn_remainder += command->turn;
    int degrees = wrap_int(degrees_of(hero) + classic->turn_remainder / 1000, 360);
    classic->turn_remainder %= 1000;
    hero->actor.pose.angle = degrees * FIXED_ONE;
    if (advance > 0)
        thrust(world, hero, degrees, advance * FORWARD_THRUST);
    else if (advance < 0)
        thrust(world, hero, degrees + 180, -advance * BACKWARD_THRUST);
    if (!world->cut_scene)
        note_sight_point(world, &hero->actor);
}

static void take_turn_ready(World *world, Figure *hero, const Controller *controller)
{
    face_glance(world);
    choose_weapon(world);
    if (controller->command.buttons & RC_USE)
        use_square_ahead(world, hero);
    if (controller_pressed(controller, RC_FIRE))
        start_attack(world);
    move(world, hero, &controller->command);
}

static void take_turn_attacking(World *world, Figure *hero, Controller *controller)
{
    // A fresh press is put off until the attack is over.
    controller->command.buttons &= controller->held | ~(uint32_t)(RC_USE | RC_FIRE);
    move(world, hero, &controller->command);
    if (!world->cut_scene)
        run_attack(world);
}

void control_hero(World *world, Actor *actor)
{
    Figure *hero = (Figure *)actor;
    Controller *controller = player_controller(world, world->players);
    if (classic_of(world)->death_cam)
        return;
    if (world->players->attacking)
        face_glance(world);
    if (world->cut_scene)
        retreat(world, hero);
    else if (world->players->attacking)
        take_turn_attacking(world, hero, controller);
    else
        take_turn_ready(world, hero, controller);
}

void hero_moved(World *world, Actor *actor)
{
    Figure *hero = (Figure *)actor;
    stand_on_own_tile(hero);
    hero->area = area_at(world, hero->tile_x, hero->tile_y);
    note_sight_point(world, actor);
    if (hero->area < min_int(world->areas.count, 64) && world->time == 0 &&
        !classic_of(world)->is_demo)
        classic_of(world)->connected |= UINT64_C(1) << hero->area;
}

void hurt_hero(World *world, const Figure *attacker, int damage)
{
    Player *player = world->players;
    Actor *actor = &hero_of(world)->actor;
    if (world->cut_scene || player->cheats.no_harm)
        return;
    damage /= world->skill == 0 ? 4 : 1;
    player->hurt_from = attacker->actor.pose.at;
    player->damage_flash = min_int(player->damage_flash + damage, INT16_MAX);
    actor->health = max_int(actor->health - damage, 0);
    if (actor->health == 0)
        world->outcome = RC_DIED;
    face_hurt(world, attacker, damage);
}
