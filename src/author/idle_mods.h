// Warns of each mod that changes nothing in its game, with the likely cause.
#pragma once

#include "author/sources.h"

// Call it once the game has read all its files.
void warn_of_idle_mods(Sources *sources);
