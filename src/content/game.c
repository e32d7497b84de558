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
