// Lists the texels that a sprite or an overlay shows in a band, each fetched and shaded once, and
// leaves out the air on either side of them. A list lives on its painter's stack.
#pragma once

#include "content/mosaic.h"
#include "render/vector/area.h"
#include "render/vector/shades.h"

enum { LISTED_COLUMNS = 256, LIST_SIZE = LISTED_COLUMNS + LANES };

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
    Vec lane_steps;             // along that, from a group's first column to each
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
    Columns solid = {left * BLOCK_SIDE, (right + 1) * BLOCK_SIDE};
    if (!list->is_shrunk) // or else it would save too few pixels
        solid = (Columns){solid_in_blocks(list, image, left).left,
                          solid_in_blocks(list, image, right).right};
    return (Columns){max_int(solid.left - image->left, 0),
                     min_int(solid.right - image->left, image->width)};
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

// An empty list for the part of a patch that is in the area's rows, and within some columns.
INLINE void list_start(TexelList *list, const Patch *patch, const PaintArea *area, Columns within)
{
    const Image *image = patch->image;
    list->patch = patch;
    list->rows = rows_on(area, (Rows){patch->rows.first, patch->rows.end});
    pick_lines(list);
    list->is_shrunk = patch->columns.step > 1U << patch->columns.shift;
    if (image->mosaic)
        mosaic_need_rows(image->mosaic, image->top + list->lines[list->line_count - 1] + 1);
    Columns shown = shown_columns(list);
    list->columns = (Columns){max_int(shown.left, within.left), min_int(shown.right, within.right)};
    if (list->columns.left >= list->columns.right)
        list->columns = (Columns){0};
    list->slots = list->is_shrunk ? (Ramp){.step = 1} : patch->columns;
    list->lane_steps = vec_ramp(0, list->slots.step);
    list->slot_count = list->is_shrunk ? shown.right : image->width;
    list->first_slot = list->listed_end = 0;
}

// The image's columns for a vector of slots. Those past the last that is shown are as that.
INLINE Vec columns_for_slots(const TexelList *list, int slot)
{
    Ramp across = list->patch->columns;
    Ints columns = (Ints)vec_ramp(slot, 1);
    if (list->is_shrunk) {
        columns = vec_min(columns, (Ints)vec_of(list->columns.right - 1));
        columns = (Ints)(across.origin + (Vec)columns * across.step) >> by(across.shift);
    }
    return (Vec)vec_min(columns, (Ints)vec_of(list->patch->image->width - 1));
}

enum { FETCHED = 4 }; // texels of a mosaic at a time, of which a vector has a whole number

// Fills in the first `count` slots of every line from those columns of a plain image.
INLINE void fetch_pixels(TexelList *list, const Image *image, const uint32_t *columns, int count)
{
    const Color *pixels = image->pixels;
    for (int i = 0; i < count; i += LANES) {
        Vec offsets = vec_load(columns + i) * (uint32_t)image->stride;
        for (int line = 0, lines = list->line_count; line < lines; line++)
            vec_store(list->colors[line] + i, vec_gather(pixels + list->lines[line], offsets));
    }
}

// Where those columns of part of a mosaic start, in the blocks that one of its rows goes through.
INLINE void find_in_blocks(const Image *image, int y, const uint32_t *columns, int count,
                           uint32_t *offsets)
{
    const uint32_t *blocks = mosaic_blocks_at(image->mosaic, y);
    for (size_t i = 0, left = image->left; i < (size_t)count; i += FETCHED) {
        UNROLLED
        for (size_t j = 0; j < FETCHED; j++) {
            size_t x = left + columns[i + j];
            offsets[i + j] = blocks[x / BLOCK_SIDE] + x % BLOCK_SIDE;
        }
    }
}

// As fetch_pixels, for part of a mosaic. Vectors would save no steps, and most lines are short.
INLINE void fetch_texels(TexelList *list, const Image *image, const uint32_t *columns, int count)
{
    const Mosaic *mosaic = image->mosaic;
    uint32_t offsets[LIST_SIZE];
    for (int line = 0, lines = list->line_count, blocks_end = 0; line < lines; line++) {
        int y = image->top + list->lines[line];
        if (y >= blocks_end)
            find_in_blocks(image, y, columns, count, offsets);
        blocks_end = (y & -BLOCK_SIDE) + BLOCK_SIDE;
        const uint8_t *texels = mosaic->texels + (size_t)y % BLOCK_SIDE * BLOCK_SIDE;
        Color *colors = list->colors[line];
        for (size_t i = 0; i < (size_t)count; i += FETCHED) {
            UNROLLED
            for (size_t j = 0; j < FETCHED; j++)
                colors[i + j] = mosaic->palette[texels[offsets[i + j]]];
        }
    }
}

// Each stays solid or not.
INLINE void shade_slots(TexelList *list, int count)
{
    Shades shades = shades_of(list->patch->shade);
    for (int i = 0; i < count; i += LANES) {
        Vec some = {0}, all = ~some;
        for (int line = 0, lines = list->line_count; line < lines; line++) {
            Vec texels = vec_load(list->colors[line] + i);
            some |= texels;
            all &= texels;
            vec_store(list->colors[line] + i, vec_shade(shades, texels) & (texels | ~TOP_BIT));
        }
        vec_store(list->some + i, some);
        vec_store(list->all + i, all);
    }
}

// Lists what the frame's columns show, from a group on.
OUTLINE void list_from(TexelList *list, int x)
{
    const Image *image = list->patch->image;
    list->listed_end = min_int(x + LISTED_COLUMNS, list->columns.right);
    int first = ramp_texel(list->slots, max_int(x, list->columns.left), list->slot_count);
    int count = ramp_texel(list->slots, list->listed_end - 1, list->slot_count) - first + 1;
    list->first_slot = first;
    uint32_t columns[LIST_SIZE];
    for (int i = 0; i < count; i += LANES)
        vec_store(columns + i, columns_for_slots(list, first + i));
    if (image->mosaic)
        fetch_texels(list, image, columns, count);
    else
        fetch_pixels(list, image, columns, count);
    shade_slots(list, count);
}

// Asks for the blocks that the band below will go on into.
INLINE void prefetch_blocks(const TexelList *list)
{
    const Patch *patch = list->patch;
    const Image *image = patch->image;
    const Mosaic *mosaic = image->mosaic;
    int end = min_int(list->rows.end + BAND, patch->rows.end);
    int last = image->top + ramp_texel(patch->rows, end - 1, image->height);
    if (!mosaic || !list->listed_end || !mosaic_has_rows(mosaic, last + 1))
        return;
    int left = image->left + ramp_texel(patch->columns, list->columns.left, image->width);
    int right = image->left + ramp_texel(patch->columns, list->columns.right - 1, image->width);
    int y = ((image->top + list->lines[list->line_count - 1]) & -BLOCK_SIDE) + BLOCK_SIDE;
    for (; y <= last; y += BLOCK_SIDE) {
        for (int x = left & -BLOCK_SIDE; x <= right; x += BLOCK_SIDE) {
            UNROLLED
            for (int i = 0; i < BLOCK_SIZE; i += CACHE_LINE)
                __builtin_prefetch(mosaic_texel(mosaic, x, y) + i, 0, 2);
        }
    }
}
