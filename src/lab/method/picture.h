// From a fan of rays to the 3D picture: a backdrop, an upright strip of wall for each ray, and then
// the sprites. The frame is as large as the fan's lens says.
#pragma once

#include "lab/method/fan.h"
#include "raycastle.h"

// `tile_colors` has a flat colour for each of the scene's tiles.
void picture_draw(const Fan *fan, const Color *tile_colors, RcFrame frame);
