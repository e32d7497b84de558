#include "base/spares.h"

#include <string.h>

enum { BATCH = 256 };

static void add_spare(Spares *spares, void *thing)
{
    memcpy(thing, &spares->first, sizeof spares->first);
    spares->first = thing;
    spares->count++;
}

bool spares_reserve(Spares *spares, Arena *arena, size_t size, int count)
{
    int more = spares->count < count ? max_int(count - spares->count, BATCH) : 0;
    char *things = more ? arena_alloc(arena, more, size) : NULL;
    while (things && more)
        add_spare(spares, things + --more * size);
    return !more;
}

void *spares_take(Spares *spares, Arena *arena, size_t size)
{
    if (!spares->count && !spares_reserve(spares, arena, size, 1))
        return NULL;
    void *thing = spares->first;
    memcpy(&spares->first, thing, sizeof spares->first);
    spares->count--;
    spares->taken++;
    return thing;
}

void spares_give(Spares *spares, void *thing)
{
    add_spare(spares, thing);
    spares->taken--;
}
