// Drawing what a fan of rays has found.
#pragma once

#include "content/image.h"
#include "lab/method/fan.h"
#include "raycastle.h"

// ---- Strips -------------------------------------------------------------------------------------
// The one thing that a raycaster ever draws: a column of colours, stretched to a height and dimmed.

typedef struct {
    Image colors;      // one pixel wide; those that are not solid are left out
    float top, height; // in pixels, and perhaps far beyond the frame
    float light;       // from 0 to 1
} WallStrip;

void strip_draw(const WallStrip *strip, RcFrame frame, int x);
// Distance shading.
float light_at_depth(const Setup *setup, float depth);

// ---- Sprites ------------------------------------------------------------------------------------
// Sprites: flat pictures that always face the eye. No ray hits them. Each is placed by its own
// angle and distance, and hidden column by column wherever that column's wall is nearer.

enum { MOST_SPRITES = 256 }; // in view; beyond that, the furthest are left out

typedef struct {
    const SceneSprite *sprite;
    float depth;
    float left, top, width, height; // in pixels
    int first, end;                 // its columns within the picture
} Billboard;

// Those in view, nearest first. Returns how many.
int sprites_place(const Fan *fan, Billboard billboards[MOST_SPRITES]);
// The depth test.
bool billboard_is_behind_wall(const Fan *fan, const Billboard *billboard, int column);
void sprites_draw(const Fan *fan, RcFrame frame);

// ---- The picture --------------------------------------------------------------------------------
// From a fan of rays to the 3D picture: a backdrop, an upright strip of wall for each ray, and then
// the sprites. The frame is as large as the fan's lens says.

// `tile_colors` has a flat colour for each of the scene's tiles.
void picture_draw(const Fan *fan, const Color *tile_colors, RcFrame frame);
