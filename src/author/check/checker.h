// Looks for the faults that only show once a game has loaded, and counts what is on its maps.
#pragma once

#include "content/game.h"
#include "rules/free/autopilot.h"

typedef enum { FINISH_UNKNOWN, FINISH_REACHED, FINISH_PROVED, FINISH_MISSED } Finish;

typedef struct {
    const MapDef *map;
    int *tiles, *actors;  // how many of each of the game's definitions, at the usual skill
    Finish finish;        // unknown if it was not played, has no goal, or is beyond the autopilot
    bool has_no_goal;     // so the autopilot, though it was asked to, did not play it
    Bytes printed;        // by scripts, in its first step
    const Flight *flight; // the autopilot's best; or NULL
} MapReport;

typedef struct {
    LIST(MapReport) maps;
    bool was_played;           // by the autopilot, or by a proof
    bool is_won;               // by the autopilot, from the first map
    const MapDef *proved_from; // the map from which the proof wins; or NULL
} GameReport;

typedef struct {
    bool play;              // lets the autopilot play every map
    Bytes proof;            // a replay that is meant to win; see proof.h
    const char *proof_name; // or NULL, for none
    bool has_skill;
    int skill; // for the autopilot, if not the usual one
} CheckOptions;

// Starts every map, and runs its scripts' first step. The report lives in the arena.
GameReport game_check(const Game *game, CheckOptions options, Arena *arena, RcProblems *problems);
// Finds what that would without playing, a part at a time.
void game_check_definitions(const Game *game, RcProblems *problems);
void game_check_map(const Game *game, const MapDef *map, RcProblems *problems);
