// The player's weapons: choosing one, its attack from phase to phase, and what it hits.
#include "rules/classic/classic.h"
#include "rules/inventory.h"
#include "world/ray.h"

enum { CENTRE_COLUMN = 159, AIM_WIDTH = 32, KNIFE_REACH = 98304 };

static bool is_loaded(const World *world, const WeaponDef *weapon)
{
    return weapon &&
           (!weapon->ammo || counter_value(world, world->players, weapon->ammo->id.index) > 0);
}

// With no ammunition the player is held to the knife, whatever was chosen.
void choose_weapon(World *world)
{
    if (is_loaded(world, world->players->chosen))
        player_choose_weapon(world, world->players);
}

void start_attack(World *world)
{
    Player *player = world->players;
    if (!player->weapon || !player->weapon->states.count)
        return;
    player->attacking = true;
    player->phase = 0;
    player->attack_timer = player->weapon->states.items->time;
}

static void finish_attack(World *world, Player *player)
{
    player->attacking = false;
    player->phase = 0;
    player->weapon = is_loaded(world, player->chosen) ? player->chosen : world->game->weapons.items;
}

// A weapon picked up in mid-attack carries on from the same phase.
void run_attack(World *world)
{
    Player *player = world->players;
    Classic *classic = classic_of(world);
    for (player->attack_timer -= world->tics; player->attack_timer <= 0;) {
        if (!player->weapon) {
            finish_attack(world, player);
            return;
        }
        const States *phases = &player->weapon->states;
        classic->next_phase = player->phase + 1;
        if (player->phase < phases->count && phases->items[player->phase].at_end)
            action_run(phases->items[player->phase].at_end, world, &hero_of(world)->actor);
        if (classic->next_phase >= phases->count) {
            finish_attack(world, player);
            return;
        }
        player->phase = classic->next_phase;
        player->attack_timer += phases->items[player->phase].time;
    }
}

// The nearest that the last view pass saw in the middle of the screen.
static Figure *find_target(const World *world)
{
    Figure *target = NULL;
    for (int i = 0; i < world->actors.order.count; i++) {
        Figure *figure = pool_at(&world->actors, i);
        if (figure && figure->shootable && figure->visible &&
            abs(figure->column - CENTRE_COLUMN) < AIM_WIDTH &&
            (!target || figure->depth < target->depth))
            target = figure;
    }
    return target;
}

void act_stab(World *world, Actor *actor)
{
    (void)actor;
    if (world->players->weapon)
        world_sound(world, &world->players->weapon->sound, NULL);
    Figure *target = find_target(world);
    if (target && target->depth <= KNIFE_REACH)
        hurt_figure(world, target, draw_random(world) / 16);
}

// False if there was nothing to shoot with.
static bool shoot(World *world)
{
    const WeaponDef *weapon = world->players->weapon;
    if (!is_loaded(world, weapon))
        return false;
    world_sound(world, &weapon->sound, NULL);
    classic_of(world)->noise = true;
    if (weapon->ammo)
        counter_add(world, world->players, weapon->ammo->id.index, -1);
    Figure *target = find_target(world);
    const Pose *pose = &hero_of(world)->actor.pose;
    bool is_in_sight = target && has_line_of_sight(world, target);
    Point end = is_in_sight ? target->actor.pose.at
                            : ray_cast(world, pose->at, pose->angle, FIXED(2 * SIDE)).at;
    world->last_hitscan = (Hitscan){pose->at, end};
    if (!is_in_sight)
        return true;
    int range = tiles_between(target, hero_of(world));
    if (range < 4 || draw_random(world) / 12 >= range)
        hurt_figure(world, target, draw_random(world) / (range < 2 ? 4 : 6));
    return true;
}

static void repeat_if_held(World *world)
{
    if (player_controller(world, world->players)->command.buttons & RC_FIRE)
        classic_of(world)->next_phase = max_int(world->players->phase - 1, 0);
}

void act_fire(World *world, Actor *actor)
{
    (void)actor;
    if (!shoot(world))
        classic_of(world)->next_phase = world->players->phase + 2;
}

void act_repeat(World *world, Actor *actor)
{
    (void)actor;
    if (is_loaded(world, world->players->weapon))
        repeat_if_held(world);
}

void act_fire_and_repeat(World *world, Actor *actor)
{
    (void)actor;
    if (shoot(world))
        repeat_if_held(world);
}
