// Paints sprites and overlays.
//
// In a band, a patch shows a few rows of its image. Each texel of those that is shown is fetched
// and shaded once, into a list, and each group of pixels then only picks from that.
#pragma once

#include "content/mosaic.h"
#include "render/vector/area.h"
#include "render/vector/shades.h"

_Static_assert(BLOCK_SIDE % LANES == 0, "a block's row is whole vectors");

enum { LISTED_COLUMNS = 256, LIST_SIZE = LISTED_COLUMNS + 2 * LANES };

// The list has a line for each row of the image that is shown. Along a line it has a slot for each
// column of the image, or if the patch is shrunk, for each of the frame.
typedef struct {
    const Patch *patch;
    Rows rows;       // of the frame
    Columns columns; // of the frame, outside which there is only air
    int line_count;
    int lines[BAND];            // the row of the image in each
    const Color *by_row[BAND];  // the line that each row of the frame shows
    bool is_shrunk;             // across
    Ramp slots;                 // by column of the frame
    int slot_count;             // in all
    int first_slot, listed_end; // the list starts at that slot, and ends at that frame's column
    Color some[LIST_SIZE];      // solid where any line is
    Color all[LIST_SIZE];       // and where all are
    Color colors[BAND][LIST_SIZE];
} TexelList;

// ---- Air ----------------------------------------------------------------------------------------

// The columns of an image that may have something solid in the rows from `first` to `last`.
INLINE Columns solid_by_outline(const Image *image, int first, int last)
{
    Columns solid = {image->width, 0};
    for (int y = first; y <= last; y++)
        solid = (Columns){min_int(solid.left, image->outline[y].left),
                          max_int(solid.right, image->outline[y].right)};
    return solid;
}

// Whether a column of blocks has only air in those rows.
INLINE bool blocks_are_air(const Mosaic *mosaic, int column, int first, int last)
{
    uint32_t any = 0;
    for (int y = first & -BLOCK_SIDE; y <= last; y += BLOCK_SIDE)
        any |= mosaic_blocks_at(mosaic, y)[column];
    return !any;
}

// The columns of a mosaic, within a column of blocks, that have more than air in the list's lines.
// With none, they are the wrong way round.
INLINE Columns solid_in_blocks(const TexelList *list, const Image *image, int column)
{
    typedef uint64_t Halves __attribute__((vector_size(BLOCK_SIDE)));
    Halves air, texels, others = {0};
    int x = column * BLOCK_SIDE;
    memcpy(&air, image->mosaic->texels, sizeof air);
    for (int i = 0; i < list->line_count; i++) {
        memcpy(&texels, mosaic_texel(image->mosaic, x, image->top + list->lines[i]), sizeof texels);
        others |= texels ^ air;
    }
    uint64_t low = others[0], high = others[1];
    int before = low ? __builtin_ctzll(low) : high ? 64 + __builtin_ctzll(high) : 128;
    int after = high ? __builtin_clzll(high) : low ? 64 + __builtin_clzll(low) : 128;
    return (Columns){x + before / 8, x + BLOCK_SIDE - after / 8};
}

INLINE Columns solid_by_blocks(const TexelList *list, const Image *image, int first, int last)
{
    const Mosaic *mosaic = image->mosaic;
    int left = image->left / BLOCK_SIDE, right = (image->left + image->width - 1) / BLOCK_SIDE;
    while (left < right && blocks_are_air(mosaic, left, image->top + first, image->top + last))
        left++;
    while (left < right && blocks_are_air(mosaic, right, image->top + first, image->top + last))
        right--;
    return (Columns){
        max_int(solid_in_blocks(list, image, left).left - image->left, 0),
        min_int(solid_in_blocks(list, image, right).right - image->left, image->width)};
}

// The first of a ramp's pixels that shows `texel` or a later one.
INLINE int ramp_reaches(Ramp ramp, int texel)
{
    int way = (texel << ramp.shift) - (int)(ramp.origin + ramp.first * ramp.step);
    return way > 0 ? min_int(ramp.first + (int)((way - 1) / ramp.step) + 1, ramp.end) : ramp.first;
}

// The columns of the frame in which the list's lines may show anything. A sprite is mostly air.
INLINE Columns shown_columns(const TexelList *list)
{
    const Image *image = list->patch->image;
    Ramp across = list->patch->columns;
    int first = list->lines[0], last = list->lines[list->line_count - 1];
    if (!across.step || !(image->mosaic ? image->mosaic->air != NO_AIR : image->outline != NULL))
        return (Columns){across.first, across.end};
    Columns solid = image->mosaic ? solid_by_blocks(list, image, first, last)
                                  : solid_by_outline(image, first, last);
    if (solid.left >= solid.right)
        return (Columns){0};
    return (Columns){ramp_reaches(across, solid.left),
                     solid.right < image->width ? ramp_reaches(across, solid.right) : across.end};
}

// ---- Listing ------------------------------------------------------------------------------------

INLINE void pick_lines(TexelList *list)
{
    Ramp down = list->patch->rows;
    int height = list->patch->image->height, count = 0;
    for (int y = list->rows.top, end = list->rows.end, last = -1, i = 0; y < end; y++, i++) {
        int row = ramp_texel(down, y, height);
        count += row != last;
        list->lines[count - 1] = last = row;
        list->by_row[i] = list->colors[count - 1];
    }
    list->line_count = count;
}

// An empty list for the part of a patch that is in the area, which it must touch.
INLINE void list_start(TexelList *list, const Patch *patch, const PaintArea *area)
{
    const Image *image = patch->image;
    list->patch = patch;
    list->rows = rows_on(area, (Rows){patch->rows.first, patch->rows.end});
    pick_lines(list);
    if (image->mosaic)
        mosaic_need_rows(image->mosaic, image->top + list->lines[list->line_count - 1] + 1);
    Columns shown = shown_columns(list);
    list->columns = (Columns){max_int(shown.left, area->left), min_int(shown.right, area->right)};
    if (list->columns.left >= list->columns.right)
        list->columns = (Columns){0};
    list->is_shrunk = patch->columns.step > 1U << patch->columns.shift;
    list->slots = list->is_shrunk ? (Ramp){.step = 1} : patch->columns;
    list->slot_count = list->is_shrunk ? shown.right : image->width;
    list->first_slot = list->listed_end = 0;
}

// Where a group's columns are on a ramp. Those that the list does not show are as the nearest.
INLINE Vec group_on_ramp(const TexelList *list, Ramp ramp, int texels, int x)
{
    Ints columns = vec_clamp((Ints)vec_ramp(x, 1), list->columns.left, list->columns.right - 1);
    Ints at = (Ints)(ramp.origin + (Vec)columns * ramp.step);
    return (Vec)vec_min(at >> by(ramp.shift), (Ints)vec_of(texels - 1));
}

// The colours of LANES texels that lie side by side.
INLINE Vec colors_in_a_row(const Mosaic *mosaic, const uint8_t *texels)
{
    Vec colors = {0};
    UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        colors[lane] = mosaic->palette[texels[lane]];
    return colors;
}

INLINE Vec colors_apart(const Mosaic *mosaic, const uint8_t *texels, const uint32_t *offsets)
{
    Vec colors = {0};
    UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        colors[lane] = mosaic->palette[texels[offsets[lane]]];
    return colors;
}

typedef enum { FROM_PIXELS, FROM_BLOCK, FROM_BLOCKS } Fetching;

// Fills in a vector of slots of every line, with shaded texels that are still solid or not.
INLINE void list_slots(TexelList *list, Shades shades, int slot, Fetching fetching)
{
    const Image image = *list->patch->image;
    const Mosaic *mosaic = image.mosaic;
    Vec columns = list->is_shrunk ? group_on_ramp(list, list->patch->columns, image.width, slot)
                                  : (Vec)vec_clamp((Ints)vec_ramp(slot, 1), 0, image.width - 1);
    columns = fetching == FROM_PIXELS ? columns * (uint32_t)image.stride : columns + image.left;
    Vec some = {0}, all = ~some;
    uint32_t offsets[LANES] = {0};
    int at = slot - list->first_slot;
    for (int i = 0, count = list->line_count, blocks_end = 0; i < count; i++) {
        int y = image.top + list->lines[i];
        if (fetching == FROM_BLOCKS && y >= blocks_end) {
            vec_store(offsets, vec_gather(mosaic_blocks_at(mosaic, y), columns / BLOCK_SIDE) +
                                   columns % BLOCK_SIDE);
            blocks_end = (y & -BLOCK_SIDE) + BLOCK_SIDE;
        }
        Vec texels =
            fetching == FROM_PIXELS ? vec_gather(image.pixels + y, columns)
            : fetching == FROM_BLOCK
                ? colors_in_a_row(mosaic, mosaic_texel(mosaic, image.left + slot, y))
                : colors_apart(mosaic, mosaic->texels + (unsigned)y % BLOCK_SIDE * BLOCK_SIDE,
                               offsets);
        some |= texels;
        all &= texels;
        vec_store(list->colors[i] + at, vec_shade(shades, texels) & (texels | ~TOP_BIT));
    }
    vec_store(list->some + at, some);
    vec_store(list->all + at, all);
}

// Lists what the frame's columns show, from a group on.
OUTLINE void list_from(TexelList *list, int x)
{
    const Image *image = list->patch->image;
    Shades shades = shades_of(list->patch->shade);
    list->listed_end = min_int(x + LISTED_COLUMNS, list->columns.right);
    int first = ramp_texel(list->slots, max_int(x, list->columns.left), list->slot_count);
    int last = ramp_texel(list->slots, list->listed_end - 1, list->slot_count);
    if (image->mosaic && !list->is_shrunk) // so that no vector of slots lies in two blocks
        first -= (image->left + first) % LANES;
    list->first_slot = first;
    for (int slot = first; slot <= last; slot += LANES) {
        if (!image->mosaic)
            list_slots(list, shades, slot, FROM_PIXELS);
        else if (list->is_shrunk)
            list_slots(list, shades, slot, FROM_BLOCKS);
        else
            list_slots(list, shades, slot, FROM_BLOCK);
    }
}

// ---- Painting -----------------------------------------------------------------------------------

INLINE void spread_lines(const TexelList *list, Color *pixels, ptrdiff_t stride, int count,
                         ptrdiff_t at, Vec picks, Vec shows, bool covers)
{
    UNROLLED
    for (int i = 0; i < count; i++, pixels += stride, shows += shows) {
        Vec color = vec_permute(vec_load(list->by_row[i] + at), picks);
        vec_store(pixels, covers ? color : vec_choose(color & shows, color, vec_load(pixels)));
    }
}

// Paints a group of columns, to the right of the last. The top bit of `shows` says in which lanes
// of the first row, and each further bit says so for the next.
INLINE void paint_group(TexelList *list, const PaintArea *area, int x, Vec shows)
{
    if (x >= list->listed_end)
        list_from(list, x);
    int slot = ramp_texel(list->slots, max_int(x, list->columns.left), list->slot_count);
    int at = slot - list->first_slot, count = list->rows.end - list->rows.top;
    Vec picks = group_on_ramp(list, list->slots, list->slot_count, x) - (uint32_t)slot;
    if (!vec_any(vec_permute(vec_load(list->some + at), picks)))
        return;
    Color *pixels = area_at(area, x, list->rows.top);
    Vec in_all_rows = (Vec)((shows | UINT32_MAX >> BAND) == UINT32_MAX);
    if (count < BAND)
        spread_lines(list, pixels, area->stride, count, at, picks, shows, false);
    else if (vec_any(~(vec_permute(vec_load(list->all + at), picks) & in_all_rows)))
        spread_lines(list, pixels, area->stride, BAND, at, picks, shows, false);
    else
        spread_lines(list, pixels, area->stride, BAND, at, picks, shows, true);
}

// Paints a patch in the columns where it stands between the walls of a layer and of the next.
OUTLINE void paint_patch(PaintArea area, const Patch *patch, const Layer *layer)
{
    TexelList list;
    list_start(&list, patch, &area);
    Columns columns = list.columns;
    for (int x = columns.left & -LANES; x < columns.right; x += LANES) {
        Vec shows = lanes_between(x, columns.left, columns.right) &
                    (Vec)((Floats)vec_load(layer[0].depths + x) >= patch->depth) &
                    (Vec)((Floats)vec_load(layer[1].depths + x) < patch->depth);
        if (vec_any(shows))
            paint_group(&list, &area, x, shows);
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
