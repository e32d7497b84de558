// The one frame that the module draws in, and that the page copies to a canvas.
#pragma once

#include "raycastle.h"

// It has no pixels, and no size, if memory ran out.
RcFrame frame_sized(int width, int height);
// Puts its bytes in the canvas's order: red, green, blue and alpha. Returns it, for the page.
const RcFrame *frame_finish(void);
