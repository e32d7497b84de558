// What the autopilot does next: the most pressing thing that it can get to, and of those the
// nearest.
#include "rules/free/effects.h"
#include "rules/free/pilot/pilot.h"
#include "rules/free/trace.h"
#include "rules/free/triggers.h"
#include "rules/inventory.h"

enum { DETOUR = 14, LOW_ON_SHOTS = 8, LONGEST_SNIPE = 12 };

typedef struct {
    const Autopilot *pilot;
    Errand best;
} Choice;

static void offer(Choice *choice, Errand errand)
{
    const int *costs = choice->pilot->costs;
    const Errand *best = &choice->best;
    if (costs[errand.stand] != NO_ROUTE &&
        (!best->kind || errand.rank < best->rank ||
         (errand.rank == best->rank && costs[errand.stand] < costs[best->stand])))
        choice->best = errand;
}

// From any of the cells round it. With `pushes`, only from where the wall has room to go.
static void offer_from_beside(Choice *choice, Errand errand, bool pushes)
{
    const World *world = choice->pilot->world;
    int x = fixed_floor(errand.at.x), y = fixed_floor(errand.at.y);
    for (Side side = 0; side < SIDES; side++) {
        const TileDef *beyond = world_tile(world, x - side_dx(side), y - side_dy(side));
        errand.stand = (y + side_dy(side)) * world->grid.width + x + side_dx(side);
        if (grid_contains(&world->grid, x + side_dx(side), y + side_dy(side)) &&
            !(choice->pilot->marks[errand.stand] & MARK_TRAP) &&
            (!pushes || (beyond && beyond->shape == SHAPE_OPEN)))
            offer(choice, errand);
    }
}

static Rank rank_of(const Effects *effects)
{
    Rank rank = RANK_LONG_SHOT;
    FOR_EACH (const Effect, effect, *effects) {
        int kind = effect->id.kind;
        if (kind == EFFECT_END)
            return outcome_is_success(effect->outcome) ? RANK_EXIT : RANK_NEVER;
        if (kind == EFFECT_OPEN || kind == EFFECT_CHANGE || kind == EFFECT_TELEPORT ||
            kind == EFFECT_GIVE || kind == EFFECT_SET || kind == EFFECT_SPAWN)
            rank = RANK_PROGRESS;
    }
    return rank;
}

static void offer_trigger(Choice *choice, const Trigger *trigger, int cell)
{
    const Autopilot *pilot = choice->pilot;
    Errand errand = {trigger->on == &on_use ? ERRAND_USE : ERRAND_ENTER, rank_of(&trigger->effects),
                     cell, cell_middle(pilot->world, cell)};
    if (pilot->marks[cell] & MARK_TRIED || errand.rank == RANK_NEVER)
        return;
    if (trigger->on == &on_use)
        offer_from_beside(choice, errand, false);
    else if (trigger->on == &on_enter)
        offer(choice, errand);
}

static void offer_tile(Choice *choice, int cell)
{
    const World *world = choice->pilot->world;
    const TileDef *tile = cell_tile(world, &world->grid.cells[cell]);
    if (choice->pilot->marks[cell] & MARK_TRIED ||
        (tile->key && counter_value(world, world->players, tile->key->id.index) <= 0))
        return;
    bool pushes = tile->push && !(world->grid.cells[cell].flags & CELL_SPENT);
    if (tile->is_exit || pushes)
        offer_from_beside(choice,
                          (Errand){ERRAND_USE, tile->is_exit ? RANK_EXIT : RANK_LONG_SHOT,
                                   .at = cell_middle(world, cell)},
                          !tile->is_exit);
    FOR_EACH (const Trigger, trigger, tile->triggers) {
        if (condition_holds(world, world->players, &trigger->condition))
            offer_trigger(choice, trigger, cell);
    }
}

bool pilot_is_weak(const Autopilot *pilot)
{
    const Actor *actor = &pilot->self->actor;
    return 2 * actor->health < actor->def->health[pilot->world->skill];
}

static bool is_needed(const Autopilot *pilot, const CounterDef *counter)
{
    const World *world = pilot->world;
    int held = counter_value(world, world->players, counter->id.index);
    FOR_EACH (const WeaponDef, weapon, world->game->weapons) {
        if (weapon->ammo == counter && world->players->counters[weapon->counter->id.index] &&
            held < LOW_ON_SHOTS * weapon->cost)
            return true;
    }
    return counter->id.index == COUNTER_HEALTH ? pilot_is_weak(pilot)
                                               : (counter->is_key || counter->weapon) && !held;
}

static Rank rank_of_pickup(const Autopilot *pilot, const Thing *item)
{
    const Effects *effects = &item->actor.def->pickup.effects;
    Rank rank = rank_of(effects);
    bool is_worth_it = pilot->costs[item->cell] <= DETOUR;
    FOR_EACH (const Effect, effect, *effects)
        is_worth_it |= effect->id.kind == EFFECT_GIVE && is_needed(pilot, effect->what);
    return rank == RANK_PROGRESS && is_worth_it ? RANK_SUPPLIES : rank;
}

// One that cannot be walked to may still be shot from somewhere.
static void offer_quarry(Choice *choice, Errand errand)
{
    const Autopilot *pilot = choice->pilot;
    const World *world = pilot->world;
    int reach = min_int(fixed_floor(pilot_reach(pilot)), LONGEST_SNIPE);
    if (pilot->costs[errand.stand] != NO_ROUTE) {
        offer(choice, errand);
        return;
    }
    for (int y = fixed_floor(errand.at.y) - reach; y <= fixed_floor(errand.at.y) + reach; y++) {
        for (int x = fixed_floor(errand.at.x) - reach; x <= fixed_floor(errand.at.x) + reach; x++) {
            errand.stand = y * world->grid.width + x;
            if (pilot_is_safe(pilot, point_of_tile(x, y)) &&
                pilot->costs[errand.stand] != NO_ROUTE &&
                point_is_within(point_between(point_of_tile(x, y), errand.at),
                                reach * FIXED_ONE + 1) &&
                line_is_clear(world, point_of_tile(x, y), errand.at, TRACE_SHOT))
                offer(choice, errand);
        }
    }
}

static bool matters_dead(const World *world, const Thing *thing)
{
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        if (trigger->actor == thing->actor.def && trigger_is_ready(world, trigger))
            return true;
    }
    return thing_is_monster(thing) || thing->actor.def->drop || triggers_await(thing, &on_death) ||
           triggers_await(thing, &on_hurt);
}

static void offer_actor(Choice *choice, const Thing *thing)
{
    const Autopilot *pilot = choice->pilot;
    const World *world = pilot->world;
    const ActorDef *def = thing->actor.def;
    Errand errand = {ERRAND_TOUCH, RANK_PROGRESS, thing->cell, thing->actor.pose.at,
                     thing->actor.member.uid};
    if (pickup_is_wanted(world, world->players, def)) {
        errand.rank = rank_of_pickup(pilot, thing);
        if (errand.rank != RANK_NEVER)
            offer(choice, errand);
    }
    FOR_EACH (const Trigger, trigger, def->triggers) {
        errand.kind = trigger->on == &on_use ? ERRAND_USE : ERRAND_TOUCH;
        errand.rank = rank_of(&trigger->effects);
        if ((trigger->on == &on_use || (trigger->on == &on_touch && !trigger->actor)) &&
            errand.rank != RANK_NEVER &&
            !trigger_is_spent(trigger, thing->fired[trigger->id.index]) &&
            condition_holds(world, world->players, &trigger->condition))
            offer_from_beside(choice, errand, false);
    }
    errand.kind = ERRAND_KILL;
    errand.rank = RANK_PROGRESS;
    bool is_ally = thing->faction == pilot->self->faction;
    bool is_outranked = choice->best.kind && choice->best.rank < errand.rank;
    if (thing_is_mortal(thing) && !is_ally && !is_outranked && matters_dead(world, thing))
        offer_quarry(choice, errand);
}

Errand pilot_choose_errand(const Autopilot *pilot)
{
    const World *world = pilot->world;
    Choice choice = {pilot};
    for (int i = 0; i < world->grid.width * world->grid.height; i++)
        offer_tile(&choice, i);
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        if ((trigger->on != &on_enter && trigger->on != &on_use) ||
            !trigger_is_ready(world, trigger))
            continue;
        Rect area = area_on_map(world, trigger->area);
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++)
                offer_trigger(&choice, trigger, y * world->grid.width + x);
        }
    }
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        if (thing_is_alive(thing) && thing != pilot->self &&
            pilot->tried[thing->actor.member.uid.index] != thing->actor.member.uid.generation)
            offer_actor(&choice, thing);
    }
    return choice.best;
}
