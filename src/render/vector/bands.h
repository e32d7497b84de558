// The top of a kernel: paints a band from back to front.
#pragma once

#include "render/vector/patches.h"
#include "render/vector/planes.h"
#include "render/vector/slices.h"

typedef struct {
    const Strip *first, *end;
} Strips;

// Those of a layer's strips that lie on a canvas.
INLINE Strips strips_on(const Canvas *canvas, const Layer *layer)
{
    if (!layer->strips.count)
        return (Strips){0};
    const Strip *first = layer->strips.items, *end = first + layer->strips.count;
    while (end > first && end[-1].x >= canvas->right)
        end--;
    while (first < end && first->x < canvas->left)
        first++;
    return (Strips){first, end};
}

INLINE bool strip_touches(const Strip *strip, const Canvas *canvas)
{
    return strip->some.top < canvas->end && strip->some.end > canvas->top;
}

// Paints strips for as long as they fill a whole band, and gives the first that does not.
OUTLINE const Strip *paint_full_strips(Canvas canvas, Strips strips)
{
    const Strip *strip = strips.first;
    for (; strip < strips.end && rows_hold(strip->all, canvas.top, canvas.top + BAND); strip++)
        paint_strip_as(&canvas, strip, canvas.top, canvas.top + BAND, PAINT_ALL);
    return strip;
}

// Paints strips and what shows round them, up to the next that fills the band, and gives that.
OUTLINE const Strip *paint_gap(Canvas canvas, const Layout *layout, Strips strips)
{
    const Strip *end = strips.first;
    Strips touching = {NULL};
    for (; end < strips.end; end++) {
        if (!strip_touches(end, &canvas))
            continue;
        if (rows_hold(end->all, canvas.top, canvas.top + BAND))
            break;
        touching = (Strips){touching.first ? touching.first : end, end + 1};
    }
    paint_planes(&canvas, layout, strips.first->x / LANES, end[-1].x / LANES + 1);
    for (const Strip *strip = touching.first; strip != touching.end; strip++)
        if (strip_touches(strip, &canvas))
            paint_edge(&canvas, strip);
    return end;
}

OUTLINE void paint_canvas(const Canvas *canvas, const Layout *layout)
{
    for (Strips solid = strips_on(canvas, &layout->layers[0]); solid.first != solid.end;) {
        solid.first = paint_full_strips(*canvas, solid);
        if (solid.first != solid.end)
            solid.first = paint_gap(*canvas, layout, solid);
    }
    for (int i = 0; i < layout->layer_count; i++) {
        paint_patches(canvas, &layout->patches, &layout->layers[i]);
        Strips nearer = strips_on(canvas, &layout->layers[i + 1]);
        for (const Strip *strip = nearer.first; strip != nearer.end; strip++)
            if (strip_touches(strip, canvas))
                paint_cut_out(canvas, strip);
    }
}

OUTLINE void paint_band(const Layout *layout, int band)
{
    RcFrame frame = layout->view->frame;
    int top = band * BAND, end = min_int(top + BAND, frame.height), whole = frame.width & -LANES;
    Color *pixels = frame.pixels + (ptrdiff_t)top * frame.stride;
    paint_canvas(&(Canvas){pixels, frame.stride, 0, whole, top, end}, layout);
    if (whole == frame.width)
        return;
    // The columns that do not fill a vector are painted aside.
    Color spare[BAND * LANES] = {0};
    paint_canvas(&(Canvas){spare, LANES, whole, whole + LANES, top, end}, layout);
    for (int y = 0; y < end - top; y++)
        memcpy(pixels + (ptrdiff_t)y * frame.stride + whole, spare + y * LANES,
               (frame.width - whole) * sizeof(Color));
}

OUTLINE void tint(RcFrame frame, Shade shade)
{
    Shades shades = shades_of(shade);
    for (int y = 0; y < frame.height; y++) {
        Color *pixels = frame.pixels + (ptrdiff_t)y * frame.stride;
        int x = 0;
        for (; x + LANES <= frame.width; x += LANES)
            vec_store(pixels + x, vec_shade(shades, vec_load(pixels + x)));
        for (; x < frame.width; x++)
            pixels[x] = shade_color(shade, pixels[x]);
    }
}

static const Kernel KERNEL = {NAME, build_strips, paint_band, tint};
