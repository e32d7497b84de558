#include "module/frame.h"

#include <stdlib.h>
#include <wasm_simd128.h>

enum { ROW_ALIGNMENT = 64, ROW_PIXELS = ROW_ALIGNMENT / sizeof(uint32_t) };

static RcFrame frame;

RcFrame frame_sized(int width, int height)
{
    if (frame.width == width && frame.height == height)
        return frame;
    free(frame.pixels);
    int stride = (width + ROW_PIXELS - 1) / ROW_PIXELS * ROW_PIXELS;
    uint32_t *pixels = aligned_alloc(ROW_ALIGNMENT, sizeof *pixels * stride * height);
    return frame = pixels ? (RcFrame){pixels, width, height, stride} : (RcFrame){0};
}

void frame_reorder(RcFrame any)
{
    v128_t *fours = (v128_t *)any.pixels, opaque = wasm_i8x16_splat(-1);
    for (int i = 0; i < any.stride / 4 * any.height; i++)
        fours[i] = wasm_i8x16_shuffle(fours[i], opaque, 2, 1, 0, 19, 6, 5, 4, 23, 10, 9, 8, 27, 14,
                                      13, 12, 31);
}

const RcFrame *frame_finish(void)
{
    frame_reorder(frame);
    return &frame;
}
