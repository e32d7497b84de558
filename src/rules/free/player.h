// The controller of players: it obeys a command, which is all that a person or a replay can give.
#pragma once

#include "rules/free/free.h"

// Turns and walks.
void thing_obey(World *world, Thing *thing, const RcCommand *command);
void control_player(World *world, Actor *actor);

// use.c
#define USE_REACH FIXED(1.25)

// Opens, pushes or throws whatever is just ahead of the player.
void use_what_is_ahead(World *world, Player *player);
