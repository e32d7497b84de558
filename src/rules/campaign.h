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
    // For a level that starts again after an edit, and otherwise NULL:
    const int *counters;   // that the player brings, in place of the game's starting values
    const World *scripted; // whose scripts' `game` it takes over, as the next level would
} NewGame;

World *campaign_start(const Game *game, NewGame options, RcProblems *problems);

// Awards the bonus of a level that has been completed, and adds it to the totals.
void campaign_score(World *world);
// Where play goes on after the world's outcome. NULL if the game is over, won or lost.
const MapDef *campaign_next_map(const World *ended);
World *campaign_continue(const World *ended, RcProblems *problems);
// The same, but to any map, and whether or not the level has ended.
World *campaign_jump(const World *from, const MapDef *map, RcProblems *problems);

// Unless the player owns the weapon in hand, they take up the last that they do own.
void campaign_arm(const World *world, Player *player);
// Puts the first player somewhere else on the map.
void campaign_place_player(World *world, Position position, Angle angle);

// For a maker who edits a game while playing it. The level goes on as it is, and shows the edit.
// Where it cannot, a warning says why, and it starts again round the player, who has what they had
// when it began, and their keys. If the map is gone, the game's first stands in. NULL with an
// error.
World *campaign_carry_over(const World *old, const Game *game, RcProblems *problems);
