#include "rules/free/weapons.h"

#include <stdlib.h>

#include "rules/free/crowd.h"
#include "rules/free/harm.h"
#include "rules/free/senses.h"
#include "rules/free/things.h"
#include "rules/free/trace.h"
#include "rules/inventory.h"

enum { MOST_STRUCK = 64, LONGEST_FLIGHT = 60 * TICS_PER_SECOND, STEEPEST_FALL = 64 };

#define CLEARANCE (FIXED_ONE / 16) // what strikes a wall stays this far before it
#define MUZZLE FIXED_HALF          // how far beyond the body a projectile starts
#define AIMING_RANGE FIXED(64)
#define HIGHEST FIXED(32)

Fixed weapon_range(const WeaponDef *weapon)
{
    Fixed range = 0;
    FOR_EACH (const Attack, attack, weapon->attacks)
        range = max_int(range, attack->range);
    return range;
}

bool weapon_is_loaded(const World *world, const Player *player, const WeaponDef *weapon)
{
    return !weapon->ammo || counter_value(world, player, weapon->ammo->id.index) >= weapon->cost;
}

int weapon_refill(const World *world, const Player *player, const WeaponDef *weapon)
{
    if (!weapon->reserve)
        return 0;
    return min_int(counter_room(world, player, weapon->ammo->id.index),
                   counter_value(world, player, weapon->reserve->id.index));
}

bool weapon_has_ammunition(const World *world, const Player *player, const WeaponDef *weapon)
{
    return !weapon->ammo || counter_value(world, player, weapon->ammo->id.index) +
                                    weapon_refill(world, player, weapon) >=
                                weapon->cost;
}

const WeaponDef *weapon_of(World *world, const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    const Player *player = def->is_player ? world_player_of(world, &thing->actor) : NULL;
    if (player)
        return player->weapon;
    return (thing->uses_close_weapon && def->close_weapon) || !def->weapon ? def->close_weapon
                                                                           : def->weapon;
}

static Point just_before(const Trace *trace, const Strike *strike)
{
    return point_add(trace->from,
                     point_scale(trace->direction, max_int(strike->distance - CLEARANCE, 0)));
}

static void land_blow(World *world, Thing *attacker, const Attack *attack, Thing *victim, Point at,
                      Fixed z)
{
    const ActorDef *wound = victim ? victim->actor.def->wound : NULL;
    thing_spawn_effect(world, wound ? wound : attack->impact, at, z);
    if (!victim)
        return;
    if (victim->actor.flash < HIT_FLASH)
        world_sound(world, &attack->hit_sound, &at);
    thing_hurt(world, victim,
               (Blow){roll(world, attack->damage), attack->push, attacker->actor.pose.at, attacker,
                      attacker->faction});
}

static bool is_in_arc(const World *world, const Thing *thing, const Attack *attack,
                      const Thing *other)
{
    const Pose *pose = &thing->actor.pose;
    Point way = thing_offset(thing, other);
    return other != thing && !other->is_dead && !other->is_shot && thing_is_mortal(other) &&
           (other->faction != thing->faction || thing->faction == FACTION_NEUTRAL) &&
           point_is_within(way, attack->range + 1) &&
           abs(thing_middle(other) - thing_middle(thing)) <= attack->range &&
           abs(angle_between(pose->angle, point_angle(way))) <= attack->spread / 2 &&
           thing_is_exposed(world, thing_eye_position(thing), other, RAY_SHOT);
}

static void swing(World *world, Thing *thing, const Attack *attack)
{
    Thing *victims[MOST_STRUCK + 1]; // nearest first
    int count = 0;
    Nearby near = crowd_near(world, thing->actor.pose.at, attack->range);
    for (Thing *other; (other = crowd_next(&near));) {
        if (!is_in_arc(world, thing, attack, other))
            continue;
        int place = count;
        int64_t square = point_square(thing_offset(thing, other));
        for (; place && square < point_square(thing_offset(thing, victims[place - 1])); place--)
            victims[place] = victims[place - 1];
        victims[place] = other;
        count = min_int(count + 1, attack->count);
    }
    for (int i = 0; i < count; i++) {
        Point back = thing_offset(victims[i], thing);
        Fixed length = point_length(back), radius = victims[i]->actor.def->radius;
        Point skin = point_scale(point_unit(back, length), min_int(radius, length));
        land_blow(world, thing, attack, victims[i], point_add(victims[i]->actor.pose.at, skin),
                  thing_middle(victims[i]));
    }
}

// Somewhere in the attack's cone, which is half as tall as it is wide.
static Trace scatter(World *world, const Thing *thing, const Attack *attack, Fixed range)
{
    Angle around = roll(world, (Range){0, FULL_TURN - 1});
    Point stray = point_scale(point_facing(around), roll(world, (Range){0, attack->spread}));
    return trace_from(thing, stray.x, stray.y / 2 + attack->loft, range);
}

// Not in the sky over a flat map's walls, nor at the edge of any other.
static bool leaves_a_mark(const World *world, const Strike *strike)
{
    if (!world->grid.heights)
        return strike->z <= FIXED_ONE + CLEARANCE;
    return strike->at.x > CLEARANCE && strike->at.x < world->grid.width * FIXED_ONE - CLEARANCE &&
           strike->at.y > CLEARANCE && strike->at.y < world->grid.height * FIXED_ONE - CLEARANCE;
}

// With heights, what strikes a floor or a ceiling must stay on its own side of that.
static Fixed height_before(const World *world, const Trace *trace, const Strike *strike)
{
    if (!world->grid.heights || !strike->what)
        return strike->z;
    return trace->z + fixed_mul(trace->slope, max_int(strike->distance - CLEARANCE, 0));
}

static void fire_ray(World *world, Thing *thing, const Attack *attack)
{
    Trace trace = scatter(world, thing, attack, attack->range);
    Strike strike = trace_shot(world, &trace);
    world->last_hitscan = (Hitscan){trace.from, strike.at};
    if (strike.thing || (strike.what && leaves_a_mark(world, &strike)))
        land_blow(world, thing, attack, strike.thing, just_before(&trace, &strike),
                  height_before(world, &trace, &strike));
}

static Fixed highest_flight(const World *world)
{
    return HIGHEST + (world->grid.heights ? MAX_HEIGHT : 0);
}

// Moves a projectile along the ray, to its end or to what it strikes.
static void carry(World *world, Thing *shot, const Trace *trace)
{
    const ActorDef *def = shot->actor.def;
    Thing *owner = pool_get(&world->actors, shot->owner);
    Strike strike = trace_shot(world, trace);
    Point at = strike.what ? just_before(trace, &strike) : strike.at;
    crowd_move(world, shot, at);
    Fixed z = height_before(world, trace, &strike);
    shot->actor.pose.z =
        clamp_int(z, world->grid.heights ? -2 * MAX_HEIGHT : 0, highest_flight(world)) -
        def->body_height / 2;
    shot->floor = grid_space_at(&world->grid, (Position){at, z}).floor;
    if (!strike.what)
        return;
    world_sound(world, &def->sounds.hit, &at);
    if (strike.thing) {
        Point behind = point_between(trace->direction, strike.thing->actor.pose.at);
        thing_spawn_effect(world, strike.thing->actor.def->wound, at, z);
        thing_hurt(world, strike.thing,
                   (Blow){roll(world, def->damage), def->push, behind, owner, shot->faction});
    }
    thing_kill(world, shot, owner);
}

void shot_fly(World *world, Thing *shot)
{
    const ActorDef *def = shot->actor.def;
    Fixed before = shot->climb;
    shot->climb = max_int(shot->climb - in_this_step(world, def->gravity), -FASTEST);
    Fixed rise = in_this_step(world, (before + shot->climb) / 2),
          speed = point_length(shot->velocity);
    // A ray cannot be vertical, so what falls straight down creeps forward a little.
    Fixed range = max_int(in_this_step(world, speed), abs(rise) / STEEPEST_FALL + 1);
    carry(world, shot,
          &(Trace){shot->actor.pose.at, point_unit(shot->velocity, speed), thing_middle(shot),
                   fixed_div(rise, range), range, def->radius,
                   pool_get(&world->actors, shot->owner)});
    if (!shot->is_dead &&
        (thing_middle(shot) >= highest_flight(world) || shot->age > LONGEST_FLIGHT))
        actor_remove(world, &shot->actor);
}

static void launch(World *world, Thing *thing, const Attack *attack)
{
    const ActorDef *def = attack->actor;
    Trace trace = scatter(world, thing, attack, AIMING_RANGE);
    Fixed below = min_int(attack->below, (trace.z - thing->floor) / 2);
    trace.slope += fixed_div(below, max_int(trace_shot(world, &trace).distance, FIXED_HALF));
    trace.z -= below;
    Thing *shot =
        thing_spawn(world, def, (Position){trace.from, trace.z}, point_angle(trace.direction));
    if (!shot)
        return;
    Fixed speed = fixed_div(attack->has_speed ? attack->speed : def->speed,
                            fixed_length(FIXED_ONE, trace.slope));
    shot->is_shot = true;
    shot->ceiling = OPEN_SKY;
    shot->owner = thing->actor.member.uid;
    shot->faction = thing->faction;
    shot->velocity = point_scale(trace.direction, speed);
    shot->climb = fixed_mul(trace.slope, speed);
    world_sound(world, &def->sounds.attack, &trace.from);
    // It starts clear of the eye, or it would fill the view for a moment.
    trace.range = thing->actor.def->radius + MUZZLE;
    trace.girth = def->radius;
    carry(world, shot, &trace);
    shot->actor.previous = shot->actor.pose;
}

static void take_aim(const World *world, Thing *thing)
{
    const Thing *enemy = pool_get(&world->actors, thing->intent.enemy);
    if (!enemy)
        return;
    Point way = thing_offset(thing, enemy);
    Angle pitch = fixed_atan2(thing_mark(world, thing_eye_position(thing), enemy, RAY_SHOT) -
                                  thing_eye(thing),
                              point_length(way));
    thing->actor.pose.angle = point_angle(way);
    thing->actor.pose.pitch = clamp_int(pitch, -FIXED(80), FIXED(80));
}

void attack_deliver(World *world, Thing *thing)
{
    const WeaponDef *weapon = weapon_of(world, thing);
    Player *player = world_player_of(world, &thing->actor);
    bool pays = player && thing->actor.def->is_player;
    if (!weapon || thing->is_dead || (pays && !weapon_is_loaded(world, player, weapon)))
        return;
    if (pays && weapon->ammo)
        counter_add(world, player, weapon->ammo->id.index, -weapon->cost);
    const Action *controller = thing->actor.def->controller;
    bool aims_for_itself = controller && controller->relay && !controller->is_scripted;
    if (!player && !aims_for_itself)
        take_aim(world, thing);
    thing->actor.muzzle = weapon->flash.radius ? MUZZLE_FLASH : 0;
    world_sound(world, &weapon->sound, player ? NULL : &thing->actor.pose.at);
    FOR_EACH (const Attack, attack, weapon->attacks) {
        int kind = attack->id.kind, times = kind == ATTACK_MELEE ? 1 : attack->count;
        for (int i = 0; i < times && !work_must_stop(world); i++)
            (kind == ATTACK_MELEE     ? swing
             : kind == ATTACK_HITSCAN ? fire_ray
                                      : launch)(world, thing, attack);
    }
    if (player && !weapon->silent)
        actor_make_noise(world, &thing->actor, INT32_MAX);
}

// An attack that is written as states strikes by their action `fire`, and not after a delay.
void attack_begin(World *world, Thing *thing)
{
    const WeaponDef *weapon = weapon_of(world, thing);
    const State *state = thing->actor.def->entries[ENTRY_ATTACK];
    bool is_player = world_player_of(world, &thing->actor);
    int per_cent = is_player ? 100 : world->game->difficulty.refire[world->skill];
    thing->cooldown = max_int(weapon->refire * per_cent / 100, weapon->delay + 1);
    world_sound(world, &thing->actor.def->sounds.attack, &thing->actor.pose.at);
    actor_enter(&thing->actor, state);
    if (!state || state->id.kind == STATE_ANIMATION)
        thing->windup = weapon->delay + 1; // its own turn is still to come in this step
}
