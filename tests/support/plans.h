// Maps in the original's format, drawn as text, for tests of the classic rules.
//
//   #  wall    |  door    L  locked door    S  lift switch    P  push wall    X  exit tile
//   >  ^       the player, facing east or north
//   c  chain gun    k  gold key    +  the Spear    d  a dead guard    g  a guard facing west
//   B  Dr. Schabbs    A  the Angel of Death
#pragma once

#include "support/games.h"
#include "wolf3d/catalog.h"

// Writes MAPHEAD and MAPTEMP with this one map under every number.
void test_write_plan(TestFolder *folder, const char *extension, const char *lines);
// A game of stand-in files with that map.
RcGame *test_make_original(WolfLayout layout, const char *lines);
