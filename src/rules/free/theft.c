#include "rules/free/theft.h"

#include "rules/free/crowd.h"
#include "rules/free/senses.h"
#include "rules/free/things.h"
#include "rules/free/triggers.h"
#include "rules/inventory.h"

#define ARMS_LENGTH FIXED(0.5)

// Whether the player has all that picking it up would give.
static bool is_in_stock(const World *world, const ActorDef *loot)
{
    FOR_EACH (const Effect, effect, loot->pickup.effects) {
        if (effect->id.kind == EFFECT_GIVE &&
            counter_value(world, world->players, effect->what->id.index) < effect->amount)
            return false;
    }
    return true;
}

static const ActorDef *best_loot(const World *world, const Theft *theft)
{
    FOR_EACH (const Loot, loot, theft->loot) {
        if (is_in_stock(world, loot->actor))
            return loot->actor;
    }
    return NULL;
}

static bool is_at(const Thing *thief, const Thing *place)
{
    return point_is_within(thing_offset(thief, place),
                           thief->actor.def->radius + place->actor.def->radius + ARMS_LENGTH);
}

static void steal(World *world, Thing *thief, const ActorDef *kind)
{
    Thing *loot = thing_spawn(world, kind, thief->actor.pose.at, 0);
    if (!loot)
        return;
    thief->intent.loot = loot->actor.member.uid;
    FOR_EACH (const Effect, effect, kind->pickup.effects) {
        if (effect->id.kind == EFFECT_GIVE)
            counter_add(world, world->players, effect->what->id.index, -effect->amount);
    }
    triggers_notify(world, ON_THEFT, thief, NULL);
}

const Thing *theft_errand(World *world, Thing *thief, const Thing *enemy)
{
    const Theft *theft = &thief->actor.def->theft;
    Thing *loot = pool_get(&world->actors, thief->intent.loot);
    const ActorDef *wanted = loot ? NULL : best_loot(world, theft);
    bool is_provoked = enemy && thief->intent.sees_enemy &&
                       point_is_within(thing_offset(thief, enemy), theft->temper);
    if (!loot && (!wanted || is_provoked))
        return NULL;
    const Thing *place = thing_nearest(world, thief->actor.pose.at, loot ? theft->to : theft->from);
    if (!place || !is_at(thief, place))
        return place;
    if (loot) {
        actor_remove(world, &loot->actor);
        triggers_notify(world, ON_GETAWAY, thief, NULL);
    } else {
        steal(world, thief, wanted);
    }
    return place;
}

void theft_carry(World *world, const Thing *thief)
{
    Thing *loot = pool_get(&world->actors, thief->intent.loot);
    if (!loot)
        return;
    crowd_move(world, loot, thief->actor.pose.at);
    loot->actor.pose.z = thief->actor.pose.z + thief->actor.def->height;
    loot->climb = 0;
}
