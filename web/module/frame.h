// The one frame that the module draws in, and that the page copies to a canvas.
#pragma once

#include <wasm_simd128.h>

#include "raycastle.h"
#include "ui/color.h"

// With red and blue swapped. The order is hidden from the compiler, which would make a shuffle of
// it, and Chromium builds a shuffle's order anew each time.
static inline Quad quad_reordered(Quad colors)
{
    v128_t order = wasm_u8x16_const(2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
    __asm__("" : "+r"(order));
    return (Quad)wasm_i8x16_swizzle((v128_t)colors, order);
}

// It has no pixels, and no size, if memory ran out.
RcFrame frame_sized(int width, int height);
// Puts a frame's bytes in the canvas's order: red, green, blue and alpha. Its rows are whole cache
// lines.
void frame_reorder(RcFrame any);
// Does that to the one frame, and returns it for the page.
const RcFrame *frame_finish(void);
