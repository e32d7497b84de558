// Thieves. One fetches a piece of loot from a store, carries it overhead to its lair, and comes
// back for more. The loot is an ordinary pickup, so it falls when the thief dies and can be taken
// back.
#pragma once

#include "rules/free/free.h"

// Steals or delivers if it is there. Returns where it is bound, or NULL if it has no errand.
const Thing *theft_errand(World *world, Thing *thief, const Thing *enemy);
void theft_carry(World *world, const Thing *thief);
