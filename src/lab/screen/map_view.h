// Which part of the map the top view shows, and where things are in it.
#pragma once

#include "lab/state.h"

// Fits the map if it has no zoom yet, and follows the player.
void map_aim(Lab *lab);
// What is at `fixed` on the screen stays there.
void map_zoom(Lab *lab, float factor, Vec fixed);
void map_pan(Lab *lab, Vec points);

Vec map_to_screen(const Lab *lab, Vec place);
Vec map_from_screen(const Lab *lab, Vec at);
// The tile whose north-west corner is there.
Box map_tile_box(const Lab *lab, Vec corner);
Rect map_visible_cells(const Lab *lab);
// Whether a place is in view, or within `margin` tiles of it.
bool map_shows(const Lab *lab, Vec place, float margin);
bool map_shows_actor(const Lab *lab, const Actor *actor);
// The knob that turns the player, on the screen.
Vec map_heading_handle(const Lab *lab);
