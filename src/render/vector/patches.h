// Paints sprites and overlays.
//
// All of a patch's columns show the same rows of its image. Those are listed once for a band; each
// group of columns then fetches and shades them, and the rows of pixels only pick from that.
#pragma once

#include "render/vector/area.h"
#include "render/vector/shades.h"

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

// The rows of an image that some rows of the frame show, fetched in pairs.
typedef struct {
    int pairs[BAND]; // the upper row of each
    int picks[BAND]; // by row of the frame: which of the fetched rows it shows
    int pair_count, row_count;
} Picking;

INLINE void pick_rows(Picking *picking, const Patch *patch, Rows rows)
{
    int height = patch->image->height, count = 0, upper = -2;
    for (int y = rows.top; y < rows.end; y++) {
        int texel = ramp_texel(patch->rows, y, height);
        if (texel > upper + 1)
            upper = picking->pairs[count++] = clamp_int(texel, 0, max_int(height - 2, 0));
        picking->picks[y - rows.top] = 2 * (count - 1) + texel - upper;
    }
    picking->pair_count = count;
    picking->row_count = rows.end - rows.top;
}

// Shaded texels, which are solid only in the lanes that show.
INLINE Vec patch_colors(Shades shades, Vec texels, Vec shows)
{
    return vec_shade(shades, texels) & ((texels & shows) | ~TOP_BIT);
}

// Where the texels of a group's columns start.
INLINE Vec patch_offsets(Ramp across, const Image *image, int x)
{
    Ints at = (Ints)vec_ramp(across.origin + x * across.step, across.step);
    return (Vec)(vec_clamp(at >> by(across.shift), 0, image->width - 1) * image->stride);
}

// Paints a group of columns. The top bit of `shows` says in which lanes; or `by_row`, it says so
// for the first row, and each further bit for the next.
INLINE void paint_group(Color *pixels, ptrdiff_t stride, const Image *image, const Picking *picking,
                        Shades shades, Vec offsets, Vec shows, bool by_row)
{
    Vec lanes = by_row ? vec_of(UINT32_MAX) : shows;
    Vec colors[2 * BAND];
    for (int i = 0; i < picking->pair_count; i++) {
        Pair pair = image->height > 1 ? vec_gather_pairs(image->pixels + picking->pairs[i], offsets)
                                      : (Pair){vec_gather(image->pixels, offsets)};
        colors[2 * i] = patch_colors(shades, pair.first, lanes);
        colors[2 * i + 1] = patch_colors(shades, pair.second, lanes);
    }
    for (int i = 0, count = picking->row_count; i < count; i++, pixels += stride) {
        Vec color = colors[picking->picks[i]];
        vec_store(pixels, vec_choose(by_row ? color & shows : color, color, vec_load(pixels)));
        shows += shows;
    }
}

// Paints a patch in the columns where it stands between the walls of a layer and of the next.
OUTLINE void paint_patch(PaintArea area, const Patch *patch, const Layer *layer)
{
    Rows rows = rows_on(&area, (Rows){patch->rows.first, patch->rows.end});
    Columns columns = patch_columns(patch, rows);
    int right = min_int(columns.right, area.right);
    if (columns.left >= right)
        return;
    Picking picking;
    pick_rows(&picking, patch, rows);
    Image image = *patch->image;
    Ramp across = patch->columns;
    Shades shades = shades_of(patch->shade);
    for (int x = max_int(columns.left & -LANES, area.left); x < right; x += LANES) {
        Vec shows = lanes_between(x, columns.left, right) &
                    (Vec)((Floats)vec_load(layer[0].depths + x) >= patch->depth) &
                    (Vec)((Floats)vec_load(layer[1].depths + x) < patch->depth);
        if (!vec_any(shows))
            continue;
        paint_group(area_at(&area, x, rows.top), area.stride, &image, &picking, shades,
                    patch_offsets(across, &image, x), shows, false);
    }
}

INLINE bool patch_touches(const Patch *patch, const PaintArea *area)
{
    return patch->rows.first < area->end && patch->rows.end > area->top &&
           patch->columns.first < area->right && patch->columns.end > area->left;
}

INLINE void paint_patches(const PaintArea *area, const Patches *patches, const Layer *layer)
{
    FOR_EACH (const Patch, patch, *patches)
        if (patch_touches(patch, area))
            paint_patch(*area, patch, layer);
}
