// Cheats, for testing maps under any rules. What they leave behind is in a Player's `cheats`, which
// the rules heed.
#pragma once

#include "world/world.h"

// Replays store these numbers.
typedef enum {
    CHEAT_NONE,
    CHEAT_NO_HARM,  // switches it on or off
    CHEAT_NO_WALLS, // likewise; off, it moves the player to the nearest place that has room
    CHEAT_GIVE_ALL, // health, armour, weapons, ammunition, keys and money
    CHEAT_MLI,      // the original's: much the same, for all the score and ten minutes
    CHEATS,
} Cheat;

// Not once the level is over, nor during a cut-scene.
bool cheats_can_apply(const World *world);
// A step in which no time passes. The world's events are then the cheat's.
void cheat_apply(World *world, Player *player, Cheat cheat);
// Gives a world's players the cheats that they have elsewhere.
void cheats_carry(World *world, const Player from[MAX_PLAYERS]);
