// Paints sprites and overlays, as one strip that moves along each.
#pragma once

#include "render/vector/brush.h"

// The columns of an image that may have something solid in the rows from `first` to `last`.
INLINE Columns solid_columns(const Image *image, int first, int last)
{
    Columns solid = {image->width, 0};
    for (int y = first; y <= last; y++)
        solid = (Columns){min_int(solid.left, image->outline[y].left),
                          max_int(solid.right, image->outline[y].right)};
    return solid;
}

// The first of a ramp's pixels that shows `texel` or a later one.
INLINE int ramp_reaches(Ramp ramp, int texel)
{
    int way = (texel << ramp.shift) - (int)(ramp.origin + ramp.first * ramp.step);
    return way > 0 ? min_int(ramp.first + (int)((way - 1) / ramp.step) + 1, ramp.end) : ramp.first;
}

// The columns of the frame in which a patch may show anything in some rows. A sprite is mostly air.
INLINE Columns patch_columns(const Patch *patch, Rows rows)
{
    const Image *image = patch->image;
    Ramp columns = patch->columns;
    if (!image->outline || !columns.step)
        return (Columns){columns.first, columns.end};
    Columns solid = solid_columns(image, ramp_texel(patch->rows, rows.top, image->height),
                                  ramp_texel(patch->rows, rows.end - 1, image->height));
    return (Columns){ramp_reaches(columns, solid.left),
                     solid.right < image->width ? ramp_reaches(columns, solid.right) : columns.end};
}

// All of a patch's strip that is the same in every group of columns.
INLINE void strip_from_patch(Strip *strip, const Patch *patch)
{
    Gains gains = gains_of(patch->shade.gain);
    vec_store(strip->top, vec_of(0));
    vec_store(strip->origin, vec_of(patch->rows.origin));
    vec_store(strip->step, vec_of(patch->rows.step));
    vec_store(strip->blue_red, gains.blue_red);
    vec_store(strip->green, gains.green);
    vec_store(strip->haze, vec_of(patch->shade.haze));
    strip->image = *patch->image;
    strip->shift = patch->rows.shift;
    strip->run = strip_run(strip, patch->rows.step);
    strip->shaded = strip_is_shaded(strip);
}

// Paints a patch in the columns where it stands between the walls of a layer and of the next.
OUTLINE void paint_patch(Canvas canvas, const Patch *patch, const Layer *layer)
{
    Rows rows = rows_on(&canvas, (Rows){patch->rows.first, patch->rows.end});
    Columns columns = patch_columns(patch, rows);
    Strip strip;
    strip_from_patch(&strip, patch);
    Ramp across = patch->columns;
    int right = min_int(columns.right, canvas.right);
    for (int x = max_int(columns.left & -LANES, canvas.left); x < right; x += LANES) {
        Vec shows = lanes_between(x, columns.left, right) &
                    (Vec)((Floats)vec_load(layer[0].depths + x) >= patch->depth) &
                    (Vec)((Floats)vec_load(layer[1].depths + x) < patch->depth);
        if (!vec_any(shows))
            continue;
        Ints at = (Ints)vec_ramp(across.origin + x * across.step, across.step);
        Ints texel = vec_clamp(at >> by(across.shift), 0, strip.image.width - 1);
        strip.x = x;
        vec_store(strip.offset, (Vec)(texel * strip.image.stride));
        vec_store(strip.end, shows & (uint32_t)rows.end);
        paint_strip(&canvas, &strip, rows, PAINT_SPRITE);
    }
}

INLINE void paint_patches(const Canvas *canvas, const Patches *patches, const Layer *layer)
{
    FOR_EACH (const Patch, patch, *patches)
        if (patch->rows.first < canvas->end && patch->rows.end > canvas->top &&
            patch->columns.first < canvas->right && patch->columns.end > canvas->left)
            paint_patch(*canvas, patch, layer);
}
