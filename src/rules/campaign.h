// From level to level: starting a game, scoring a finished level, and what carries over.
//
// Each function that returns a world makes a new one, which the caller frees; or returns NULL
// with an error.
#pragma once

#include "rules/rule_sets.h"

// A player who comes from another map, or another version of this one, may stand this much higher.
#define HIGHER_FLOOR FIXED(0.5)

typedef struct {
    const MapDef *map;
    int skill;
    uint32_t seed;
    bool is_demo; // one of the original's, which knows nothing of episodes
} NewGame;

World *campaign_start(const Game *game, NewGame options, RcProblems *problems);

// Awards the bonus of a level that has been completed, and adds it to the totals.
void campaign_score(World *world);
// Where play goes on after the world's outcome. NULL if the game is over, won or lost.
const MapDef *campaign_next_map(const World *ended);
World *campaign_continue(const World *ended, RcProblems *problems);
// The same, but to any map, and whether or not the level has ended.
World *campaign_jump(const World *from, const MapDef *map, RcProblems *problems);

// Puts the first player somewhere else on the map.
void campaign_place_player(World *world, Position position, Angle angle);

// For a maker who edits a game while playing it.
// A fresh world on the new game's map of the same name, or else its first. The player stands where
// they stood, unless a wall is there now, and has what they had. But in a game with scripts, a
// level whose start the edit has not changed goes on as it is. NULL with an error.
World *campaign_carry_over(const World *old, const Game *game, RcProblems *problems);
