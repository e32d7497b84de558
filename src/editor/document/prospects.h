// What can come to pass on some of a game's maps, whatever the conditions and whether or not the
// player can get there. It is an optimist, but knows nothing of Lua.
#pragma once

#include "content/game.h"

// An effect that opens or changes tiles.
typedef struct {
    const TileDef *tile; // the only kind that it works on, or NULL
    Rect area;
    int storey;
    bool is_anywhere;
} Opening;

typedef struct {
    bool has[MAX_COUNTERS]; // the player starts with some, or is given some
    bool has_way_out;       // an exit, an <end> or a <go>
    LIST(Opening) openings;
} Prospects;

// Of one map, or with NULL of all. They live in the arena, and are not to be trusted if it fails.
Prospects prospects_of(const Game *game, const MapDef *map, Arena *arena);
