// Completes definitions once their fields are filled in: what follows from several of those, and
// what depends on other definitions.
#include <string.h>

#include "content/identity.h"
#include "content/link/linker.h"

// ---- Actors and weapons: their chains of states -------------------------------------------------

static const char *const entry_names[ENTRIES] = {
    [ENTRY_STAND] = "stand",   [ENTRY_PATROL] = "patrol", [ENTRY_CHASE] = "chase",
    [ENTRY_ATTACK] = "attack", [ENTRY_PAIN] = "pain",     [ENTRY_PAIN_EVEN] = "pain-even",
    [ENTRY_TIRED] = "tired",   [ENTRY_LEAP] = "leap",     [ENTRY_DIE] = "die",
    [ENTRY_DEAD] = "dead",     [ENTRY_REPLAY] = "replay",
};

enum { FOR_EVER = 3600 * TICS_PER_SECOND };

#define USUAL_HEADROOM FIXED(0.7)

// ENTRIES if the name is no entry's.
static Entry entry_named(const char *name)
{
    Entry entry = 0;
    while (entry < ENTRIES && !names_match(entry_names[entry], name))
        entry++;
    return names_match(name, "walk") ? ENTRY_CHASE : entry;
}

static const State *find_next(Linker *linker, const States *states, const State *state)
{
    if (!state->next_name)
        return state->id.index + 1 < states->count ? state + 1 : state;
    const State *next = GAME_FIND(*states, state->next_name);
    if (next || names_match(state->next_name, "gone"))
        return next;
    Suggestion suggestion = {state->next_name};
    FOR_EACH (const State, other, *states) {
        if (*other->id.name)
            suggestion_offer(&suggestion, other->id.name);
    }
    value_error(&(Value){linker, state->id.node, &(Field){"next"}, state->next_name}, &suggestion,
                "there is no such state");
    return NULL;
}

// Each state gets a name: "chase+2" is the second after "chase".
static void join_states(Linker *linker, States *states)
{
    FOR_EACH (State, state, *states) {
        if (state->id.kind == STATE_WRITTEN)
            state->next = find_next(linker, states, state);
    }
    const State *label = states->items;
    const char *label_name = "";
    FOR_EACH (State, state, *states) {
        state->is_named = *state->id.name;
        state->fingerprint = state_fingerprint(state);
        if (state->is_named) {
            label = state;
            label_name = state->id.name;
            continue;
        }
        const char *name = arena_format(linker->arena, "%s+%d", label_name, (int)(state - label));
        state->id.name = name ? name : "";
    }
}

static void count_directions(Linker *linker, State *state)
{
    if (!state->has_directions)
        state->directions = state->frame_time ? 1 : max_int(state->sprite.count, 1);
    if (state->sprite.count % state->directions) {
        report_error(linker->problems, node_place(state->id.node),
                     "%d pictures do not divide into %d directions", state->sprite.count,
                     state->directions);
        state->directions = 1;
    }
}

static bool has_entry(const ActorDef *actor, Entry entry)
{
    FOR_EACH (const State, state, actor->states) {
        if (entry_named(state->id.name) == entry)
            return true;
    }
    return false;
}

// The actor's own picture stands in for the looks that its animations leave out.
static void add_plain_state(Linker *linker, ActorDef *actor)
{
    bool animated = actor->states.count && actor->states.items->id.kind == STATE_ANIMATION;
    bool rests = has_entry(actor, ENTRY_STAND) || has_entry(actor, ENTRY_CHASE);
    bool is_effect = !actor->sprite.count && !actor->health[SKILLS - 1] && !actor->controller &&
                     !actor->damage.high;
    int index = actor->states.count;
    State *plain = !index || (animated && !rests && !is_effect)
                       ? LIST_ADD(linker->arena, actor->states)
                       : NULL;
    if (plain)
        *plain = (State){{animated ? "stand" : "", actor->id.node, index},
                         actor->sprite,
                         .frame_time = actor->frame_time,
                         .time = actor->lifetime};
}

static void find_entries(ActorDef *actor)
{
    Entry chain = ENTRY_STAND;
    FOR_EACH (State, state, actor->states) {
        Entry entry = entry_named(state->id.name);
        if (entry < ENTRIES)
            actor->entries[chain = entry] = state;
        state->entry = chain;
    }
}

static void check_animation_name(Linker *linker, const State *state)
{
    static const char *const names[] = {"stand", "walk", "attack", "pain", "die", "dead"};
    Suggestion suggestion = {state->id.name};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names_match(names[i], state->id.name))
            return;
        suggestion_offer(&suggestion, names[i]);
    }
    value_error(&(Value){linker, state->id.node, &(Field){"name"}, state->id.name}, &suggestion,
                "must be stand, walk, attack, pain, die or dead");
}

// With no `dead` to follow it, the last frame of `die` is the corpse.
static void time_animation(const ActorDef *actor, State *state)
{
    const State *const *entries = actor->entries;
    int length = max_int(state->sprite.count / state->directions * state->frame_time, 1);
    int corpse = actor->health[SKILLS - 1] ? actor->corpse : 0;
    state->next = state;
    if (state->entry == ENTRY_ATTACK || state->entry == ENTRY_PAIN) {
        state->time = min_int(length, FOR_EVER);
        state->next = entries[entries[ENTRY_STAND] ? ENTRY_STAND : ENTRY_CHASE];
    } else if (state->entry == ENTRY_DIE) {
        state->time = min_int(length, FOR_EVER) + (entries[ENTRY_DEAD] ? 0 : corpse);
        state->next = entries[ENTRY_DEAD];
        state->holds = !state->next && corpse == FOR_EVER;
    } else if (state->entry == ENTRY_DEAD && corpse < FOR_EVER) {
        state->time = max_int(corpse, 1);
        state->next = NULL;
    }
}

// Reports a loop of states that all take no time, once, at its first state.
static void check_for_endless_rounds(Linker *linker, const States *states)
{
    FOR_EACH (const State, first, *states) {
        const State *state = first;
        for (int i = 0; i < states->count && state && state >= first && state->is_instant; i++) {
            if ((state = state->next) != first)
                continue;
            report_error(linker->problems, node_place(first->id.node),
                         "the state \"%s\" leads back to itself in no time, and would never end; "
                         "give it a time, or leave the time out to stay in it",
                         first->id.name);
            break;
        }
    }
}

static void finish_states(Linker *linker, ActorDef *actor)
{
    add_plain_state(linker, actor);
    find_entries(actor);
    FOR_EACH (State, state, actor->states) {
        count_directions(linker, state);
        state->is_instant = !state->time && state->has_time;
        if (state->id.kind == STATE_ANIMATION) {
            check_animation_name(linker, state);
            time_animation(actor, state);
        }
    }
    join_states(linker, &actor->states);
    check_for_endless_rounds(linker, &actor->states);
}

void finish_actor(Linker *linker, ActorDef *actor)
{
    actor->is_player = actor->controller && names_match(actor->controller->name, "player");
    if (!actor->has_run_speed)
        actor->run_speed = 2 * actor->speed;
    if (!actor->has_body_height)
        actor->body_height = actor->height;
    actor->headroom =
        actor->has_body_height ? actor->body_height : min_int(actor->height, USUAL_HEADROOM);
    if (!actor->has_climbs)
        actor->climbs = actor->is_player;
    for (int skill = 0; skill < SKILLS; skill++) {
        if (actor->is_player && !actor->health[skill])
            actor->health[skill] = 100;
    }
    finish_states(linker, actor);
}

void finish_weapon(Linker *linker, WeaponDef *weapon)
{
    join_states(linker, &weapon->states);
    FOR_EACH (State, state, weapon->states)
        state->time = max_int(state->time, 1); // an attack always ends
    weapon->refire = max_int(weapon->refire, weapon->delay + 1);
    CounterDef *counter = find_declared(linker, &counter_element, weapon->id.name);
    if (!counter)
        return;
    *counter = (CounterDef){counter->id, weapon->owned, 1, weapon->keep, .weapon = weapon};
    weapon->counter = counter;
}

// ---- Tiles --------------------------------------------------------------------------------------

static bool has_holes(Images images)
{
    for (const Image *image = images.items; image && image < images.items + images.count; image++) {
        for (int i = 0; i < image->width * image->height; i++) {
            if (!color_is_solid(image_pixel(image, i / image->height, i % image->height)))
                return true;
        }
    }
    return false;
}

// False if it has none at all.
static bool fill_faces(TileDef *tile)
{
    const Images *any = NULL;
    for (Side side = 0; side < SIDES; side++) {
        if (!tile->faces[side].count)
            tile->faces[side] =
                side_dx(side) && tile->dark_side.count ? tile->dark_side : tile->wall;
        if (tile->faces[side].count)
            any = &tile->faces[side];
    }
    for (Side side = 0; side < SIDES; side++) {
        if (any && !tile->faces[side].count)
            tile->faces[side] = *any;
    }
    return any;
}

void finish_tile(Linker *linker, TileDef *tile)
{
    bool has_faces = fill_faces(tile);
    const char *wall = node_get(tile->id.node, "wall");
    bool named_a_wall = wall && wall[strspn(wall, " |")]; // even if it could not be read
    if ((has_faces || named_a_wall) && tile->shape == SHAPE_OPEN)
        tile->shape = SHAPE_BLOCK;
    if (!has_faces && !named_a_wall && tile->shape != SHAPE_OPEN)
        report_error(linker->problems, node_place(tile->id.node), "the tile \"%s\" needs a wall",
                     tile->id.name);
    if (tile->is_air && (tile->shape != SHAPE_OPEN || tile->push))
        report_error(linker->problems, node_place(tile->id.node),
                     "the tile \"%s\" is air, and so can have no wall", tile->id.name);
    check_stated_heights(linker, &tile->id, &tile->heights, tile->shape);
    tile->radius = min_int(tile->radius, FIXED_HALF);
    bool is_plane = tile->shape == SHAPE_DOOR || tile->shape == SHAPE_THIN;
    tile->see_through = is_plane && has_holes(tile->faces[SIDE_NORTH]);
}

// ---- Factions and triggers ----------------------------------------------------------------------

static int faction_number(Linker *linker, const char *name, const Id *user)
{
    const char **factions = linker->game->factions;
    for (int i = 0; i < MAX_FACTIONS; i++) {
        if (!factions[i])
            factions[i] = name;
        if (names_match(factions[i], name))
            return i;
    }
    report_error(linker->problems, node_place(user->node), "beyond the limit of %d factions",
                 MAX_FACTIONS);
    return FACTION_NEUTRAL;
}

static void number_factions(Linker *linker)
{
    linker->game->factions[FACTION_NEUTRAL] = "neutral";
    linker->game->factions[FACTION_PLAYER] = "player";
    linker->game->factions[FACTION_MONSTER] = "monster";
    FOR_EACH (ActorDef, actor, linker->game->actors) {
        const char *usual = actor->is_player ? "player" : actor->controller ? "monster" : "neutral";
        const char *name =
            actor->faction_name && *actor->faction_name ? actor->faction_name : usual;
        actor->faction = faction_number(linker, name, &actor->id);
    }
    FOR_EACH (MapDef, map, linker->game->maps) {
        FOR_EACH (Spawn, spawn, map->spawns) {
            if (spawn->faction_name)
                spawn->faction = faction_number(linker, spawn->faction_name, &spawn->id);
        }
    }
}

static void give_to_monsters(Game *game, const WeaponDef *weapon)
{
    if (weapon && !weapon->owned && !weapon->sprite.count)
        game->weapons.items[weapon->id.index].is_for_monsters = true;
}

void check_effects(Linker *linker, const Effects *effects)
{
    FOR_EACH (const Effect, effect, *effects) {
        const Node *node = effect->id.node;
        finish_story_effect(linker, effect);
        if (effect->id.kind == EFFECT_TELEPORT && !effect->has_at && !node_get(node, "marker"))
            report_error(linker->problems, node_place(node),
                         "<teleport> needs the attribute \"at\" or \"marker\"");
        if (effect->id.kind == EFFECT_MOVE && !heights_are_stated(&effect->motion.to))
            report_error(linker->problems, node_place(node),
                         "<move> needs the attribute \"floor-z\", \"ceiling-z\" or \"top-z\"");
    }
}

static void finish_triggers(Linker *linker, const Triggers *triggers, const Element *element)
{
    bool on_map = element == &map_trigger_element;
    FOR_EACH (Trigger, trigger, *triggers) {
        trigger->print = trigger_fingerprint(trigger, element, (Renames){0});
        const Node *node = trigger->id.node;
        bool placed = on_map && (trigger->on == &on_enter || trigger->on == &on_use);
        const char *needed = trigger->on == &on_timer     ? "time"
                             : trigger->on == &on_counter ? "counter"
                             : placed                     ? "area"
                                                          : NULL;
        if (needed && !node_get(node, needed))
            report_error(linker->problems, node_place(node),
                         "a trigger on \"%s\" needs the attribute \"%s\"", trigger->on->name,
                         needed);
        if ((trigger->with || trigger->prompt) && trigger->on != &on_use)
            report_error(linker->problems, node_place(node),
                         "only a trigger on \"use\" can have \"with\" or \"prompt\"");
        if (trigger->with && !trigger->with->label)
            report_error(linker->problems, attribute_place(node, "with"),
                         "the counter \"%s\" needs a label to be an item", trigger->with->id.name);
        if (trigger->with && trigger->with->use.id.node && !code_mentions(linker->game, "hold"))
            report_warning(linker->problems, attribute_place(node, "with"),
                           "\"%s\" has a <use>, so it is never taken in hand",
                           trigger->with->id.name);
        check_effects(linker, &trigger->effects);
    }
}

static bool may_change(const ActorDef *actor)
{
    FOR_EACH (const Trigger, trigger, actor->triggers) {
        FOR_EACH (const Effect, effect, trigger->effects) {
            if (effect->id.kind == EFFECT_BECOME || effect->id.kind == EFFECT_TALK)
                return true;
        }
    }
    return false;
}

static bool has_actions(const ActorDef *actor)
{
    FOR_EACH (const State, state, actor->states) {
        if (state->each_step || state->at_end)
            return true;
    }
    return false;
}

static bool is_scenery(const ActorDef *actor)
{
    return !actor->has_actions && !actor->controller && !actor->solid &&
           !actor->health[SKILLS - 1] && !actor->damage.high && !actor->bursts &&
           !actor->blast.radius && !actor->drop && !actor->pickup.id.node &&
           !actor->triggers.count && !actor->is_landmark;
}

void finish_play(Linker *linker)
{
    Game *game = linker->game;
    number_factions(linker);
    FOR_EACH (ActorDef, actor, game->actors) {
        give_to_monsters(game, actor->weapon);
        give_to_monsters(game, actor->close_weapon);
        check_effects(linker, &actor->pickup.effects);
        finish_triggers(linker, &actor->triggers, &actor_trigger_element);
        actor->may_change = may_change(actor) || game->pieces.count;
        actor->has_actions = has_actions(actor);
        actor->is_scenery = is_scenery(actor);
        if (actor->triggers.count > MAX_ACTOR_TRIGGERS)
            report_error(linker->problems, node_place(actor->id.node),
                         "beyond the limit of %d triggers for an actor", MAX_ACTOR_TRIGGERS);
    }
    FOR_EACH (const WeaponDef, weapon, game->weapons) {
        FOR_EACH (const Attack, attack, weapon->attacks) {
            if (attack->actor)
                game->actors.items[attack->actor->id.index].is_projectile = true;
        }
    }
    FOR_EACH (TileDef, tile, game->tiles) {
        finish_triggers(linker, &tile->triggers, &tile_trigger_element);
        tile->behaviour = tile_behaviour(tile);
    }
    FOR_EACH (const MapDef, map, game->maps)
        finish_triggers(linker, &map->triggers, &map_trigger_element);
    FOR_EACH (const Offer, offer, game->offers)
        check_effects(linker, &offer->effects);
}
