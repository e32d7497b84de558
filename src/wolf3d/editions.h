// Names the release that a set of files comes from. The name is only for people: how a file is read
// follows from its own structure.
#pragma once

#include "wolf3d/catalog.h"
#include "wolf3d/wolf3d.h"

// A missing file has no name, and the layout may be unknown. The name may live in the arena.
const char *wolf_edition_name(const WolfFile files[WOLF_ROLES], WolfLayout layout, Arena *arena);
