// A player of Moonfish who gives only ordinary commands: he fishes, walks to the station to trade,
// and, unless he is a pacifist, fights.
#pragma once

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "rules/free/senses.h"
#include "rules/free/trace.h"
#include "rules/inventory.h"
#include "support/angler.h"
#include "support/yard.h"

// Where he goes on a map: to await raiders, to fish with the first rod, and with a better one.
typedef struct {
    Point camp, shore, lake;
} Haunts;

typedef struct {
    World *world;
    bool fights;
    bool is_in_shop;
    int waited; // tics since the float landed
} Fisherman;

static inline int has(const Fisherman *man, const char *counter)
{
    return rc_world_counter(man->world, counter);
}

static inline Haunts haunts_of(const Fisherman *man)
{
    return strcmp(man->world->map->id.name, "crater") == 0
               ? (Haunts){point_of_tile(27, 21), point_of_tile(27, 26), point_of_tile(43, 36)}
               : (Haunts){point_of_tile(26, 33), point_of_tile(30, 36), point_of_tile(46, 39)};
}

static inline Thing *body_of(const Fisherman *man)
{
    return player_thing(man->world, man->world->players);
}

static inline double way_to(const Fisherman *man, Point at)
{
    return fixed_to_float(point_length(point_between(body_of(man)->actor.pose.at, at)));
}

// No faster than a hand on a mouse.
static inline RcCommand looking_at(const Fisherman *man, Point at, Fixed z)
{
    const Pose *pose = &body_of(man)->actor.pose;
    Point way = point_between(pose->at, at);
    Angle pitch = fixed_atan2(z - thing_eye(body_of(man)), point_length(way));
    return (RcCommand){
        .turn = clamp_int(angle_between(pose->angle, point_angle(way)) / 66, -8000, 8000),
        .pitch = angle_between(pose->pitch, pitch) / 66};
}

// To a bridge rather than the water under it.
static inline Journey over_land(const Fisherman *man, Point goal)
{
    return (Journey){{goal, FIXED(1.1)}, FOOTING_LAND, 0, legs_of(body_of(man)->actor.def)};
}

// Where there is no way on foot, as out of a river, he wades and hops.
static inline RcCommand walking_to(const Fisherman *man, Point goal)
{
    Crossing next;
    Position here = thing_position(body_of(man));
    const ActorDef *own = body_of(man)->actor.def;
    Journey on_foot = over_land(man, goal),
            by_hops = {on_foot.goal, footing_of(own), 0, legs_at_best(own)};
    bool hops = paths_distance(man->world, on_foot, here) == NO_WAY;
    if ((way_to(man, goal) <= 1.2 && !hops) ||
        !paths_next(man->world, hops ? by_hops : on_foot, here, false, &next))
        next.to.at = goal;
    RcCommand command = looking_at(man, next.to.at, thing_eye(body_of(man)));
    command.advance = abs(command.turn) < 8000 ? RC_RUN : 0;
    command.buttons = hops ? RC_JUMP : 0;
    command.side =
        (int16_t)(man->world->time / 50 % 4 ? 0 : 20); // round what the paths do not know of
    return command;
}

// The nearest monster, or else fish.
static inline const Thing *nearest(const Fisherman *man, bool monster)
{
    const Thing *best = NULL;
    for (int i = 0; i < man->world->actors.order.count; i++) {
        const Thing *thing = thing_at(man->world, i);
        if (thing_is_alive(thing) &&
            (monster ? thing_is_monster(thing) : fish_def(thing->actor.def)->id.node != NULL) &&
            (!best || way_to(man, thing->actor.pose.at) < way_to(man, best->actor.pose.at)))
            best = thing;
    }
    return best;
}

// The number of the next offer to take, or 0.
static inline int next_trade(const Fisherman *man)
{
    static const struct {
        const char *offer, *counter;
        int below;
    } wants[] = {{"loan"},
                 {"sell-sprat"},
                 {"sell-perch"},
                 {"sell-puffer"},
                 {"sell-eel"},
                 {"sell-angler"},
                 {"sell-sailfin"},
                 {"sell-moonfish"},
                 {"pistol"},
                 {"first-aid", "health", 90},
                 {"cells", "cells", 70},
                 {"rounds", "rounds", 240},
                 {"carbon-rod"},
                 {"rifle"},
                 {"grubs", "grubs", 5}};
    for (int i = 0; i < COUNT_OF(wants); i++) {
        const Offer *offer = GAME_FIND(man->world->game->offers, wants[i].offer);
        if (shop_offer_state(man->world, man->world->players, offer) == OFFER_OPEN &&
            (!wants[i].counter || has(man, wants[i].counter) < wants[i].below))
            return offer->id.index + 1;
    }
    return 0;
}

static inline RcCommand trading(Fisherman *man)
{
    const World *world = man->world;
    for (int i = 0; i < world->event_count; i++)
        man->is_in_shop |=
            world->events[i].screen && strcmp(world->events[i].screen->id.name, "shop") == 0;
    if (man->is_in_shop)
        return (RcCommand){.buy = next_trade(man)};
    Point station =
        yard_nearest(world, (Point){0}, GAME_FIND(world->game->actors, "station"))->actor.pose.at;
    RcCommand command = walking_to(man, station);
    command.buttons |= way_to(man, station) < 1.1 && world->time % 2 ? RC_USE : 0;
    return command;
}

static inline RcCommand fighting(const Fisherman *man, const Thing *enemy)
{
    const Actor *foe = &enemy->actor;
    double distance = way_to(man, foe->pose.at);
    bool has_rifle = has(man, "rifle") && has(man, "rounds");
    if (distance > 8 ||
        !thing_is_exposed(man->world, thing_eye_position(body_of(man)), enemy, RAY_SHOT))
        return walking_to(man, distance > 14 ? haunts_of(man).camp : foe->pose.at);
    Point lead = point_scale(point_between(foe->previous.at, foe->pose.at),
                             FIXED(distance / (has_rifle ? 19 : 13) * TICS_PER_SECOND));
    RcCommand command = looking_at(man, point_add(foe->pose.at, lead), thing_middle(enemy));
    command.buttons = RC_FIRST_WEAPON << (has_rifle ? 2 : 1);
    if (abs(command.turn) < 3000 && !rod_of(man->world->players->weapon))
        command.buttons |= RC_FIRE;
    const Pose *pose = &body_of(man)->actor.pose;
    command.buttons |= pose->z < -FIXED_HALF ? RC_JUMP : 0;
    Crossing refuge;
    command.side = (int16_t)(man->world->time / 90 % 2 ? RC_WALK : -RC_WALK);
    if (distance < 3 + 6 * fixed_to_float(foe->def->radius) &&
        paths_next(man->world, over_land(man, foe->pose.at), thing_position(body_of(man)), true,
                   &refuge)) {
        Point way = point_facing(point_angle(point_between(pose->at, refuge.to.at)) - pose->angle);
        command.advance = (int16_t)(way.x * RC_RUN / FIXED_ONE);
        command.side = (int16_t)(way.y * RC_RUN / FIXED_ONE);
    }
    return command;
}

static inline RcCommand fishing(Fisherman *man)
{
    const World *world = man->world;
    const Rod *rod = rod_of(world->players->weapon);
    int stage = angler_of(world, world->players)->stage;
    Point spot = has(man, "rod") ? haunts_of(man).shore : haunts_of(man).lake;
    man->waited = stage == ANGLER_WAITING ? man->waited + 1 : 0;
    if (!rod)
        return (RcCommand){.buttons = RC_FIRST_WEAPON};
    if (stage == ANGLER_IDLE && way_to(man, spot) > 0.6)
        return walking_to(man, spot);
    if (man->waited > 10 * TICS_PER_SECOND)
        return (RcCommand){.buttons = RC_FIRE};
    Point fish = nearest(man, false)->actor.pose.at;
    RcCommand command =
        stage > ANGLER_WINDING ? (RcCommand){0} : looking_at(man, fish, thing_eye(body_of(man)));
    int power = (int)((way_to(man, fish) - 1.5) / (fixed_to_float(rod->reach) - 1.5) * 100);
    if (abs(command.turn) < 3000 || stage != ANGLER_IDLE)
        command.buttons = angler_command(world, clamp_int(power, 10, 98)).buttons;
    return command;
}

static inline RcCommand fisherman_command(Fisherman *man)
{
    const Thing *enemy = man->fights ? nearest(man, true) : NULL;
    bool is_dry = !has(man, "cells") && !has(man, "rounds"), is_raid = has(man, "raid");
    bool is_free = angler_of(man->world, man->world->players)->stage == ANGLER_IDLE;
    bool has_errand = is_raid ? man->fights && (is_dry || !enemy)
                              : is_free && (has(man, "catch") >= 4 || has(man, "scent") > 80);
    man->is_in_shop &= next_trade(man) != 0;
    if (man->is_in_shop || (has_errand && next_trade(man)))
        return trading(man);
    if (enemy)
        return fighting(man, enemy);
    return is_raid && man->fights ? walking_to(man, haunts_of(man).camp) : fishing(man);
}
