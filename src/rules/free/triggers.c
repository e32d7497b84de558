#include "rules/free/triggers.h"

#include "rules/free/budget.h"
#include "rules/free/tiles.h"
#include "rules/inventory.h"

// Triggers that set each other off for ever are cut short by these.
enum { DEEPEST_NESTING = 8, MOST_NESTED = 1000 };
enum { TOUCH_TICS = TICS_PER_SECOND / 2, EFFECT_WORK = 4 };

bool trigger_is_spent(const Trigger *trigger, int fired)
{
    return trigger->times && fired >= trigger->times;
}

bool trigger_covers(const Trigger *trigger, Site site)
{
    return site.storey == trigger->storey && area_contains(trigger->area, site.x, site.y);
}

static bool is_open_to(const World *world, const Trigger *trigger, int fired, Cause cause)
{
    cause.on = trigger->on;
    return !trigger_is_spent(trigger, fired) && trigger->with == cause.item &&
           condition_holds(world, &trigger->condition, cause);
}

static bool may_fire(World *world, const Trigger *trigger, int fired, Cause cause)
{
    return is_open_to(world, trigger, fired, cause) && happens(world, trigger->chance);
}

static void run(World *world, const Trigger *trigger, Cause cause)
{
    Free *state = free_of(world);
    if (state->nesting == DEEPEST_NESTING || (state->nesting && ++state->nested > MOST_NESTED))
        return;
    work_add(world, EFFECT_WORK * trigger->effects.count);
    state->nesting++;
    cause.on = trigger->on;
    effects_run(world, &trigger->effects, cause);
    state->nesting--;
}

static TriggerState *state_of(const World *world, const Trigger *trigger)
{
    return &free_of(world)->triggers[trigger->id.index];
}

bool trigger_is_ready(const World *world, const Trigger *trigger)
{
    return !trigger_is_spent(trigger, state_of(world, trigger)->fired) &&
           condition_holds_for(world, &trigger->condition, world->players);
}

static bool fire_for_map(World *world, const Trigger *trigger, Cause cause)
{
    TriggerState *state = state_of(world, trigger);
    if (state->pending || !may_fire(world, trigger, state->fired, cause))
        return false;
    state->fired = min_int(state->fired + 1, UINT16_MAX);
    state->pending = trigger->delay;
    state->position = cause.position;
    state->storey = cause.storey;
    if (!trigger->delay)
        run(world, trigger, cause);
    return true;
}

static void fire_for_actor(World *world, const Trigger *trigger, Cause cause)
{
    uint16_t *fired = &((Thing *)cause.actor)->fired[trigger->id.index];
    if (!may_fire(world, trigger, *fired, cause))
        return;
    *fired = (uint16_t)min_int(*fired + 1, UINT16_MAX);
    run(world, trigger, cause);
}

// The effects go to the player who was involved, or to the first player if none was.
static Cause cause_for(World *world, Thing *thing, Thing *other)
{
    Player *player = world_player_of(world, &thing->actor);
    if (!player && other)
        player = world_player_of(world, &other->actor);
    Cause cause =
        world_cause(world, player ? player : world->players, &thing->actor, thing_position(thing));
    cause.other = (Actor *)other;
    return cause;
}

static bool concerns(const World *world, const Trigger *trigger, const Thing *thing)
{
    Point at = thing->actor.pose.at;
    bool any_kind = trigger->on->is_for_any_actor || thing_is_monster(thing);
    return (trigger->actor ? trigger->actor == thing->actor.def : any_kind) &&
           (!trigger->has_area ||
            area_contains(trigger->area, fixed_floor(at.x), fixed_floor(at.y))) &&
           (!(trigger->has_area || trigger->has_storey) ||
            grid_space_at(&world->grid, thing_position(thing)).site.storey == trigger->storey);
}

// Where many die at once they do so in their order, so it looks first at those after the last.
static bool is_cleared(const World *world, const Trigger *trigger, const Thing *last)
{
    for (int i = 0, count = world->actors.order.count; i < count; i++) {
        const Thing *thing = thing_at(world, (last->actor.member.place + i) % count);
        work_add(world, 1);
        if (thing_is_alive(thing) && concerns(world, trigger, thing))
            return false;
    }
    return true;
}

static void notify_map(World *world, const Occasion *occasion, const Thing *thing, Cause cause)
{
    work_add(world, world->map->triggers.count);
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        if (trigger->on != occasion || trigger_is_spent(trigger, state_of(world, trigger)->fired))
            continue;
        if (work_must_stop(world))
            return;
        if (concerns(world, trigger, thing) &&
            (occasion != &on_cleared || is_cleared(world, trigger, thing)))
            fire_for_map(world, trigger, cause);
    }
}

// The first of them that using would fire with the cause's item, or NULL.
static const Trigger *first_for_use(const World *world, const Triggers *triggers,
                                    const uint16_t *fired, Cause cause)
{
    FOR_EACH (const Trigger, trigger, *triggers) {
        if (trigger->on == &on_use &&
            is_open_to(world, trigger, fired ? fired[trigger->id.index] : 0, cause))
            return trigger;
    }
    return NULL;
}

const Trigger *trigger_for_using_actor(const World *world, Thing *thing, Thing *user)
{
    const Triggers *triggers = &thing->actor.def->triggers;
    Cause cause = cause_for((World *)world, thing, user);
    cause.item = cause.player->item;
    const Trigger *with_item =
        cause.item ? first_for_use(world, triggers, thing->fired, cause) : NULL;
    cause.item = NULL;
    return with_item ? with_item : first_for_use(world, triggers, thing->fired, cause);
}

void triggers_notify(World *world, const Occasion *occasion, Thing *thing, Thing *other)
{
    const ActorDef *def = thing->actor.def;
    Cause cause = cause_for(world, thing, other);
    const Trigger *first = occasion == &on_use && cause.player->item
                               ? trigger_for_using_actor(world, thing, other)
                               : NULL;
    cause.item = first ? first->with : NULL;
    FOR_EACH (const Trigger, trigger, def->triggers) {
        if (trigger->on != occasion || thing->actor.def != def)
            continue;
        if (occasion == &on_touch) {
            if (trigger->actor ? trigger->actor != other->actor.def
                               : !world_player_of(world, &other->actor))
                continue;
            thing->sting = TOUCH_TICS;
        }
        fire_for_actor(world, trigger, cause);
    }
    if (occasion != &on_use && thing->actor.def == def)
        notify_map(world, occasion, thing, cause);
}

void triggers_notify_hurt(World *world, Thing *thing, Thing *attacker, int health_before)
{
    const ActorDef *def = thing->actor.def;
    Cause cause = cause_for(world, thing, attacker);
    notify_map(world, &on_hurt, thing, cause);
    FOR_EACH (const Trigger, trigger, def->triggers) {
        int64_t line = (int64_t)def->health[world->skill] * trigger->below;
        bool crossed =
            INT64_C(100) * health_before >= line && INT64_C(100) * thing->actor.health < line;
        if (trigger->on == &on_hurt && thing->actor.def == def && (crossed || !trigger->below))
            fire_for_actor(world, trigger, cause);
    }
}

bool triggers_await(const Thing *thing, const Occasion *occasion)
{
    FOR_EACH (const Trigger, trigger, thing->actor.def->triggers) {
        if (trigger->on == occasion && !trigger_is_spent(trigger, thing->fired[trigger->id.index]))
            return true;
    }
    return false;
}

void triggers_run_actor(World *world, Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    int age = thing->age;
    FOR_EACH (const Trigger, trigger, def->triggers) {
        int period = max_int(trigger->time, 1);
        bool is_due = trigger->on == &on_timer ? (age + world->tics) / period > age / period
                                               : trigger->on == &on_start && age == 0;
        if (is_due && thing->actor.def == def && thing_is_alive(thing))
            fire_for_actor(world, trigger, cause_for(world, thing, NULL));
    }
}

// What it makes goes where the player is, and not on top of a wall.
static Cause cause_at(const World *world, Player *player, Site site)
{
    Fixed z = world->grid.heights ? thing_position(player_thing(world, player)).z : 0;
    return (Cause){player, NULL, {site_middle(site), z}, site.storey};
}

static bool fire_for_tile(World *world, const Occasion *occasion, Site site, Cause cause)
{
    const TileDef *tile = site_tile(world, site);
    bool fired = false;
    FOR_EACH (const Trigger, trigger, tile->triggers) {
        if (trigger->on == occasion && may_fire(world, trigger, 0, cause)) {
            run(world, trigger, cause);
            fired = true;
        }
    }
    if (fired && tile->shape != SHAPE_DOOR)
        world_sound(world, &tile->sound, &cause.position.at);
    if (fired && tile->becomes && site_tile(world, site) == tile)
        tile_change(world, site, tile->becomes);
    return fired;
}

static const Trigger *first_for_tile(const World *world, Site site, Cause cause)
{
    const Trigger *first = first_for_use(world, &site_tile(world, site)->triggers, NULL, cause);
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        const TriggerState *state = state_of(world, trigger);
        if (!first && trigger->on == &on_use && trigger_covers(trigger, site) && !state->pending &&
            is_open_to(world, trigger, state->fired, cause))
            first = trigger;
    }
    return first;
}

const Trigger *trigger_for_using_tile(const World *world, const Player *player, Site site)
{
    Cause cause = cause_at(world, (Player *)player, site);
    cause.item = player->item;
    const Trigger *with_item = cause.item ? first_for_tile(world, site, cause) : NULL;
    cause.item = NULL;
    return with_item ? with_item : first_for_tile(world, site, cause);
}

bool triggers_use_tile(World *world, Player *player, Site site)
{
    Cause cause = cause_at(world, player, site);
    const Trigger *first = player->item ? trigger_for_using_tile(world, player, site) : NULL;
    cause.item = first ? first->with : NULL;
    const TileDef *tile = site_tile(world, site);
    bool by_tile = fire_for_tile(world, &on_use, site, cause), by_map = false;
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        if (trigger->on == &on_use && trigger_covers(trigger, site))
            by_map |= fire_for_map(world, trigger, cause);
    }
    if (by_map && !by_tile && tile->shape != SHAPE_DOOR)
        world_sound(world, &tile->sound, &cause.position.at);
    if (by_map && tile->becomes && site_tile(world, site) == tile)
        tile_change(world, site, tile->becomes);
    return by_tile || by_map;
}

// On a roof a player is in no cell, and high in the air still in the one that they left.
static Site site_entered(const World *world, const Thing *thing)
{
    Space space = grid_space_at(&world->grid, thing_position(thing));
    bool is_aloft = world->grid.heights && thing->actor.def->moves != MOVES_FLY &&
                    thing->actor.pose.z - space.floor >
                        max_int(FIXED_HALF, thing->actor.def->jump + FIXED(0.1));
    return is_aloft ? thing->tile : space.is_roof ? (Site){-1, -1} : space.site;
}

void triggers_follow_player(World *world, Player *player)
{
    Thing *thing = player_thing(world, player);
    Site old = thing->tile, site = site_entered(world, thing);
    bool had_teleported = thing->has_teleported;
    Cause cause = cause_at(world, player, site);
    thing->tile = site;
    if (!sites_match(site, old) && site.x >= 0) {
        fire_for_tile(world, &on_enter, site, cause);
        FOR_EACH (const Trigger, trigger, world->map->triggers) {
            if (trigger->on == &on_enter && trigger_covers(trigger, site) &&
                !trigger_covers(trigger, old))
                fire_for_map(world, trigger, cause);
        }
    }
    if (had_teleported)
        thing->has_teleported = false;
}

static bool is_due(World *world, const Trigger *trigger, TriggerState *state)
{
    const Player *player = world->players;
    bool is_watched = trigger->on == &on_timer || (trigger->on == &on_counter && trigger->counter);
    if (!is_watched)
        return trigger->on == &on_return ? world->story.has_returned
                                         : trigger->on == &on_start && world->time == 0;
    bool allowed = condition_holds_for(world, &trigger->condition, player);
    if (trigger->on == &on_timer) {
        state->clock += allowed ? world->tics : 0;
        bool ran_out = allowed && state->clock >= trigger->time;
        state->clock %= max_int(trigger->time, 1);
        return ran_out;
    }
    int value = counter_value(world, player, trigger->counter->id.index);
    bool was_met = state->was_met;
    state->was_met = allowed && (trigger->reaches ? value >= trigger->reaches : value <= 0);
    return state->was_met && !was_met;
}

void triggers_run_map(World *world)
{
    Player *player = world->players;
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        TriggerState *state = state_of(world, trigger);
        if (state->pending) {
            count_down(world, &state->pending);
            if (!state->pending)
                run(world, trigger, (Cause){player, NULL, state->position, state->storey});
        }
        if (is_due(world, trigger, state))
            fire_for_map(
                world, trigger,
                world_cause(world, player, NULL, thing_position(player_thing(world, player))));
    }
    world->story.has_returned = false;
}
