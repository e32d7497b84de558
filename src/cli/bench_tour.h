// What the benchmark looks at: the original's built-in demos, or else a seeded tour of every map
// that also looks up and down. Each demo or map is one leg. A tour borrows its game.
#pragma once

#include "world/world.h"

typedef struct {
    const RcGame *game;
    RcProblems *problems;
    bool has_demos;
    int leg, step;
    World *world; // after the last step
    float pitch;  // to add to the player's
    RcReplay *replay;
    Arena arena;
    LIST(int) stops; // the open cells that can be reached from the start
    uint32_t seed;
} Tour;

Tour tour_new(const RcGame *game, RcProblems *problems);
// False after the last leg, or with an error.
bool tour_next_leg(Tour *tour);
// False at the end of the leg.
bool tour_step(Tour *tour);
// Needed only to give a tour up before its end.
void tour_free(Tour *tour);
