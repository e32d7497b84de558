// Things of one size that come and go. They are made in an arena, many at a time, and one that is
// given back is used again. A zeroed Spares has none.
#pragma once

#include "base/arena.h"

typedef struct {
    void *first; // each begins with a pointer to the next
    int count, taken;
} Spares;

// So that taking `count` things allocates nothing. False when memory ran out.
bool spares_reserve(Spares *spares, Arena *arena, size_t size, int count);
// It is not zeroed. NULL when memory ran out.
void *spares_take(Spares *spares, Arena *arena, size_t size);
void spares_give(Spares *spares, void *thing);
