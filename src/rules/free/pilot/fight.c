// How the autopilot fights: whom, with what, and where it steps meanwhile.
#include <stdlib.h>

#include "rules/free/crowd.h"
#include "rules/free/pilot/pilot.h"
#include "rules/free/trace.h"
#include "rules/free/weapons.h"

enum {
    STALEMATE = 5 * TICS_PER_SECOND,   // without hurting its foe, it gives up for as long again
    LONG_FIGHT = 20 * TICS_PER_SECOND, // after this it walks on while it shoots
    DODGE_TICS = 45,
};

#define AWARENESS FIXED(12)
#define ARMS_LENGTH FIXED(2.5)

static bool can_fire(const World *world, const WeaponDef *weapon)
{
    return world->players->counters[weapon->counter->id.index] &&
           weapon_has_ammunition(world, world->players, weapon);
}

Fixed pilot_reach(const Autopilot *pilot)
{
    Fixed reach = 0;
    FOR_EACH (const WeaponDef, weapon, pilot->world->game->weapons) {
        if (can_fire(pilot->world, weapon))
            reach = max_int(reach, weapon_range(weapon));
    }
    return reach;
}

// The damage a second that it can hope for, times 100. One that would hurt its user is the last
// resort.
static int64_t worth_of(const WeaponDef *weapon, const Thing *foe, Fixed distance)
{
    int64_t worth = 0;
    FOR_EACH (const Attack, attack, weapon->attacks) {
        const ActorDef *shot = attack->actor;
        Range damage = shot ? shot->damage : attack->damage;
        int64_t each = damage.low + damage.high + (shot ? shot->blast.damage.high : 0);
        Fixed stray = attack->id.kind == ATTACK_MELEE
                          ? 0
                          : fixed_mul(distance, fixed_sin(min_int(attack->spread, FIXED(90))));
        if (shot && shot->blast.radius && distance < shot->blast.radius + FIXED_ONE)
            return 1;
        if (distance < attack->range)
            worth += 50 * each * attack->count * foe->actor.def->radius /
                     max_int(max_int(stray, foe->actor.def->radius), 1);
    }
    int64_t enough = INT64_C(150) * foe->actor.health; // more would be wasted
    return (worth < enough ? worth : enough) * TICS_PER_SECOND / weapon->refire + 2;
}

// It keeps the one in hand unless another is clearly better.
static const WeaponDef *choose_weapon(const World *world, const Thing *foe, Fixed distance)
{
    const WeaponDef *best = NULL;
    int64_t most = 0;
    FOR_EACH (const WeaponDef, weapon, world->game->weapons) {
        int64_t worth = can_fire(world, weapon) ? worth_of(weapon, foe, distance) : 0;
        worth += weapon == world->players->weapon ? worth / 2 : 0;
        if (worth > most)
            most = worth, best = weapon;
    }
    return best;
}

static uint32_t button_for(const World *world, const WeaponDef *wanted)
{
    int key = 0;
    for (int i = 0; i < wanted->id.index; i++)
        key += !world->game->weapons.items[i].is_for_monsters;
    return key < 10 ? (uint32_t)RC_FIRST_WEAPON << key : world->time % 2 ? RC_NEXT_WEAPON : 0;
}

static bool is_worth_fighting(const Autopilot *pilot, const Thing *other)
{
    const World *world = pilot->world;
    const Thing *self = pilot->self;
    bool is_quarry =
        pilot->errand.kind == ERRAND_KILL && pool_get(&world->actors, pilot->errand.actor) == other;
    bool is_in_the_way = pilot->swerving && thing_is_fixture(other) && thing_is_mortal(other) &&
                         !other->actor.def->blast.radius &&
                         point_is_within(thing_offset(self, other), FIXED_ONE);
    if (other->is_dead || other == self || !(is_quarry || is_in_the_way || thing_is_monster(other)))
        return false;
    return (world->time >= pilot->ignored_until ||
            pool_get(&world->actors, pilot->ignored) != other) &&
           thing_is_exposed(world, thing_eye_position(self), other, RAY_SHOT);
}

static const Thing *choose_foe(const Autopilot *pilot)
{
    const Thing *self = pilot->self, *best = NULL;
    Fixed range = clamp_int(pilot_reach(pilot), ARMS_LENGTH, AWARENESS + FIXED_ONE);
    int64_t least = (int64_t)range * range;
    Nearby near = crowd_near(pilot->world, self->actor.pose.at, range);
    for (const Thing *other; (other = crowd_next(&near));) {
        int64_t square = things_square(pilot->world, self, other);
        if (pool_get(&pilot->world->actors, pilot->foe) == other &&
            point_is_within(thing_offset(self, other), range))
            square /= 9; // so that it does not dither between two
        if (square < least && is_worth_fighting(pilot, other))
            least = square, best = other;
    }
    return best;
}

static void watch_for_stalemate(Autopilot *pilot, const Thing *foe)
{
    int time = pilot->world->time;
    if (foe->actor.health < pilot->foe_health || pool_get(&pilot->world->actors, pilot->foe) != foe)
        pilot->foe_since = time;
    pilot->foe = foe->actor.member.uid;
    pilot->foe_health = foe->actor.health;
    if (time - pilot->foe_since > STALEMATE) {
        pilot->ignored = pilot->foe;
        pilot->ignored_until = time + STALEMATE;
        pilot->foe = (RcUid){0};
    }
}

// Where the foe will be when the shot arrives.
static Point way_to_aim(const Thing *self, const Thing *foe, const WeaponDef *weapon,
                        Fixed distance)
{
    const Attack *attack = weapon->attacks.items;
    Fixed speed =
        attack && attack->actor ? (attack->speed ? attack->speed : attack->actor->speed) : 0;
    Fixed seconds = speed ? min_int(fixed_div(distance, speed), FIXED_HALF) : 0;
    Point motion = point_between(foe->actor.previous.at, foe->actor.pose.at);
    return point_add(thing_offset(self, foe), point_scale(motion, seconds * TICS_PER_SECOND));
}

// Sideways, and also back from a foe that is too near or on towards one that is too far.
static Point footwork(const Autopilot *pilot, Point towards, Fixed distance, Fixed range)
{
    Point at = pilot->self->actor.pose.at, back = {-towards.x, -towards.y};
    int side = pilot->world->time / DODGE_TICS % 2 ? 1 : -1;
    Point aside = {side * towards.y, -side * towards.x}, other_side = {-aside.x, -aside.y};
    Point choices[] = {distance > range - range / 8                         ? towards
                       : distance < min_int(ARMS_LENGTH, range - range / 4) ? back
                       : range > ARMS_LENGTH                                ? aside
                                                                            : (Point){0},
                       aside, other_side};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (pilot_is_safe(pilot, point_add(at, point_scale(choices[i], FIXED_HALF))))
            return choices[i];
    }
    return (Point){0};
}

// Whether a shot fired now would burst on something near, such as a door's frame or a barrel.
static bool would_backfire(const Autopilot *pilot, const WeaponDef *weapon)
{
    FOR_EACH (const Attack, attack, weapon->attacks) {
        const ActorDef *shot = attack->actor;
        Trace trace = trace_from(pilot->self, 0, 0, AWARENESS);
        trace.girth = shot ? shot->radius : 0;
        Strike strike = trace_shot(pilot->world, &trace);
        Fixed blast = max_int(shot ? shot->blast.radius : 0,
                              strike.thing ? strike.thing->actor.def->blast.radius : 0);
        if (attack->id.kind != ATTACK_MELEE && strike.distance < blast)
            return true;
    }
    return false;
}

bool pilot_fight(Autopilot *pilot, Wish *wish)
{
    const World *world = pilot->world;
    const Thing *self = pilot->self, *foe = choose_foe(pilot);
    Fixed distance = foe ? point_length(thing_offset(self, foe)) : 0;
    const WeaponDef *weapon = foe ? choose_weapon(world, foe, distance) : NULL;
    pilot->fighting = weapon ? pilot->fighting + 1 : max_int(pilot->fighting - 1, 0);
    if (!weapon)
        return false;
    watch_for_stalemate(pilot, foe);
    Point way = way_to_aim(self, foe, weapon, distance);
    wish->angle = point_angle(way);
    wish->pitch = fixed_atan2(
        thing_mark(world, thing_eye_position(self), foe, RAY_SHOT) - thing_eye(self), distance);
    Angle tolerance = fixed_atan2(foe->actor.def->radius, distance);
    bool is_on_target = abs(angle_between(self->actor.pose.angle, wish->angle)) <= tolerance;
    if (weapon != world->players->weapon)
        wish->buttons |= button_for(world, weapon);
    else if (is_on_target && distance < weapon_range(weapon) &&
             (weapon->automatic || world->time % 2) && !would_backfire(pilot, weapon))
        wish->buttons |= RC_FIRE;
    bool needs_supplies =
        pilot->errand.kind && pilot->errand.rank == RANK_SUPPLIES && pilot_is_weak(pilot);
    bool presses_on =
        needs_supplies || (pilot->fighting > LONG_FIGHT && pilot->errand.kind != ERRAND_KILL);
    if (!presses_on && pilot_is_safe(pilot, self->actor.pose.at))
        wish->move = footwork(pilot, point_unit(thing_offset(self, foe), distance), distance,
                              weapon_range(weapon));
    return true;
}
