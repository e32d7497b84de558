#include "rules/free/reach.h"

#include <stdio.h>

#include "rules/free/effects.h"
#include "rules/free/leaps.h"
#include "rules/free/movers.h"
#include "rules/free/obstacles.h"
#include "rules/free/player.h"
#include "rules/free/triggers.h"
#include "rules/free/upright.h"
#include "rules/inventory.h"

static void imagine(Reach *reach, const Effects *effects, Cause cause);

static void note(Reach *reach, bool *fact)
{
    reach->has_grown |= !*fact;
    *fact = true;
}

static void mark(Reach *reach, int deck, int marks)
{
    if (deck < 0)
        return;
    reach->has_grown |= (reach->marks[deck] & marks) != marks;
    reach->marks[deck] |= (uint8_t)marks;
}

static bool is_marked(const Reach *reach, int deck, int marks)
{
    return deck >= 0 && reach->marks[deck] & marks;
}

// Anywhere from its lowest floor to the top of a jump from its highest.
static bool can_work_from(const Reach *reach, int number, Site wanted)
{
    if (!reach->decks.first || reach->is_unhindered)
        return true;
    const Deck *deck = &reach->decks.list.items[number];
    const ActorDef *def = reach->player->actor.def;
    Fixed highest = def->moves == MOVES_FLY ? reach->world->grid.highest : deck->high + def->jump;
    highest = max_int(min_int(highest, deck->ceiling - reach->legs.headroom), deck->low);
    for (Fixed feet = deck->low; feet < highest + FIXED(0.25); feet += FIXED(0.25)) {
        Site site = wanted;
        Fixed eye = min_int(min_int(feet, highest) + actor_eye(def, 0), deck->ceiling - 1);
        if (site_at_hand(reach->decks.grid, feet, eye, &site) && site.storey == wanted.storey)
            return true;
    }
    return false;
}

// A deck that the player can get to, and work the cell from; or -1.
static int deck_at_hand(const Reach *reach, Site site)
{
    for (Side side = 0; side <= SIDES; side++) { // the last is the square itself
        FOR_EACH_DECK(deck, &reach->decks, site.x + side_dx(side), site.y + side_dy(side))
        {
            if (is_marked(reach, deck, WALKED) && can_work_from(reach, deck, site))
                return deck;
        }
    }
    return -1;
}

bool reach_is_at_hand(const Reach *reach, Site site)
{
    return deck_at_hand(reach, site) >= 0;
}

bool reach_has(const Reach *reach, const CounterDef *counter)
{
    return !counter || reach->has[counter->id.index];
}

const TileDef *reach_tile(const Reach *reach, int cell)
{
    return &reach->world->game->tiles.items[reach->tiles[cell]];
}

SiteName site_name(Site site)
{
    SiteName name;
    snprintf(name.text, sizeof name.text, site.storey ? "%d,%d on storey %d" : "%d,%d", site.x,
             site.y, site.storey);
    return name;
}

// ---- Getting about ------------------------------------------------------------------------------

static bool lets_through(const Reach *reach, int deck, int marks)
{
    const TileDef *tile = reach_tile(reach, decks_cell(&reach->decks, deck));
    const ActorDef *def = reach->player->actor.def;
    if (reach->marks[deck] & OPENED || tile->push || def->moves == MOVES_GHOST ||
        !decks_is_floor(&reach->decks, deck) ||
        (marks == IN_RANGE && (tile->see_through || tile->shape == SHAPE_COLUMN)))
        return true;
    if (tile->shape == SHAPE_DOOR)
        return !tile->is_remote && reach_has(reach, tile->key);
    if (tile->shape == SHAPE_COLUMN) // a body may fit between two of them
        return tile->radius + def->radius <= FIXED_HALF;
    return tile->shape == SHAPE_OPEN && (marks == IN_RANGE || !terrain_stops(tile, def->moves));
}

// Over a fence or a column, from a floor that is high enough.
static bool clears_hurdle(const Reach *reach, const Legs *legs, int from, int to)
{
    if (!reach->decks.first)
        return false;
    Deck top = reach->decks.list.items[to];
    top.low += top.hurdle;
    top.high += top.hurdle;
    top.hurdle = 0;
    return reach->decks.list.items[to].hurdle &&
           deck_leads_to(legs, &reach->decks.list.items[from], &top);
}

static bool leads_to(const Reach *reach, int mark, const Legs *legs, int from, int to)
{
    bool is_ghost = reach->player->actor.def->moves == MOVES_GHOST;
    return (lets_through(reach, to, mark) &&
            (is_ghost || decks_join(&reach->decks, legs, from, to))) ||
           clears_hurdle(reach, legs, from, to);
}

void reach_flood(Reach *reach, int mark, Legs legs, bool backwards)
{
    int count = 0;
    for (int deck = 0; deck < decks_count(&reach->decks); deck++) {
        if (reach->marks[deck] & mark)
            reach->queue[count++] = deck;
    }
    for (int next = 0; next < count; next++) {
        int at = reach->queue[next];
        Site site = decks_site(&reach->decks, at);
        for (Side side = 0; side < SIDES; side++) {
            FOR_EACH_DECK(deck, &reach->decks, site.x + side_dx(side), site.y + side_dy(side))
            {
                if (!(reach->marks[deck] & mark) &&
                    (backwards
                         ? reach->marks[deck] & WALKED && leads_to(reach, mark, &legs, deck, at)
                         : leads_to(reach, mark, &legs, at, deck)))
                    reach->marks[reach->queue[count++] = deck] |= (uint8_t)mark;
            }
        }
    }
}

static bool may_walk_on(const void *reach, int deck)
{
    return lets_through(reach, deck, WALKED);
}

void reach_leap(Reach *reach, bool backwards)
{
    Leaper leaper = {&reach->decks,
                     reach->player->actor.def,
                     gravity_of(reach->world, reach->player),
                     reach->legs.headroom,
                     false,
                     may_walk_on,
                     reach};
    int landings[MOST_LANDINGS];
    for (int deck = 0; reach->decks.first && deck < decks_count(&reach->decks); deck++) {
        bool asks =
            is_marked(reach, deck, WALKED) && !(backwards && is_marked(reach, deck, WAY_OUT));
        for (int i = asks ? leaps_from(&leaper, deck, landings) : 0; i-- > 0;) {
            if (!backwards)
                mark(reach, landings[i], WALKED);
            else if (is_marked(reach, landings[i], WAY_OUT))
                mark(reach, deck, WAY_OUT);
        }
    }
}

// ---- What may happen ----------------------------------------------------------------------------

static void meet_script(Reach *reach)
{
    reach->meets_script = true;
    reach->has_goal |= reach->scripts_may_leave;
}

static void meet_end(Reach *reach)
{
    reach->has_end = reach->has_goal = true;
}

static bool is_scripted(const Game *game, const ActorDef *def)
{
    FOR_EACH (Code *const, code, game->pieces) {
        bool is_used = def->controller == &(*code)->action;
        FOR_EACH (const State, state, def->states)
            is_used |= state->each_step == &(*code)->action || state->at_end == &(*code)->action;
        if (is_used)
            return true;
    }
    return false;
}

static void meet(Reach *reach, const ActorDef *def, Cause cause)
{
    if (!def || reach->met[def->id.index])
        return;
    note(reach, &reach->met[def->id.index]);
    if (is_scripted(reach->world->game, def))
        meet_script(reach);
    imagine(reach, &def->pickup.effects, cause);
    FOR_EACH (const Trigger, trigger, def->triggers)
        imagine(reach, &trigger->effects, cause);
    meet(reach, def->drop, cause);
    meet(reach, def->drop_weapon, cause);
    meet(reach, def->spawns, cause);
}

// Its floor may now also be at one height, and its ceiling as high as another.
static void widen(Reach *reach, int number, Fixed floor, Fixed ceiling)
{
    Deck *deck = &reach->decks.list.items[number];
    reach->has_grown |= floor < deck->low || floor > deck->high || ceiling > deck->ceiling;
    deck->low = min_int(deck->low, floor);
    deck->high = max_int(deck->high, floor);
    deck->ceiling = max_int(deck->ceiling, ceiling);
}

static void open_up(Reach *reach, int deck, Site site)
{
    mark(reach, deck, OPENED);
    if (reach->decks.first)
        widen(reach, deck, grid_heights(reach->decks.grid, site)->floor, BEDROCK);
}

// A new floor in the air has no deck, so the one beneath it stands in.
static void take_heights_of(Reach *reach, Site site, const TileDef *to)
{
    const Grid *grid = reach->decks.grid;
    Fixed level = grid->levels[site.storey];
    Fixed floor = level + (to->shape != SHAPE_BLOCK ? to->heights.floor
                           : to->heights.has_top    ? to->heights.top
                                                    : FIXED_ONE);
    int deck = decks_of_cell(&reach->decks, site);
    Position place = {site_middle(site), floor};
    if (to->is_air && deck > decks_in(&reach->decks, site.x, site.y).low)
        widen(reach, deck - 1, reach->decks.list.items[deck - 1].low,
              reach->decks.list.items[deck].ceiling);
    else
        widen(reach, deck < 0 ? decks_at(&reach->decks, place) : deck, floor,
              to->heights.has_ceiling ? level + to->heights.ceiling : BEDROCK);
}

// A tile that was open stays so, since the player may have passed before it changed.
static void alter_tile(Reach *reach, const Effect *effect, Site site)
{
    const Grid *grid = &reach->world->grid;
    int cell = grid_index(grid, site), deck = decks_of_cell(&reach->decks, site);
    if (effect->id.kind == EFFECT_MOVE) {
        if (deck < 0 || !reach->decks.first)
            return;
        const Heights *own = &grid->heights[cell];
        Shift shift = motion_shift(reach->world, site, &effect->motion);
        widen(reach, deck, heights_tread(own) + shift.floor,
              shift.ceiling ? own->ceiling + shift.ceiling : BEDROCK);
        return;
    }
    bool loses_wall = reach->decks.first && effect->to && effect->to->shape != SHAPE_BLOCK &&
                      reach_tile(reach, cell)->shape == SHAPE_BLOCK;
    if (deck >= 0 && (!effect->to || loses_wall))
        open_up(reach, deck, site);
    else if (deck >= 0 && lets_through(reach, deck, WALKED))
        mark(reach, deck, OPENED);
    if (effect->to && reach_tile(reach, cell) != effect->to) {
        reach->tiles[cell] = (uint16_t)effect->to->id.index;
        reach->has_grown = true;
        if (reach->decks.first)
            take_heights_of(reach, site, effect->to);
    }
}

static void alter_tiles(Reach *reach, const Effect *effect, Cause cause)
{
    const Grid *grid = &reach->world->grid;
    for (int storey = 0; storey < grid->storeys; storey++) {
        Rect area = effect_zone(reach->world, effect, cause, storey).area;
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++) {
                Site site = {x, y, storey};
                if (!effect->tile || reach_tile(reach, grid_index(grid, site)) == effect->tile)
                    alter_tile(reach, effect, site);
            }
        }
    }
}

static void go_shopping(Reach *reach, Cause cause)
{
    if (reach->has_shopped)
        return;
    reach->has_shopped = true;
    FOR_EACH (const Offer, offer, reach->world->game->offers)
        imagine(reach, &offer->effects, cause);
}

static void converse(Reach *reach, const Conversation *conversation, Cause cause)
{
    if (reach->talked[conversation->id.index])
        return;
    reach->talked[conversation->id.index] = true;
    FOR_EACH (const TalkLine, line, conversation->lines) {
        imagine(reach, &line->said.effects, cause);
        FOR_EACH (const Utterance, choice, line->choices)
            imagine(reach, &choice->effects, cause);
    }
}

static void imagine(Reach *reach, const Effects *effects, Cause cause)
{
    FOR_EACH (const Effect, effect, *effects) {
        switch (effect->id.kind) {
        case EFFECT_GIVE:
        case EFFECT_TOGGLE:
        case EFFECT_SET: note(reach, &reach->has[effect->what->id.index]); break;
        case EFFECT_END:
            if (outcome_is_success(effect->outcome))
                meet_end(reach);
            break;
        case EFFECT_GO: reach->has_goal = true; break;
        case EFFECT_RUN: meet_script(reach); break;
        case EFFECT_TALK: converse(reach, effect->conversation, cause); break;
        case EFFECT_SHOW: go_shopping(reach, cause); break;
        case EFFECT_OPEN:
        case EFFECT_MOVE:
        case EFFECT_CHANGE: alter_tiles(reach, effect, cause); break;
        case EFFECT_SPAWN:
        case EFFECT_BECOME: meet(reach, effect->actor, cause); break;
        case EFFECT_TELEPORT:
            mark(reach, decks_at(&reach->decks, effect_destination(reach->world, effect)),
                 WALKED | IN_RANGE);
            break;
        default: break;
        }
    }
}

static Cause cause_on(const Reach *reach, Site site)
{
    return (Cause){.position = grid_position(&reach->world->grid, site_middle(site), site.storey),
                   .storey = site.storey};
}

// Effects that the player can set off from a deck may also take them away from there.
static void imagine_from(Reach *reach, const Effects *effects, Cause cause, int deck)
{
    imagine(reach, effects, cause);
    FOR_EACH (const Effect, effect, *effects) {
        int kind = effect->id.kind;
        if (kind == EFFECT_END || kind == EFFECT_GO || kind == EFFECT_TALK ||
            kind == EFFECT_TELEPORT || kind == EFFECT_HURT)
            mark(reach, deck, WAY_OUT);
        reach->has_placed_goal |= kind == EFFECT_END && outcome_is_success(effect->outcome);
    }
}

static bool has_enough_for(const Reach *reach, const Trigger *trigger)
{
    return reach_has(reach, trigger->condition.needs) && reach_has(reach, trigger->with);
}

static void work_tile(Reach *reach, int cell)
{
    const TileDef *tile = reach_tile(reach, cell);
    if ((!tile->is_exit && !tile->triggers.count) || !reach_has(reach, tile->key))
        return;
    Site site = grid_site(&reach->world->grid, cell);
    int own = decks_of_cell(&reach->decks, site), stand = deck_at_hand(reach, site);
    if (stand < 0 || own < 0)
        return;
    if (tile->is_exit) {
        meet_end(reach);
        reach->has_placed_goal = true;
        mark(reach, stand, WAY_OUT);
    }
    bool is_done = true, was_done = reach->marks[own] & WORKED;
    FOR_EACH (const Trigger, trigger, tile->triggers) {
        bool can = has_enough_for(reach, trigger) &&
                   (trigger->on == &on_use || reach->marks[own] & WALKED);
        if (can && !was_done)
            imagine_from(reach, &trigger->effects, cause_on(reach, site),
                         trigger->on == &on_use ? stand : own);
        is_done &= can;
    }
    if (is_done && tile->becomes && tile->becomes->shape == SHAPE_OPEN)
        open_up(reach, own, site);
    if (is_done)
        mark(reach, own, WORKED);
}

// What lies at the very edge of a ledge can be taken from below.
static bool is_within_grasp(const Reach *reach, const Thing *thing)
{
    const ActorDef *def = reach->player->actor.def;
    Point at = thing->actor.pose.at;
    Fixed span = thing->actor.def->radius + FIXED(0.05);
    for (Side side = 0; reach->decks.first && side < SIDES; side++) {
        FOR_EACH_DECK(deck, &reach->decks, fixed_floor(at.x + span * side_dx(side)),
                      fixed_floor(at.y + span * side_dy(side)))
        {
            const Deck *stand = &reach->decks.list.items[deck];
            if (is_marked(reach, deck, WALKED) && thing_top(thing) > stand->low &&
                thing->actor.pose.z <
                    min_int(stand->high + def->jump + def->body_height, stand->ceiling))
                return true;
        }
    }
    return false;
}

// What hangs out of reach of its own floor may yet be caught in a leap from a higher one.
static bool hangs_too_high(const Reach *reach, const Thing *thing)
{
    enum { NEAR = 8 };
    const ActorDef *def = reach->player->actor.def;
    Point at = thing->actor.pose.at;
    if (!reach->decks.first || reach->legs.flies || thing->actor.def->gravity)
        return false;
    Fixed floor = reach->decks.list.items[decks_at(&reach->decks, thing_position(thing))].low;
    Fixed needed = floor + thing->actor.def->z - def->jump - def->body_height -
                   FIXED_HALF; // from a barrel, say
    for (int y = fixed_floor(at.y) - NEAR; y <= fixed_floor(at.y) + NEAR; y++) {
        for (int x = fixed_floor(at.x) - NEAR; x <= fixed_floor(at.x) + NEAR; x++) {
            FOR_EACH_DECK(deck, &reach->decks, x, y)
            {
                if (is_marked(reach, deck, WALKED) && reach->decks.list.items[deck].high >= needed)
                    return false;
            }
        }
    }
    return true;
}

bool reach_gets_at(const Reach *reach, const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    int deck = decks_at(&reach->decks, thing_position(thing));
    if (def->pickup.id.node && !def->controller) {
        if (hangs_too_high(reach, thing))
            return false;
        Site site = decks_site(&reach->decks, deck);
        bool is_open = !decks_is_floor(&reach->decks, deck) ||
                       site_tile(reach->world, site)->shape == SHAPE_OPEN;
        return is_open ? is_marked(reach, deck, WALKED) || is_within_grasp(reach, thing)
                       : reach_is_at_hand(reach, site);
    }
    return is_marked(reach, deck, WALKED | IN_RANGE) || triggers_await(thing, &on_timer) ||
           triggers_await(thing, &on_start);
}

static bool happens_in_area(Reach *reach, const Trigger *trigger)
{
    Rect area = area_on_map(reach->world, trigger->area);
    for (int y = area.y; y < area.y + area.height && trigger->storey < reach->world->grid.storeys;
         y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Site site = {x, y, trigger->storey};
            int deck = trigger->on == &on_use ? deck_at_hand(reach, site)
                                              : decks_of_cell(&reach->decks, site);
            if (!is_marked(reach, deck, WALKED))
                continue;
            imagine_from(reach, &trigger->effects, cause_on(reach, site), deck);
            return true;
        }
    }
    return false;
}

static bool happens_anywhere(Reach *reach, const Trigger *trigger)
{
    bool may = trigger->on == &on_counter ? !trigger->reaches || reach_has(reach, trigger->counter)
                                          : !trigger->actor || reach->met[trigger->actor->id.index];
    if (may)
        imagine(reach, &trigger->effects,
                world_cause(reach->world, NULL, NULL, thing_position(reach->player)));
    return may;
}

static void try_keys_and_items(Reach *reach)
{
    const World *world = reach->world;
    Cause cause = world_cause(world, NULL, NULL, thing_position(reach->player));
    FOR_EACH (const GameAction, action, world->game->actions) {
        if (reach_has(reach, action->condition.needs))
            imagine(reach, &action->effects, cause);
    }
    FOR_EACH (const CounterDef, counter, world->game->counters) {
        if (reach_has(reach, counter))
            imagine(reach, &counter->use.effects, cause);
    }
}

static void explore_further(Reach *reach)
{
    const World *world = reach->world;
    reach_flood(reach, WALKED, reach->legs, false);
    reach_leap(reach, false);
    reach_flood(reach, IN_RANGE, (Legs){.headroom = 1, .flies = true}, false);
    try_keys_and_items(reach);
    for (int i = 0; i < grid_size(&world->grid); i++)
        work_tile(reach, i);
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        if (thing && reach_gets_at(reach, thing))
            meet(reach, thing->actor.def, world_cause(world, NULL, NULL, thing_position(thing)));
    }
    FOR_EACH (const Trigger, trigger, world->map->triggers) {
        bool is_placed = trigger->on == &on_enter || trigger->on == &on_use;
        if (!reach->fired[trigger->id.index] && has_enough_for(reach, trigger) &&
            (is_placed ? happens_in_area : happens_anywhere)(reach, trigger))
            note(reach, &reach->fired[trigger->id.index]);
    }
}

Reach reach_work_out(const World *world, bool unhindered)
{
    enum { MOST_ROUNDS = 1000 }; // tiles may change back and forth for ever
    const Game *game = world->game;
    int size = grid_size(&world->grid);
    Reach reach = {world, player_thing(world, world->players)};
    reach.is_unhindered = unhindered;
    reach.legs = legs_at_best(reach.player->actor.def);
    decks_chart(&reach.decks, &reach.arena, world);
    reach.marks = ARENA_NEW(&reach.arena, uint8_t, decks_count(&reach.decks));
    reach.tiles = ARENA_NEW(&reach.arena, uint16_t, size);
    reach.queue = ARENA_NEW(&reach.arena, int, decks_count(&reach.decks));
    reach.met = ARENA_NEW(&reach.arena, bool, game->actors.count);
    reach.fired = ARENA_NEW(&reach.arena, bool, world->map->triggers.count);
    reach.talked = ARENA_NEW(&reach.arena, bool, game->conversations.count);
    reach.scripts_may_leave = code_mentions(game, "finish") || code_mentions(game, "go_to");
    if (reach.arena.failed)
        return reach;
    for (int i = 0; i < size; i++) {
        reach.tiles[i] = world->grid.cells[i].tile;
        if (reach_tile(&reach, i)->push)
            open_up(&reach, decks_of_cell(&reach.decks, grid_site(&world->grid, i)),
                    grid_site(&world->grid, i));
    }
    for (int deck = 0; unhindered && deck < decks_count(&reach.decks); deck++)
        reach.marks[deck] |= WALKED | IN_RANGE;
    mark(&reach, decks_at(&reach.decks, thing_position(reach.player)), WALKED | IN_RANGE | WAY_OUT);
    FOR_EACH (const Entrance, entrance, world->map->entrances)
        mark(&reach,
             decks_at(&reach.decks, grid_position(&world->grid, entrance->at, entrance->storey)),
             WALKED | IN_RANGE | WAY_OUT);
    bool may_be_gone_to = world->map->is_gone_to || code_mentions(game, "go_to");
    FOR_EACH (const CounterDef, counter, game->counters) {
        bool may_be_carried =
            may_be_gone_to || (world->map->id.index > 0 && counter->keep != KEEP_LEVEL);
        reach.has[counter->id.index] = unhindered || may_be_carried ||
                                       counter->id.index < BUILT_IN_COUNTERS ||
                                       counter_value(world, world->players, counter->id.index);
    }
    reach.has_grown = true;
    for (int round = 0; reach.has_grown && round < MOST_ROUNDS; round++) {
        reach.has_grown = false;
        explore_further(&reach);
    }
    return reach;
}
