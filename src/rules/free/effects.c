#include "rules/free/effects.h"

#include "rules/free/body.h"
#include "rules/free/harm.h"
#include "rules/free/senses.h"
#include "rules/free/things.h"
#include "rules/free/tiles.h"
#include "rules/free/triggers.h"
#include "rules/inventory.h"

enum { SPAWN_REACH = 3 };

Rect effect_area(const World *world, const Effect *effect, Point at)
{
    const Grid *grid = &world->grid;
    Rect area = area_is_given(effect->area) ? effect->area
                : effect->tile              ? (Rect){0, 0, grid->width, grid->height}
                                            : (Rect){fixed_floor(at.x), fixed_floor(at.y)};
    int left = max_int(area.x, 0), top = max_int(area.y, 0);
    return (Rect){left, top, min_int(area.x + max_int(area.width, 1), grid->width) - left,
                  min_int(area.y + max_int(area.height, 1), grid->height) - top};
}

static void work_tiles(World *world, const Effect *effect, Point at)
{
    Rect area = effect_area(world, effect, at);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (effect->tile && world_tile(world, x, y) != effect->tile)
                continue;
            if (effect->id.kind == EFFECT_OPEN)
                tile_open(world, x, y);
            else if (effect->id.kind == EFFECT_CLOSE)
                tile_close(world, x, y, effect->locks);
            else
                tile_change(world, x, y, effect->to);
        }
    }
}

// Those that an actor has made, or with none all of the kind.
static int count_living(const World *world, const ActorDef *kind, const Actor *maker)
{
    int count = 0;
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        count += thing_is_alive(thing) && thing->actor.def == kind &&
                 (!maker || pool_get(&world->actors, thing->owner) == maker);
    }
    return count;
}

static void spawn_one(World *world, const Effect *effect, Cause cause, Point at, Angle angle)
{
    const ActorDef *def = effect->actor;
    if (def->skill > world->skill ||
        (effect->limit && count_living(world, def, cause.actor) >= effect->limit))
        return;
    Thing *thing = thing_spawn(world, def, on_the_map(world, at), angle);
    if (!thing)
        return;
    bool needs_room = def->controller || def->solid || def->pickup.id.node;
    if (needs_room &&
        !body_place(world, thing, thing->actor.pose.at, SPAWN_REACH, thing_is_solid(thing))) {
        actor_remove(world, &thing->actor);
        return;
    }
    if (cause.actor)
        thing->owner = cause.actor->member.uid;
    thing_count_in(world, thing);
    if (effect->alert)
        thing_alert(world, thing, player_thing(world, cause.player));
}

static void spawn(World *world, const Effect *effect, Cause cause)
{
    for (int made = 0, count = world->actors.order.count; made < effect->amount; made++) {
        if (!effect->marker)
            spawn_one(world, effect, cause, effect->at.x ? effect->at : cause.at, effect->angle);
        for (int i = 0; effect->marker && i < count; i++) {
            const Thing *marker = thing_at(world, i);
            if (thing_is_alive(marker) && marker->actor.def == effect->marker)
                spawn_one(world, effect, cause, marker->actor.pose.at,
                          marker->actor.pose.angle + effect->angle);
        }
    }
}

const Thing *effect_marker(const World *world, const Effect *effect)
{
    for (int i = 0; effect->marker && i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        if (thing_is_alive(thing) && thing->actor.def == effect->marker)
            return thing;
    }
    return NULL;
}

// Arriving on another teleporter does not set that one off.
static void teleport(World *world, const Effect *effect, Thing *thing)
{
    const Thing *marker = effect_marker(world, effect);
    if (thing->has_teleported || (effect->marker && !marker))
        return;
    Pose to = marker ? marker->actor.pose : (Pose){effect->at, .angle = angle_wrap(effect->angle)};
    if (!body_place(world, thing, on_the_map(world, to.at), SPAWN_REACH, true))
        return;
    thing->actor.pose.angle = thing->actor.previous.angle = to.angle;
    thing->velocity = (Point){0};
    thing->has_teleported = true;
}

static void strike(World *world, const Effect *effect, Cause cause, Thing *thing)
{
    if (effect->id.kind == EFFECT_HURT) {
        thing_hurt(world, thing, (Blow){effect->amount, .from = cause.at});
    } else if (!actor_is_gone(&thing->actor)) {
        actor_remove(world, &thing->actor);
        if (!actor_is_gone(&thing->actor) || thing->is_dead)
            return;
        counter_add(world, cause.player, COUNTER_KILLS_TOTAL, -thing_is_monster(thing));
        triggers_notify(world, ON_CLEARED, thing, NULL);
    }
}

// All of the effect's kind of actor, or with none its usual one.
static void strike_all(World *world, const Effect *effect, Cause cause, Actor *usual)
{
    if (!effect->actor && usual)
        strike(world, effect, cause, (Thing *)usual);
    for (int i = 0, count = effect->actor ? world->actors.order.count : 0; i < count; i++) {
        Thing *thing = thing_at(world, i);
        if (thing && thing->actor.def == effect->actor)
            strike(world, effect, cause, thing);
    }
}

void effect_apply(World *world, const Effect *effect, Cause cause)
{
    Thing *own = player_thing(world, cause.player);
    switch (effect->id.kind) {
    case EFFECT_SPAWN: spawn(world, effect, cause); break;
    case EFFECT_TELEPORT: teleport(world, effect, own); break;
    case EFFECT_HURT: strike_all(world, effect, cause, &own->actor); break;
    case EFFECT_REMOVE: strike_all(world, effect, cause, cause.actor); break;
    case EFFECT_BECOME:
        if (cause.actor && !actor_is_gone(cause.actor))
            thing_become(world, (Thing *)cause.actor, effect->actor);
        break;
    default: work_tiles(world, effect, cause.at); break;
    }
}
