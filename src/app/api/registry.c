#include "app/api/registry.h"

#include <string.h>

#include "app/api/convert.h"

static void relay_action(const void *registered, World *world, Actor *actor)
{
    const RcAction *action = registered;
    action->run(&(RcTurn){world, describe_actor(actor), world->tics, action->data});
}

static void relay_controller(const void *registered, World *world, Actor *actor)
{
    const RcController *controller = registered;
    RcTurn turn = {world, describe_actor(actor), world->tics, controller->data};
    operations_of(world)->steer(world, actor, controller->decide(&turn));
}

// Ends the list with the action, under a copy of its name, which snapshots must be able to hold.
static bool append(Arena *arena, Action *list, Action action, bool has_function,
                   RcProblems *problems)
{
    const char *name = action.name;
    if (!name || !*name || strlen(name) > LONGEST_NAME || !has_function)
        return report_error(problems, in_file(NULL),
                            "an action or controller needs a function, and a name of 1 to %d bytes",
                            LONGEST_NAME);
    if (names_match(name, "player"))
        return report_error(problems, in_file(NULL), "the name \"player\" is the engine's");
    for (; list->name; list++) {
        if (names_match(list->name, name))
            return report_error(problems, in_file(NULL), "\"%s\" is registered twice", name);
    }
    *list = action;
    list->name = arena_format(arena, "%s", name);
    return list->name && list->registered;
}

bool registry_fill(Game *game, RcOpenOptions options, RcProblems *problems)
{
    Arena *arena = &game->arena;
    Action *actions = ARENA_NEW(arena, Action, (size_t)max_int(options.action_count, 0) + 1);
    Action *controllers =
        ARENA_NEW(arena, Action, (size_t)max_int(options.controller_count, 0) + 1);
    game->registered = (Vocabulary){.actions = actions, .controllers = controllers};
    bool filled = actions && controllers;
    for (int i = 0; filled && i < options.action_count; i++) {
        const RcAction *own = &options.actions[i];
        Action action = {own->name, .relay = relay_action, arena_copy(arena, own, sizeof *own)};
        filled = append(arena, actions, action, own->run, problems);
    }
    for (int i = 0; filled && i < options.controller_count; i++) {
        const RcController *own = &options.controllers[i];
        Action action = {own->name, .relay = relay_controller, arena_copy(arena, own, sizeof *own)};
        filled = append(arena, controllers, action, own->decide, problems);
    }
    return filled;
}

bool registry_check_use(const Game *game, RcProblems *problems)
{
    FOR_EACH (const ActorDef, actor, game->actors) {
        if (actor->controller && actor->controller->relay && rules_of(game)->is_exact)
            return report_error(problems, attribute_place(actor->id.node, "controller"),
                                "the %s rules cannot run a program's own controller",
                                game->rules->name);
    }
    return true;
}
