// The one thing that a raycaster ever draws: a column of colours, stretched to a height and dimmed.
#pragma once

#include "content/image.h"
#include "lab/method/setup.h"
#include "raycastle.h"

typedef struct {
    Image colors;      // one pixel wide; those that are not solid are left out
    float top, height; // in pixels, and perhaps far beyond the frame
    float light;       // from 0 to 1
} Strip;

void strip_draw(const Strip *strip, RcFrame frame, int x);
// Distance shading.
float light_at_depth(const Setup *setup, float depth);
