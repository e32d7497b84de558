// The top of a kernel: paints a band from back to front.
#pragma once

#include "render/vector/beams.h"
#include "render/vector/panels.h"
#include "render/vector/walls.h"

OUTLINE void paint_canvas(const PaintArea *area, const Layout *layout)
{
    if (layout->collage) {
        paint_collage(area, layout);
        return;
    }
    paint_solid_walls(area, layout);
    for (int i = 0; i < layout->layer_count; i++) {
        paint_patches(area, &layout->patches, &layout->layers[i]);
        paint_see_through_walls(area, &layout->layers[i + 1]);
    }
}

OUTLINE void paint_band(const Layout *layout, int band)
{
    RcFrame frame = layout->view->frame;
    int top = band * BAND, end = min_int(top + BAND, frame.height), whole = frame.width & -LANES;
    Color *pixels = frame.pixels + (ptrdiff_t)top * frame.stride;
    paint_canvas(&(PaintArea){pixels, frame.stride, 0, whole, top, end}, layout);
    if (whole == frame.width)
        return;
    // The columns that do not fill a vector are painted aside.
    Color spare[BAND * LANES] = {0};
    paint_canvas(&(PaintArea){spare, LANES, whole, whole + LANES, top, end}, layout);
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
        for (; x + LANES <= frame.width; x += LANES) {
            prefetch(pixels + x, frame.stride);
            vec_store(pixels + x, vec_shade(shades, vec_load(pixels + x)));
        }
        for (; x < frame.width; x++)
            pixels[x] = shade_color(shade, pixels[x]);
    }
}

OUTLINE void build_collage(Collage *collage, Layout *layout)
{
    follow_all_beams(collage, layout);
    // Finding the farthest thing pays only if there are many sprites to leave out.
    const View *view = collage->view;
    bool are_many = view->scene->sprite_count > collage->panels.count;
    float farthest = are_many ? collage_farthest(collage) : FARTHEST;
    if (!collage->arena->failed &&
        patches_list(&layout->patches, collage->arena, view, layout->layers[0].depths, farthest))
        drop_hidden_patches(collage, &layout->patches);
}

static const Kernel KERNEL = {NAME, build_strips, build_collage, paint_band, tint};
