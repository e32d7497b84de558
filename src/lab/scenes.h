// What a fan of rays has in view, and finding a place on any map from which it has that.
//
// The tour asks these, so that it says nothing that is not true of what is shown.
#pragma once

#include "lab/state.h"

typedef bool SceneTest(const Fan *fan);

// The middle ray crosses a few cells, and ends on a plain wall.
bool sees_wall_ahead(const Fan *fan);
bool sees_missed_corner(const Fan *fan);
// Most rays end on walls, which are not so near as to fill the picture.
bool sees_room(const Fan *fan);
// The depths are all the same once they are corrected.
bool sees_flat_wall(const Fan *fan);
// One straight wall runs away from the eye, across much of the picture.
bool sees_slanting_wall(const Fan *fan);
// Of the sprite that is most hidden by walls, how many columns are.
int hidden_columns(const Fan *fan);
// One that is a mere speck does not count.
bool sees_hidden_sprite(const Fan *fan);

// Puts the player on the nearest floor from which the lab's setup passes the test, facing `heading`
// or some eighths of a turn from that, with room to `walk` so many tiles. With no such place, the
// player stays.
void scene_seek(Lab *lab, SceneTest *test, float heading, int walk);
