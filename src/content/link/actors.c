// Joins states into chains, and completes actors and weapons.
#include "content/identity.h"
#include "content/link/linker.h"

static const char *const entry_names[ENTRIES] = {
    [ENTRY_STAND] = "stand",   [ENTRY_PATROL] = "patrol", [ENTRY_CHASE] = "chase",
    [ENTRY_ATTACK] = "attack", [ENTRY_PAIN] = "pain",     [ENTRY_PAIN_EVEN] = "pain-even",
    [ENTRY_TIRED] = "tired",   [ENTRY_LEAP] = "leap",     [ENTRY_DIE] = "die",
    [ENTRY_DEAD] = "dead",     [ENTRY_REPLAY] = "replay",
};

enum { FOR_EVER = 3600 * TICS_PER_SECOND };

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

// Of the states in an endless round, the first is the one reported.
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
