// Paints sprites and overlays, as one strip that moves along each.
#pragma once

#include "render/vector/strips.h"

// The first of a ramp's pixels that shows `texel` or a later one.
INLINE int ramp_reaches(Ramp ramp, int texel)
{
    int64_t way = ((int64_t)texel << ramp.shift) - (ramp.origin + ramp.first * ramp.step);
    int64_t pixel = ramp.first + (way > 0 ? (way + ramp.step - 1) / ramp.step : 0);
    return pixel < ramp.end ? (int)pixel : ramp.end;
}

// Keeps the pixels that show the texels from `first` to before `end`.
INLINE void ramp_trim(Ramp *ramp, int first, int end, int texels)
{
    if (!ramp->step)
        return;
    if (end < texels)
        ramp->end = ramp_reaches(*ramp, end);
    ramp->first = ramp_reaches(*ramp, first);
}

OUTLINE void trim_patch(Patch *patch)
{
    const Image *image = patch->image;
    int64_t area = (int64_t)(patch->columns.end - patch->columns.first) *
                   (patch->rows.end - patch->rows.first);
    if (image->height < LANES || area * 4 < (int64_t)image->width * image->height)
        return; // looking would take longer than painting
    int left = image->width, right = 0, top = image->height, end = 0;
    for (int x = 0; x < image->width; x++) {
        const Color *column = image->pixels + (size_t)x * image->stride;
        for (int y = 0; y < image->height; y += LANES) {
            int at = min_int(y, image->height - LANES);
            if (vec_any(vec_load(column + at))) {
                left = min_int(left, x);
                right = x + 1;
                top = min_int(top, at);
                end = max_int(end, at + LANES);
            }
        }
    }
    ramp_trim(&patch->columns, left, right, image->width);
    ramp_trim(&patch->rows, top, end, image->height);
}

// All of a patch's strip that is the same in every group of columns.
INLINE void strip_from_patch(Strip *strip, const Patch *patch)
{
    strip->some = (Rows){patch->rows.first, patch->rows.end};
    strip->shift = patch->rows.shift;
    strip->greatest_step = patch->rows.step;
    strip->shaded = !shade_is_plain(patch->shade);
    strip->image = patch->image;
    vec_store(strip->top, vec_of(0));
    vec_store(strip->origin, vec_of(patch->rows.origin));
    vec_store(strip->step, vec_of(patch->rows.step));
    vec_store(strip->blue_red, vec_of(gain_blue_red(patch->shade.gain)));
    vec_store(strip->green, vec_of(gain_green(patch->shade.gain)));
    vec_store(strip->haze, vec_of(patch->shade.haze));
}

// Paints a patch in the columns where it stands between the walls of a layer and of the next.
OUTLINE void paint_patch(const Canvas *canvas, const Patch *patch, const Layer *layer)
{
    Strip strip;
    strip_from_patch(&strip, patch);
    Ramp columns = patch->columns;
    int left = max_int(columns.first & -LANES, canvas->left);
    for (int x = left; x < min_int(columns.end, canvas->right); x += LANES) {
        Ints column = (Ints)vec_ramp(x, 1);
        Ints shows = (column >= columns.first) & (column < columns.end) &
                     ((Floats)vec_load(layer[0].depths + x) >= patch->depth) &
                     ((Floats)vec_load(layer[1].depths + x) < patch->depth);
        if (!vec_any((Vec)shows))
            continue;
        Ints at = (Ints)vec_ramp(columns.origin + x * columns.step, columns.step);
        Ints texel = vec_clamp(at >> columns.shift, 0, patch->image->width - 1);
        strip.x = x;
        vec_store(strip.offset, (Vec)(texel * patch->image->stride));
        vec_store(strip.end, (Vec)(shows & patch->rows.end));
        paint_cut_out(canvas, &strip);
    }
}

INLINE void paint_patches(const Canvas *canvas, const Patches *patches, const Layer *layer)
{
    FOR_EACH (const Patch, patch, *patches)
        if (patch->rows.first < canvas->end && patch->rows.end > canvas->top)
            paint_patch(canvas, patch, layer);
}
