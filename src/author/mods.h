// Mods that are not as they should be: wrapped in a folder, or of no use to their game.
#pragma once

#include "author/sources.h"

// A zip with no game.xml may hold a single folder, which is the mod unless the game has one of that
// name, such as `art`. The path belongs to the sources' scratch.
Path mod_in_zip(Sources *sources, Path mod);
// Warns of each mod that changes nothing, with the likely cause. Call it once the game has read all
// its files.
void warn_of_idle_mods(Sources *sources);
