// Looks for the faults that only show once a game has loaded, and counts what is on its maps.
#pragma once

#include "content/game.h"

typedef enum { FINISH_UNKNOWN, FINISH_REACHED, FINISH_MISSED } Finish;

typedef struct {
    const MapDef *map;
    int *tiles, *actors; // how many of each of the game's definitions, at the usual skill
    Finish finish;       // unknown unless the map was played and has a goal
} MapReport;

typedef LIST(MapReport) MapReports;

// Starts every map, and with `play` lets the autopilot play it. The reports live in the arena.
MapReports game_check(const Game *game, bool play, Arena *arena, RcProblems *problems);
