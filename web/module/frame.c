#include "module/frame.h"

#include <stdlib.h>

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
    Quad *line = (Quad *)any.pixels, *end = line + any.stride / 4 * any.height;
    for (; line < end; line += ROW_PIXELS / 4) {
        for (int i = 0; i < ROW_PIXELS / 4; i++)
            line[i] = quad_reordered(line[i]) | OPAQUE;
    }
}

const RcFrame *frame_finish(void)
{
    frame_reorder(frame);
    return &frame;
}
