#include "rules/free/player.h"

#include "rules/free/body.h"
#include "rules/free/crowd.h"
#include "rules/free/harm.h"
#include "rules/free/things.h"
#include "rules/free/triggers.h"
#include "rules/free/upright.h"
#include "rules/free/weapons.h"
#include "rules/inventory.h"
#include "rules/kits/kits.h"
#include "world/ray.h"

enum { EXPLORING_RAYS = 8, EXPLORING_PHASES = 8, EXPLORING_ARC = 96, EXPLORING_RANGE = 24 };
enum { MOST_COLLECTED = 16, BURN_TICS = TICS_PER_SECOND / 2 };

static Angle from_thousandths(int thousandths)
{
    return (Angle)((int64_t)thousandths * FIXED_ONE / 1000);
}

// Tiles a second. No effort is greater than running, however it is split between two axes.
static Fixed speed_for(const ActorDef *def, Fixed effort)
{
    Fixed walk = FIXED(RC_WALK), run = FIXED(RC_RUN);
    if (effort <= walk)
        return fixed_mul(def->speed, fixed_div(effort, walk));
    return def->speed + fixed_mul(def->run_speed - def->speed,
                                  fixed_div(min_int(effort, run) - walk, run - walk));
}

void thing_obey(World *world, Thing *thing, const RcCommand *command)
{
    const ActorDef *def = thing->actor.def;
    Pose *pose = &thing->actor.pose;
    Angle limit = game_max_pitch(world->game, world->map);
    pose->angle = angle_wrap(pose->angle + from_thousandths(command->turn));
    pose->pitch = clamp_int(pose->pitch + from_thousandths(command->pitch), -limit, limit);
    Fixed effort = fixed_length(command->advance * FIXED_ONE, command->side * FIXED_ONE);
    thing_show_gait(thing, effort ? ENTRY_CHASE : ENTRY_STAND);
    thing_take_stance(world, thing, command->buttons);
    if (!effort)
        return;
    Fixed pace = def->moves == MOVES_FLY ? FIXED_ONE : ground_under(world, thing)->pace;
    pace /= pose->stoop ? 2 : 1;
    int64_t distance = in_this_step(world, fixed_mul(speed_for(def, effort), pace));
    Fixed cos = fixed_cos(pose->angle), sin = fixed_sin(pose->angle);
    Point from = pose->at;
    thing_travel(
        world, thing,
        (Point){(Fixed)((command->advance * cos + command->side * sin) * distance / effort),
                (Fixed)((command->side * cos - command->advance * sin) * distance / effort)},
        true);
    thing_note_walk(world, thing, point_length(point_between(from, pose->at)));
    if (def->moves == MOVES_FLY)
        thing_fly(world, thing,
                  (Fixed)(command->advance * fixed_sin(pose->pitch) * distance / effort));
}

// The last weapon in the game's list that the player has and can fire; or NULL.
static const WeaponDef *best_loaded(const World *world, const Player *player)
{
    const WeaponDef *best = NULL;
    FOR_EACH (const WeaponDef, weapon, world->game->weapons) {
        if (player->counters[weapon->counter->id.index] &&
            weapon_has_ammunition(world, player, weapon))
            best = weapon;
    }
    return best;
}

static void put_away(World *world, Player *player)
{
    FOR_EACH_KIT (kit) {
        if (kit->put_away && player->drawn)
            kit->put_away(world, player);
    }
}

static bool is_wielded_by_kit(World *world, Player *player)
{
    FOR_EACH_KIT (kit) {
        if (kit->wield && player->weapon && !player->unarmed && kit->wield(world, player))
            return true;
    }
    return false;
}

static void draw_weapon(World *world, Player *player, Thing *thing)
{
    player_choose_weapon(world, player);
    if (player->weapon && !player->counters[player->weapon->counter->id.index])
        player->weapon = player->chosen = best_loaded(world, player); // it has been taken away
    count_down(world, &player->raising);
    count_down(world, &player->attack_timer);
    if (player->drawn != player->weapon) {
        put_away(world, player);
        player->raising = player->weapon && world->time ? player->weapon->raise_time : 0;
        if (player->weapon && world->time)
            world_sound(world, &player->weapon->raise_sound, NULL);
        player->drawn = player->weapon;
        player->attack_timer = player->reloading = thing->windup = 0;
    }
}

// False if it would gain nothing.
static bool start_reloading(World *world, Player *player)
{
    const WeaponDef *weapon = player->unarmed ? NULL : player->weapon;
    if (!weapon || weapon_refill(world, player, weapon) <= 0)
        return false;
    if (!player->reloading) {
        player->reloading = max_int(weapon->reload_time, 1);
        world_sound(world, &weapon->reload_sound, NULL);
    }
    return true;
}

// The rounds move at the end, so changing weapons meanwhile loses none.
static void reload(World *world, Player *player)
{
    if (controller_pressed(player_controller(world, player), RC_RELOAD))
        start_reloading(world, player);
    if (!player->reloading)
        return;
    count_down(world, &player->reloading);
    int rounds =
        player->reloading || !player->weapon ? 0 : weapon_refill(world, player, player->weapon);
    if (rounds > 0) {
        counter_add(world, player, player->weapon->reserve->id.index, -rounds);
        counter_add(world, player, player->weapon->ammo->id.index, rounds);
    }
}

static void pull_trigger(World *world, Player *player, Thing *thing, bool afresh)
{
    const WeaponDef *weapon = weapon_of(world, thing);
    if (!weapon || thing->cooldown || player->raising || player->reloading ||
        !(afresh || weapon->automatic))
        return;
    if (player->unarmed || weapon_is_loaded(world, player, weapon)) {
        attack_begin(world, thing);
        player->attack_timer = thing->cooldown;
        return;
    }
    if (weapon_has_ammunition(world, player, weapon) && start_reloading(world, player))
        return;
    const WeaponDef *other = best_loaded(world, player);
    if (afresh || other)
        world_sound(world, &weapon->empty_sound, NULL);
    if (other)
        player->weapon = player->chosen = other;
}

static void collect(World *world, Player *player, Thing *thing)
{
    Thing *items[MOST_COLLECTED];
    int count = 0;
    Nearby near = crowd_near(world, thing->actor.pose.at, thing->actor.def->radius + FIXED(0.125));
    for (Thing *item; count < MOST_COLLECTED && (item = crowd_next(&near));) {
        if (item != thing && !item->is_dead && pickup_is_wanted(world, player, item->actor.def) &&
            bodies_touch(thing, item))
            items[count++] = item;
    }
    for (int i = 0; i < count; i++) {
        if (thing_is_alive(items[i]) && pickup_take(world, player, &items[i]->actor))
            triggers_notify(world, &on_pickup, items[i], thing);
    }
}

static void feel_the_floor(World *world, Thing *thing)
{
    int damage = ground_under(world, thing)->damage;
    count_down(world, &thing->burn);
    if (damage && !thing->burn &&
        thing->actor.pose.z <= grid_space_at(&world->grid, thing_position(thing)).floor) {
        thing->burn = BURN_TICS;
        thing_hurt(world, thing, (Blow){damage, .from = thing->actor.pose.at});
    }
}

static void note_explored(World *world, Position position)
{
    Space space = grid_space_at(&world->grid, position);
    if (space.is_floor)
        world_explore(world, space.site);
}

// A floor that is too high to look over has been seen, as a wall is.
static void note_ledge(World *world, RayHit hit)
{
    Site site = {hit.x, hit.y, hit.storey};
    const TileDef *tile = site_tile(world, site);
    if (tile && tile->shape == SHAPE_OPEN)
        world_explore(world, site);
}

// A few rays each step, fanned a little differently each time, find what is in view for the map.
static void explore(World *world, const Thing *thing)
{
    const Actor *actor = &thing->actor;
    Ascent level = {thing_eye(thing), 0, RAY_TOUCH};
    for (int i = 0; i < EXPLORING_RAYS; i++) {
        int ray = i * EXPLORING_PHASES + world->time % EXPLORING_PHASES;
        Angle angle = actor->pose.angle - FIXED(EXPLORING_ARC) / 2 +
                      FIXED(EXPLORING_ARC) / (EXPLORING_RAYS * EXPLORING_PHASES) * ray;
        RayWalk walk = ray_walk(actor->pose.at, angle);
        for (; walk.distance < FIXED(EXPLORING_RANGE) && !ray_meet_solid(world, &walk, level).hit;
             ray_advance(&walk))
            note_explored(world, (Position){point_of_tile(walk.x, walk.y), level.z});
        if (world->grid.heights && walk.distance < FIXED(EXPLORING_RANGE))
            note_ledge(world, ray_meet_solid(world, &walk, level));
    }
}

// The actor's own controller sleeps for as long as the player stays.
static void player_possess(World *world, Player *player, const Thing *thing)
{
    player_controller(world, player)->actor = thing->actor.member.uid;
    player->unarmed = !thing->actor.def->is_player;
    player->attack_timer = 0;
}

// Possesses the next actor in order of creation. Doing it again and again leads back to the first.
static void possess_next(World *world, Player *player)
{
    int count = world->actors.order.count, own = 0;
    while (thing_at(world, own) != player_thing(world, player))
        own++;
    for (int i = 1; i < count; i++) {
        const Thing *other = thing_at(world, (own + i) % count);
        if (thing_is_alive(other) && other->actor.def->controller && thing_is_mortal(other) &&
            other->actor.def->possessable && !world_player_of(world, &other->actor)) {
            player_possess(world, player, other);
            return;
        }
    }
}

void control_player(World *world, Actor *actor)
{
    Player *player = world_player_of(world, actor);
    Thing *thing = (Thing *)actor;
    if (!player)
        return;
    const Controller *controller = player_controller(world, player);
    player_fade_flashes(world, player);
    if (thing->is_dead)
        return;
    shop_buy(world, player, controller->command.buy);
    draw_weapon(world, player, thing);
    reload(world, player);
    player_run_actions(world, player);
    if (!thing->is_led)
        thing_obey(world, thing, &controller->command);
    if (!is_wielded_by_kit(world, player) && controller->command.buttons & RC_FIRE)
        pull_trigger(world, player, thing, controller_pressed(controller, RC_FIRE));
    player->attacking = player->attack_timer > 0;
    if (controller_pressed(controller, RC_USE))
        use_what_is_ahead(world, player);
    collect(world, player, thing);
    triggers_follow_player(world, player);
    feel_the_floor(world, thing);
    explore(world, thing);
    if (controller_pressed(controller, RC_POSSESS))
        possess_next(world, player);
}
