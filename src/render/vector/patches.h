// Paints sprites and overlays. Each group of pixels only picks from a list of shaded texels.
#pragma once

#include "render/vector/texel_list.h"

// Fills a group's columns in all the rows of a band, from the slots that start `at`. Were this
// inlined, gcc would work out all its addresses ahead for both ways of painting, and spill them.
OUTLINE void cover_rows(const TexelList *list, Color *pixels, ptrdiff_t stride, ptrdiff_t at,
                        Vec picks)
{
    UNROLLED
    for (int i = 0; i < BAND; i++, pixels += stride)
        vec_store(pixels, vec_permute(vec_load(list->by_row[i] + at), picks));
}

INLINE void paint_over_rows(const TexelList *list, Color *pixels, ptrdiff_t stride, ptrdiff_t at,
                            Vec picks, Vec shows)
{
#pragma GCC unroll 4
    for (int i = 0, count = list->rows.end - list->rows.top; i < count;
         i++, pixels += stride, shows += shows) {
        Vec color = vec_permute(vec_load(list->by_row[i] + at), picks);
        vec_store(pixels, vec_choose(color & shows, color, vec_load(pixels)));
    }
}

// Paints a group of columns, to the right of the last. The top bit of `shows` says in which lanes
// of the first row, and each further bit says so for the next.
INLINE void paint_group(TexelList *list, const PaintArea *area, int x, Vec shows)
{
    if (x >= list->listed_end)
        list_from(list, x);
    Ramp slots = list->slots;
    int slot = ramp_texel(slots, max_int(x, list->columns.left), list->slot_count);
    int at = slot - list->first_slot;
    Ints own = (Ints)(slots.origin + x * slots.step + list->lane_steps) >> by(slots.shift);
    Vec picks = (Vec)(vec_min(own, (Ints)vec_of(list->slot_count - 1)) - slot) % LANES;
    if (!vec_any(vec_permute(vec_load(list->some + at), picks)))
        return;
    Color *pixels = area_at(area, x, list->rows.top);
    Vec in_all_rows = (Vec)((shows | UINT32_MAX >> BAND) == UINT32_MAX);
    if (list->rows.end - list->rows.top < BAND ||
        vec_any(~(vec_permute(vec_load(list->all + at), picks) & in_all_rows)))
        paint_over_rows(list, pixels, area->stride, at, picks, shows);
    else
        cover_rows(list, pixels, area->stride, at, picks);
}

// The lanes of a group in which a patch stands between the walls of a layer and of the next.
INLINE Vec lanes_in_layer(const Layer *layer, int x, float depth)
{
    return (Vec)((Floats)vec_load(layer[0].depths + x) >= depth) &
           (Vec)((Floats)vec_load(layer[1].depths + x) < depth);
}

// Paints it in that layer, within some columns.
OUTLINE void paint_patch(const PaintArea *area, Columns within, const Patch *patch,
                         const Layer *layer)
{
    TexelList list;
    PaintArea part = *area;
    list_start(&list, patch, area, within);
    Columns columns = list.columns;
    for (int x = columns.left & -LANES; x < columns.right; x += LANES) {
        Vec shows =
            lanes_between(x, columns.left, columns.right) & lanes_in_layer(layer, x, patch->depth);
        if (vec_any(shows))
            paint_group(&list, &part, x, shows);
    }
    prefetch_blocks(&list);
}

INLINE bool patch_touches(const Patch *patch, const PaintArea *area)
{
    return patch->rows.first < area->end && patch->rows.end > area->top &&
           patch->columns.first < area->right && patch->columns.end > area->left;
}

// Those of the area, outside which a patch is not in the layer.
INLINE Columns columns_in_layer(const PaintArea *area, const Patch *patch, const Layer *layer)
{
    const Strip *first = layer->strips.items, *last = first + layer->strips.count - 1;
    int left = max_int(max_int(patch->columns.first & -LANES, first->x), area->left);
    int right = min_int(min_int(patch->columns.end, last->x + LANES), area->right);
    while (left < right && !vec_any(lanes_in_layer(layer, left, patch->depth)))
        left += LANES;
    return (Columns){left, right};
}

INLINE void paint_patches(const PaintArea *area, const Patches *patches, const Layer *layer)
{
    FOR_EACH (const Patch, patch, *patches) {
        if (!patch_touches(patch, area) || !layer->strips.count)
            continue;
        Columns columns = columns_in_layer(area, patch, layer);
        if (columns.left < columns.right)
            paint_patch(area, columns, patch, layer);
    }
}
