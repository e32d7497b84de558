// Tells sets of maps apart, so that each has saves of its own.
//
// A set other than the stock one has a description, which its saves carry: a digest of its maps, a
// digest of where it is installed, and a sketch of each map. The stock maps have an empty one. Any
// bytes may be given as a description.
#pragma once

#include "content/game.h"
#include "wolf3d/wolf3d.h"

// Of a linked game's maps: those in the original's files, and any that a mod draws in images or in
// Tiled. It is in the game's arena. `place` is any text that says where they are.
Bytes map_set_describe(Game *game, WolfEdition edition, const char *place);

// A digest of all its maps.
uint64_t map_set_content(Bytes set);
// The start of a description, which matches only the very same maps.
Bytes map_set_digest_only(Bytes set);
bool map_set_is_digest_only(Bytes set);
// Whether they are one set: the same maps, or like ones at the same place, as after an edit.
bool map_sets_match(Bytes a, Bytes b);
