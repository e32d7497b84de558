// What the autopilot does next: the most pressing thing that it can get to, and of those the
// nearest.
#include "rules/free/effects.h"
#include "rules/free/pilot/pilot.h"
#include "rules/free/player.h"
#include "rules/free/trace.h"
#include "rules/free/triggers.h"
#include "rules/inventory.h"

enum { DETOUR = 14, LOW_ON_SHOTS = 8, LONGEST_SNIPE = 12 };

typedef struct {
    const Autopilot *pilot;
    Errand best;
} Choice;

// Over a ledge that it cannot climb back, it goes only for the exit or when nothing else is left.
static int urgency_of(const Autopilot *pilot, const Errand *errand)
{
    bool is_final = pilot->marks[errand->stand] & MARK_NO_RETURN && errand->rank != RANK_EXIT;
    return (int)errand->rank + (is_final ? RANK_NEVER : 0);
}

static int departures_by(const Autopilot *pilot, int way)
{
    const Departure *departure =
        pilot->travels ? find_departure(pilot->travels, pilot->world->map, way) : NULL;
    return departure ? departure->count : 0;
}

// Once it has tried everything, it tries again in another order.
static int64_t cost_of(const Autopilot *pilot, const Errand *errand)
{
    const int keys[] = {pilot->round, errand->way};
    bool is_shuffled = pilot->round && errand->rank == RANK_PROGRESS && errand->kind != ERRAND_KILL;
    return pilot->costs[errand->stand] + ((int64_t)departures_by(pilot, errand->way) << 32) +
           (is_shuffled
                ? (int)(hash_bytes(HASH_START, (Bytes){(const uint8_t *)keys, sizeof keys}) *
                            0x9e3779b97f4a7c15U >>
                        58)
                : 0);
}

static void offer(Choice *choice, Errand errand)
{
    const Autopilot *pilot = choice->pilot;
    const Errand *best = &choice->best;
    if (pilot->costs[errand.stand] == NO_ROUTE)
        return;
    if (errand.kind != ERRAND_KILL && departures_by(pilot, errand.way))
        errand.rank = RANK_LEAVING;
    int gain = urgency_of(pilot, best) - urgency_of(pilot, &errand);
    bool is_better_armed = errand.item && !best->item && errand.way == best->way;
    if (!best->kind || gain > 0 || is_better_armed ||
        (!gain && cost_of(pilot, &errand) < cost_of(pilot, best)))
        choice->best = errand;
}

static bool is_at_hand(const Autopilot *pilot, Fixed feet, Site wanted)
{
    Site site = wanted;
    return site_at_hand(&pilot->world->grid, feet, feet + actor_eye(pilot->self->actor.def, 0),
                        &site) &&
           site.storey == wanted.storey;
}

// How far above a deck it must jump or fly to use a tile beside that; or -1 if it cannot.
static Fixed rise_to_use(const Autopilot *pilot, int deck, Site site)
{
    const ActorDef *def = pilot->self->actor.def;
    Fixed floor = decks_middle(&pilot->decks, deck).z;
    if (is_at_hand(pilot, floor, site))
        return 0;
    if (!pilot->decks.first)
        return -1;
    Fixed room = pilot->decks.list.items[deck].ceiling - floor - def->headroom;
    Fixed rise =
        min_int(def->moves == MOVES_FLY ? grid_heights(&pilot->world->grid, site)->floor - floor
                                        : def->jump,
                room);
    return rise > 0 && is_at_hand(pilot, floor + rise, site) ? rise : -1;
}

// From any of the decks round it. With `pushes`, only from where the wall has room to go.
static void offer_from_beside(Choice *choice, Errand errand, Site site, bool pushes)
{
    const Autopilot *pilot = choice->pilot;
    for (Side side = 0; side < SIDES; side++) {
        const TileDef *beyond = site_tile(pilot->world, site_beside(site, (side + 2) % SIDES));
        FOR_EACH_DECK(deck, &pilot->decks, site.x + side_dx(side), site.y + side_dy(side))
        {
            errand.stand = deck;
            errand.rise = rise_to_use(pilot, deck, site);
            if (!(pilot->marks[deck] & MARK_TRAP) && errand.rise >= 0 &&
                (!pushes || (beyond && beyond->shape == SHAPE_OPEN)))
                offer(choice, errand);
        }
    }
}

Rank pilot_rank(const Effects *effects)
{
    Rank rank = RANK_LONG_SHOT;
    FOR_EACH (const Effect, effect, *effects) {
        int kind = effect->id.kind;
        if (kind == EFFECT_END)
            return outcome_is_success(effect->outcome) ? RANK_EXIT : RANK_NEVER;
        if (kind == EFFECT_GO)
            return RANK_LEAVING;
        if (kind == EFFECT_RUN || kind == EFFECT_TALK || kind == EFFECT_TOGGLE ||
            kind == EFFECT_OPEN || kind == EFFECT_CHANGE || kind == EFFECT_TELEPORT ||
            kind == EFFECT_GIVE || kind == EFFECT_SET || kind == EFFECT_SPAWN ||
            kind == EFFECT_MOVE)
            rank = RANK_PROGRESS;
    }
    return rank;
}

static bool has_item_for(const World *world, const Trigger *trigger)
{
    return !trigger->with || counter_value(world, world->players, trigger->with->id.index) > 0;
}

static void offer_trigger(Choice *choice, const Trigger *trigger, Site site, int way)
{
    const Autopilot *pilot = choice->pilot;
    Errand errand = {trigger->on == &on_use ? ERRAND_USE : ERRAND_ENTER,
                     pilot_rank(&trigger->effects),
                     decks_of_cell(&pilot->decks, site),
                     grid_index(&pilot->world->grid, site),
                     site_middle(site),
                     .way = way,
                     trigger->with};
    if (errand.stand < 0 || !has_item_for(pilot->world, trigger) ||
        pilot->notes[errand.cell] & NOTE_TRIED || errand.rank == RANK_NEVER)
        return;
    bool hurts = cell_ground(pilot->world, &pilot->world->grid.cells[errand.cell])->damage > 0;
    if (trigger->on == &on_use)
        offer_from_beside(choice, errand, site, false);
    else if (trigger->on == &on_enter && (errand.rank != RANK_LONG_SHOT || !hurts))
        offer(choice, errand);
}

static void offer_tile(Choice *choice, int cell)
{
    const World *world = choice->pilot->world;
    const TileDef *tile = cell_tile(world, &world->grid.cells[cell]);
    bool pushes = tile->push && !(world->grid.cells[cell].flags & CELL_SPENT);
    if (choice->pilot->notes[cell] & NOTE_TRIED ||
        !(tile->is_exit || pushes || tile->triggers.count) ||
        (tile->key && counter_value(world, world->players, tile->key->id.index) <= 0))
        return;
    Site site = grid_site(&world->grid, cell);
    if (tile->is_exit || pushes)
        offer_from_beside(choice,
                          (Errand){ERRAND_USE, tile->is_exit ? RANK_EXIT : RANK_LONG_SHOT,
                                   .cell = cell, .at = site_middle(site), .way = cell},
                          site, !tile->is_exit);
    FOR_EACH (const Trigger, trigger, tile->triggers) {
        if (counters_allow(world, world->players, &trigger->condition))
            offer_trigger(choice, trigger, site, cell);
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
    Rank rank = pilot_rank(effects);
    bool is_worth_it = pilot->costs[deck_under(pilot, item)] <= DETOUR;
    FOR_EACH (const Effect, effect, *effects)
        is_worth_it |= effect->id.kind == EFFECT_GIVE && is_needed(pilot, effect->what);
    return rank == RANK_PROGRESS && is_worth_it ? RANK_SUPPLIES : rank;
}

static bool can_snipe(const Autopilot *pilot, int deck, const Thing *quarry, int reach)
{
    if (pilot->costs[deck] == NO_ROUTE || !pilot_may_stand(pilot, deck))
        return false;
    Position eye = decks_middle(&pilot->decks, deck);
    eye.z += actor_eye(pilot->self->actor.def, 0);
    return point_is_within(point_between(eye.at, quarry->actor.pose.at), reach * FIXED_ONE + 1) &&
           thing_is_exposed(pilot->world, eye, quarry, RAY_SHOT);
}

// One that cannot be walked to may still be shot from somewhere.
static void offer_quarry(Choice *choice, Errand errand, const Thing *quarry)
{
    const Autopilot *pilot = choice->pilot;
    int reach = min_int(fixed_floor(pilot_reach(pilot)), LONGEST_SNIPE);
    if (pilot->costs[errand.stand] != NO_ROUTE) {
        offer(choice, errand);
        return;
    }
    for (int y = fixed_floor(errand.at.y) - reach; y <= fixed_floor(errand.at.y) + reach; y++) {
        for (int x = fixed_floor(errand.at.x) - reach; x <= fixed_floor(errand.at.x) + reach; x++) {
            FOR_EACH_DECK(deck, &pilot->decks, x, y)
            {
                errand.stand = deck;
                if (can_snipe(pilot, deck, quarry, reach))
                    offer(choice, errand);
            }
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
    Errand errand = {ERRAND_TOUCH,         RANK_PROGRESS,          deck_under(pilot, thing), 0,
                     thing->actor.pose.at, thing->actor.member.uid};
    errand.way = grid_index(&world->grid, decks_site(&pilot->decks, errand.stand));
    if (pickup_is_wanted(world, world->players, def)) {
        errand.rank = rank_of_pickup(pilot, thing);
        if (errand.rank != RANK_NEVER)
            offer(choice, errand);
    }
    FOR_EACH (const Trigger, trigger, def->triggers) {
        errand.kind = trigger->on == &on_use ? ERRAND_USE : ERRAND_TOUCH;
        errand.rank = pilot_rank(&trigger->effects);
        errand.item = trigger->with;
        if ((trigger->on == &on_use || (trigger->on == &on_touch && !trigger->actor)) &&
            has_item_for(world, trigger) && errand.rank != RANK_NEVER &&
            !trigger_is_spent(trigger, thing->fired[trigger->id.index]) &&
            counters_allow(world, world->players, &trigger->condition))
            offer_from_beside(choice, errand, decks_site(&pilot->decks, errand.stand), false);
    }
    errand.kind = ERRAND_KILL;
    errand.rank = RANK_PROGRESS;
    bool is_ally = thing->faction == pilot->self->faction;
    bool is_outranked = choice->best.kind && urgency_of(pilot, &choice->best) < (int)errand.rank;
    if (thing_is_mortal(thing) && !is_ally && !is_outranked && matters_dead(world, thing))
        offer_quarry(choice, errand, thing);
}

Errand pilot_choose_errand(const Autopilot *pilot)
{
    const World *world = pilot->world;
    Choice choice = {pilot};
    for (int i = 0; i < grid_size(&world->grid); i++)
        offer_tile(&choice, i);
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        if ((trigger->on != &on_enter && trigger->on != &on_use) ||
            !trigger_is_ready(world, trigger) || trigger->storey >= world->grid.storeys)
            continue;
        Rect area = area_on_map(world, trigger->area);
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++)
                offer_trigger(&choice, trigger, (Site){x, y, trigger->storey},
                              -1 - trigger->id.index);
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
