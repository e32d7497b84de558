#include "world/world.h"

Actor *actor_spawn(World *world, const ActorDef *def, Point at, Angle angle)
{
    Actor *actor = pool_add(&world->actors);
    if (!actor)
        return NULL;
    actor->def = def;
    actor->health = def->health[world->skill];
    actor->pose = actor->previous = (Pose){at, def->z, angle_wrap(angle)};
    actor_enter(actor, def->states.items);
    return actor;
}

void actor_remove(World *world, Actor *actor)
{
    if (!world_player_of(world, actor))
        pool_remove(&world->actors, &actor->member);
}

void actor_enter(Actor *actor, const State *state)
{
    if (state) {
        actor->state = state;
        actor->timer = state->time;
    }
}

// A state that an `at-end` action enters is left again at once for its successor. The original does
// so, and Wolfenstein's bosses are timed by it.
static void run_clock(World *world, Actor *actor)
{
    for (actor->timer -= world->tics; actor->timer <= 0; actor->timer += actor->state->time) {
        if (actor->state->at_end)
            action_run(actor->state->at_end, world, actor);
        if (actor->state->holds) {
            actor->timer = 0;
            return;
        }
        if (actor->state->next)
            actor->state = actor->state->next;
        else
            actor_remove(world, actor);
        if (actor_is_gone(actor) || (!actor->state->time && !actor->state->is_instant)) {
            actor->timer = 0;
            return;
        }
    }
}

void actor_run_states(World *world, Actor *actor)
{
    if (actor->timer || actor->state->is_instant)
        run_clock(world, actor);
    if (actor->state->each_step && !actor_is_gone(actor))
        action_run(actor->state->each_step, world, actor);
}

Controller *controller_add(World *world, const Action *kind, const Actor *possessed)
{
    Controller *controller = pool_add(&world->controllers);
    if (controller) {
        controller->kind = kind;
        controller->actor = possessed->member.uid;
    }
    return controller;
}
