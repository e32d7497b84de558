// What a player could get to and come to have in a world, worked out without playing it.
//
// It is an optimist: every monster can be killed, every push wall moves out of the way, and
// whatever a trigger gives is enough. A Reach borrows its world, and the caller clears its arena.
#pragma once

#include "rules/free/free.h"

typedef struct {
    const World *world;
    const Thing *player;
    Arena arena;
    uint8_t *cells;
    uint16_t *tiles; // as effects have changed them
    int *queue;
    bool *met, *fired; // by kind of actor, and by trigger of the map
    bool has[MAX_COUNTERS];
    bool has_shopped, has_goal, has_grown;
} Reach;

// With `unhindered`, the player is everywhere and has everything. If its arena has failed, nothing
// may be asked of it.
Reach reach_work_out(const World *world, bool unhindered);

// Whether the player could get some of the counter. With NULL, nothing is needed, so it is true.
bool reach_has(const Reach *reach, const CounterDef *counter);
// Whether the player can stand on the tile or beside it.
bool reach_is_at_hand(const Reach *reach, int x, int y);
bool reach_gets_at(const Reach *reach, const Thing *thing);
const TileDef *reach_tile(const Reach *reach, int cell);
