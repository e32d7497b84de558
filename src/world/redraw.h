// Brings the map of a world in play up to date with an edit. Where the maker has repainted a cell
// or changed its height, that counts; everywhere else the map stays as play has left it.
#pragma once

#include "world/snapshot.h"

// For a snapshot that snapshot_carry has read. The grid is made anew, perhaps at another size, and
// the one that was read stays valid in the world's arena. Actors are left to the rule set. It fails
// the archive if the map cannot be kept.
void world_redraw(Snapshot *snapshot);

// Whatever fills them or moves them.
bool heights_match(const Heights *a, const Heights *b);
