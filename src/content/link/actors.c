// Joins states into chains, and completes actors and weapons.
#include "content/link/linker.h"

static const char *const entry_names[ENTRIES] = {
    [ENTRY_STAND] = "stand",   [ENTRY_PATROL] = "patrol", [ENTRY_CHASE] = "chase",
    [ENTRY_ATTACK] = "attack", [ENTRY_PAIN] = "pain",     [ENTRY_PAIN_EVEN] = "pain-even",
    [ENTRY_TIRED] = "tired",   [ENTRY_LEAP] = "leap",     [ENTRY_DIE] = "die",
    [ENTRY_DEAD] = "dead",     [ENTRY_REPLAY] = "replay",
};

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

// Saves name states, so each gets a name: "chase+2" is the second after "chase".
static void join_states(Linker *linker, States *states)
{
    FOR_EACH (State, state, *states)
        state->next = find_next(linker, states, state);
    const State *label = states->items;
    const char *label_name = "";
    FOR_EACH (State, state, *states) {
        if (*state->id.name) {
            label = state;
            label_name = state->id.name;
            continue;
        }
        const char *name = arena_format(linker->arena, "%s+%d", label_name, (int)(state - label));
        state->id.name = name ? name : "";
    }
}

void finish_actor(Linker *linker, ActorDef *actor)
{
    State *only = actor->states.count ? NULL : LIST_ADD(linker->arena, actor->states);
    if (only)
        *only = (State){{"", actor->id.node}, actor->sprite, actor->frame_time};
    join_states(linker, &actor->states);
    for (int i = 0; i < ENTRIES; i++)
        actor->entries[i] = GAME_FIND(actor->states, entry_names[i]);
    actor->is_player = actor->controller && names_match(actor->controller->name, "player");
    if (!actor->run_speed)
        actor->run_speed = 2 * actor->speed;
    for (int skill = 0; skill < SKILLS; skill++) {
        if (actor->is_player && !actor->health[skill])
            actor->health[skill] = 100;
    }
}

void finish_weapon(Linker *linker, WeaponDef *weapon)
{
    join_states(linker, &weapon->states);
    FOR_EACH (State, state, weapon->states)
        state->time = max_int(state->time, 1); // an attack always ends
    CounterDef *counter = find_declared(linker, &counter_element, weapon->id.name);
    if (!counter)
        return;
    *counter = (CounterDef){counter->id, weapon->owned, 1, weapon->keep, .weapon = weapon};
    weapon->counter = counter;
}
