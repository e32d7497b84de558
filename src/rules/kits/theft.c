// The kit for thieves. One fetches a piece of loot from a store, carries it overhead to its lair,
// and comes back for more. The loot is an ordinary pickup, so it falls when the thief dies and can
// be taken back.
#include "rules/free/landmarks.h"
#include "rules/free/things.h"
#include "rules/free/triggers.h"
#include "rules/inventory.h"
#include "rules/kits/kits.h"

#define ARMS_LENGTH FIXED(0.5)

typedef struct {
    Id id;
    const ActorDef *actor;
} Loot;

typedef struct {
    Id id;
    const ActorDef *from, *to;
    Fixed temper;
    LIST(Loot) loot;
} Theft;

static const Field loot_fields[] = {
    {"actor", A_NAME, offsetof(Loot, actor),
     "A pickup. The player loses what it gives, until it is picked up.", .required = true,
     .element = &actor_element},
    {0}};
static const Element loot_element = {"loot",
                                     "Something to steal. The first that the player has is taken.",
                                     sizeof(Loot), loot_fields};

#define AT(member) offsetof(Theft, member)
static const Field theft_fields[] = {
    {"from", A_NAME, AT(from), "The kind of actor where it takes loot.", .required = true,
     .element = &actor_element, .names_landmark = true},
    {"to", A_NAME, AT(to), "The kind where it brings that, which is then lost.", .required = true,
     .element = &actor_element, .names_landmark = true},
    {"temper", A_NUMBER, AT(temper), "With empty hands, it turns on an enemy who is this near.",
     .high = 1024},
    {0}};
static const Child theft_children[] = {{&loot_element, CHILD_LIST, AT(loot)}, {0}};
static const Element theft_element = {
    "steals", "For as long as there is loot, a monster puts that before fighting.", sizeof(Theft),
    theft_fields, theft_children};
#undef AT

static const Occasion on_theft = {"theft", OF_MAP | OF_ACTOR, "A thief takes loot."};
static const Occasion on_getaway = {"getaway", OF_MAP | OF_ACTOR,
                                    "A thief reaches its lair with the loot."};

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

static bool is_at(const World *world, const Thing *thief, const Thing *place)
{
    return things_are_within(world, thief, place,
                             thief->actor.def->radius + place->actor.def->radius + ARMS_LENGTH);
}

static void steal(World *world, Thing *thief, const ActorDef *kind)
{
    Thing *loot = thing_spawn(world, kind, thing_position(thief), 0);
    if (!loot)
        return;
    thief->intent.carried = loot->actor.member.uid;
    FOR_EACH (const Effect, effect, kind->pickup.effects) {
        if (effect->id.kind == EFFECT_GIVE)
            counter_add(world, world->players, effect->what->id.index, -effect->amount);
    }
    triggers_notify(world, &on_theft, thief, NULL);
}

// Steals or delivers if it has arrived.
static const Thing *run_errand(World *world, Thing *thief, const Thing *enemy)
{
    const Theft *theft = find_part(thief->actor.def->parts, &theft_element);
    if (!theft->from)
        return NULL;
    Thing *loot = pool_get(&world->actors, thief->intent.carried);
    const ActorDef *wanted = loot ? NULL : best_loot(world, theft);
    bool is_provoked =
        enemy && thief->intent.sees_enemy && things_are_within(world, thief, enemy, theft->temper);
    if (!loot && (!wanted || is_provoked))
        return NULL;
    const Thing *place =
        landmarks_nearest(world, thief->actor.pose.at, loot ? theft->to : theft->from);
    if (!place || !is_at(world, thief, place))
        return place;
    if (loot) {
        actor_remove(world, &loot->actor);
        triggers_notify(world, &on_getaway, thief, NULL);
    } else {
        steal(world, thief, wanted);
    }
    return place;
}

static const Addition additions[] = {
    {&actor_element, {&theft_element, CHILD_PART, offsetof(ActorDef, parts), .rules = FREE_RULES}},
    {0}};
static const Occasion *const occasions[] = {&on_theft, &on_getaway, NULL};
static const Action controllers[] = {{0}};

const Kit theft_kit = {{additions, occasions, controllers}, .run_errand = run_errand};
