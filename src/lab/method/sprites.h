// Sprites: flat pictures that always face the eye. No ray hits them. Each is placed by its own
// angle and distance, and hidden column by column wherever that column's wall is nearer.
#pragma once

#include "lab/method/fan.h"
#include "lab/method/strip.h"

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
