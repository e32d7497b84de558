#include "content/game.h"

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

static const Action *find_in(const Action *list, const char *name)
{
    while (list && list->name && !names_match(list->name, name))
        list++;
    return list && list->name ? list : NULL;
}

const Action *game_find_action(const Game *game, const char *name)
{
    const Action *registered = find_in(game->registered.actions, name);
    return registered ? registered : find_in(game->rules->actions, name);
}

const Action *game_find_controller(const Game *game, const char *name)
{
    const Action *registered = find_in(game->registered.controllers, name);
    return registered ? registered : find_in(game->rules->controllers, name);
}
