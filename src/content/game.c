#include "content/game.h"

#include <string.h>

#include "content/schema/schema.h"

// From the end, since a definition's own children follow those that it inherits.
const void *find_definition(const void *items, int count, size_t size, const char *name)
{
    for (int i = count - 1; i >= 0; i--) {
        const Id *id = (const Id *)((const char *)items + i * size);
        if (names_match(id->name, name))
            return id;
    }
    return NULL;
}

const Action *action_at(const Vocabulary *vocabulary, bool steers, int index)
{
    Kits kits = steers && vocabulary->runs_kits ? vocabulary->kits : NULL;
    const Action *list = steers ? vocabulary->controllers : vocabulary->actions;
    for (; list; list = kits && *kits ? (*kits++)->controllers : NULL) {
        for (; list->name; list++) {
            if (index-- == 0)
                return list;
        }
    }
    return NULL;
}

static const Action *find_action(const Game *game, bool steers, const char *name)
{
    const Vocabulary *const sources[] = {&game->registered, game->rules};
    const Action *action = NULL;
    for (int source = 0; source < COUNT_OF(sources); source++) {
        for (int i = 0; (action = action_at(sources[source], steers, i)); i++) {
            if (names_match(action->name, name))
                return action;
        }
    }
    FOR_EACH (Code *const, code, game->pieces) {
        if ((*code)->kind == (steers ? CODE_CONTROLLER : CODE_ACTION) &&
            strcmp((*code)->action.name, name) == 0)
            return &(*code)->action;
    }
    return NULL;
}

const Action *game_find_action(const Game *game, const char *name)
{
    return find_action(game, false, name);
}

const Action *game_find_controller(const Game *game, const char *name)
{
    return find_action(game, true, name);
}
