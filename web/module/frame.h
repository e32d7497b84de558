// The one frame that the module draws in, and that the page copies to a canvas.
#pragma once

#include "raycastle.h"
#include "ui/color.h"

// With red and blue swapped. Chromium does this several times as fast by shifts as by a shuffle.
static inline Quad quad_reordered(Quad colors)
{
    Quad red_blue = colors & 0xff00ff;
    return (colors & 0xff00ff00) | red_blue << 16 | red_blue >> 16;
}

// It has no pixels, and no size, if memory ran out.
RcFrame frame_sized(int width, int height);
// Puts a frame's bytes in the canvas's order: red, green, blue and alpha. Its rows are whole cache
// lines.
void frame_reorder(RcFrame any);
// Does that to the one frame, and returns it for the page.
const RcFrame *frame_finish(void);
