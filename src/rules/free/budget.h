// Keeps any step short, by counting its work. The count follows from the world's state alone, so
// it is the same on every machine and after loading.
//
// A unit is about what it takes to look at one actor or tile. Whatever may look at many says so
// here, and whatever may go on for long asks whether it must stop.
#pragma once

#include "rules/free/free.h"

enum {
    ROUND_BUDGET = 10 * 1000 * 1000, // beyond this, actors wait for the next step
    TURN_BUDGET = 2 * ROUND_BUDGET,  // and beyond this, the turn in progress is cut short
    LEAST_SHARE = ROUND_BUDGET / 10, // of any round or turn, whatever was done before it
};

static inline int64_t work_done(const World *world)
{
    return world->work + world->actors_passed;
}

// Only a step counts, so that drawing a world writes nothing to it.
static inline void work_add(const World *world, int64_t units)
{
    if (world->is_stepping)
        ((World *)world)->work += units;
}

// For so many squares that a body or a ray is tried against.
static inline void work_add_squares(const World *world, int64_t squares)
{
    work_add(world, world->grid.heights ? squares * (2 + world->grid.storeys / 2) : squares);
}

static inline void work_add_ray(const World *world, Fixed length)
{
    work_add_squares(world, 4 + 2 * fixed_floor(length));
}

// For a round or a turn that begins now.
static inline int64_t work_limit(const World *world, int64_t budget)
{
    int64_t least = work_done(world) + LEAST_SHARE;
    return least > budget ? least : budget;
}

static inline void work_begin_turn(World *world)
{
    free_of(world)->turn_limit = work_limit(world, TURN_BUDGET);
}

static inline int64_t work_left(const World *world)
{
    return free_of(world)->turn_limit - work_done(world);
}

static inline bool work_must_stop(const World *world)
{
    return world->is_stepping && work_left(world) < 0;
}
