// The controller of players: it obeys a command, which is all that a person or a replay can give.
#pragma once

#include "rules/free/free.h"

// Turns and walks.
void thing_obey(World *world, Thing *thing, const RcCommand *command);
void control_player(World *world, Actor *actor);

// use.c
#define USE_REACH FIXED(1.25)

// The cell of a square that one whose feet and eye are at these heights can work from beside it.
// False if there is none.
bool site_at_hand(const Grid *grid, Fixed feet, Fixed eye, Site *site);
// Opens, pushes or throws whatever is just ahead of the player.
void use_what_is_ahead(World *world, Player *player);
// The query `prompt`.
const char *prompt_for_use(const World *world, const Player *player);
