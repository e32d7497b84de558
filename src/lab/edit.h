// Changes that the learner makes to the lab's copy of the world.
#pragma once

#include "lab/state.h"

// The map's commonest wall, or else the game's first; NULL if it has none.
const TileDef *edit_usual_wall(const World *world);
// Builds a wall, takes one away, or works a door.
void edit_cell(Lab *lab, int x, int y);
// The player may be put anywhere on the map, even in a wall; others only on open floor.
void edit_move(Lab *lab, Actor *actor, Vec to);
void edit_turn_player(Lab *lab, float degrees);
