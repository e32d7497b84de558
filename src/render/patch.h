// Sprites and overlays as rectangles on the frame, in the order in which to paint them.
//
// A zeroed Patches is empty. It grows in the caller's arena and borrows the scene's images.
#pragma once

#include "base/arena.h"
#include "render/ramp.h"
#include "render/shade.h"

typedef struct {
    const Image *image;
    Ramp columns, rows;
    Shade shade;
    float depth; // it shows in a column unless a wall there is nearer; 0 for an overlay
    int order;   // among sprites that are equally far
} Patch;

typedef LIST(Patch) Patches;

// Lists what is not wholly hidden by walls at `depths`, nor further away than `limit`. False when
// memory ran out.
bool patches_list(Patches *patches, Arena *arena, const View *view, const float *depths,
                  float limit);
