// Seeded random numbers that are the same on every machine. The caller keeps the state.
#pragma once

#include "base/util.h"

// A counter through a mixing function, so every seed is as good as any other.
static inline uint32_t random_next(uint32_t *state)
{
    uint32_t bits = *state += 0x9e3779b9U;
    bits = (bits ^ bits >> 16) * 0x21f0aaadU;
    bits = (bits ^ bits >> 15) * 0x735a2d97U;
    return bits ^ bits >> 15;
}

// From `low` to `high`, both included.
static inline int random_between(uint32_t *state, int low, int high)
{
    return (int)(low + (int64_t)(random_next(state) * (uint64_t)((int64_t)high - low + 1) >> 32));
}
