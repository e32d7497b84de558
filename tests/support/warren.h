// Large square plans for a yard: rooms with a door in each wall, and actors scattered over them.
// A plan lives in the arena that it was made with.
#pragma once

#include "support/yard.h"

typedef struct {
    char *plan;
    int side;
    uint32_t random;
} Warren;

// Rooms are `room` tiles wide within their walls. The player is in the first one's corner.
static inline Warren warren_new(Arena *arena, int side, int room, uint32_t seed)
{
    Warren warren = {ARENA_NEW(arena, char, side *(side + 1)), side, seed};
    assert_non_null(warren.plan);
    for (int y = 0, pitch = room + 1; y < side; y++) {
        char *row = warren.plan + y * (side + 1);
        for (int x = 0; x < side; x++) {
            bool is_edge = !x || !y || x == side - 1 || y == side - 1;
            bool is_wall = x % pitch == 0 || y % pitch == 0;
            bool is_door = x % pitch == pitch / 2 || y % pitch == pitch / 2;
            row[x] = (char)(is_edge || (is_wall && !is_door) ? '#' : is_wall ? 'D' : '.');
        }
        row[side] = y < side - 1 ? '\n' : '\0';
    }
    warren.plan[side + 2] = '@';
    return warren;
}

static inline char *warren_at(const Warren *warren, int x, int y)
{
    return &warren->plan[y * (warren->side + 1) + x];
}

// Puts a letter in the place of so many of another, each chosen by chance.
static inline void warren_replace(Warren *warren, char old, char letter, int count)
{
    while (count) {
        int x = random_between(&warren->random, 1, warren->side - 2);
        char *place = warren_at(warren, x, random_between(&warren->random, 1, warren->side - 2));
        if (*place == old)
            *place = letter, count--;
    }
}

static inline void warren_scatter(Warren *warren, char letter, int count)
{
    warren_replace(warren, '.', letter, count);
}

// Locks every door of a wall that runs from north to south.
static inline void warren_lock(Warren *warren, int x)
{
    for (int y = 0; y < warren->side; y++)
        *warren_at(warren, x, y) = *warren_at(warren, x, y) == 'D' ? 'K' : '#';
}
