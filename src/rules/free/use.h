// What a player does with the use button.
#pragma once

#include "rules/free/free.h"

#define USE_REACH FIXED(1.25)

// Opens, pushes or throws whatever is just ahead of the player.
void use_what_is_ahead(World *world, Player *player);
