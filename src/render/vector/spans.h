// Paints spans: the stretches of a row of floor or ceiling whose pictures have one size.
//
// A row mostly crosses far fewer texels than it has pixels. Each texel crossed is then fetched and
// lit once, in a short list, and the pixels only pick from that.
#pragma once

#include <limits.h>

#include "render/vector/area.h"
#include "render/vector/lighting.h"

enum {
    MOST_LISTED = 2048, // columns at a time
    MOST_FETCHED = 256, // texels at a time, as a lane has room for above its fraction
};

// The columns that show one picture, up to those of the next segment.
typedef struct {
    const Image *image;
    int left;
} Segment;

typedef struct {
    const Scene *scene;
    const Row *row;
    int layer;               // of the light map, or UNLIT
    const Segment *segments; // up to one that starts at `right` or later
    int left, right;         // whole groups
    Color *pixels;           // from `left`
    int ahead;               // the way to a later row, which is asked for meanwhile
} Span;

// ---- Fetching -----------------------------------------------------------------------------------

INLINE bool is_power_of_two(int value)
{
    return !(value & (value - 1));
}

// The texels at places in a tile, which are given in 32 bits of fraction.
INLINE Vec texels_at(const Image *image, Vec x, Vec y)
{
    int kept = __builtin_clz((unsigned)(image->width | image->height)); // all that cannot overflow
    Vec column = (x >> by(32 - kept)) * (uint32_t)image->width >> by(kept);
    Vec row = (y >> by(32 - kept)) * (uint32_t)image->height >> by(kept);
    return vec_gather(image->pixels, column * (uint32_t)image->stride + row);
}

// Places in a tile at equal steps.
typedef struct {
    uint32_t at, step;
} Line;

// Like the fetches below, it writes whole vectors.
INLINE void fetch_line(Image image, Line x, Line y, Color *list, int count)
{
    Vec at_x = vec_ramp(x.at, x.step), at_y = vec_ramp(y.at, y.step);
    bool only_shifts = is_power_of_two(image.width) && is_power_of_two(image.height) &&
                       image.width > 1 && image.height > 1;
    int shift_x = __builtin_clz(image.width) + 1, shift_y = __builtin_clz(image.height) + 1;
    for (int i = 0; i < count; i += LANES, at_x += x.step * LANES, at_y += y.step * LANES)
        vec_store(list + i, only_shifts ? vec_gather(image.pixels, (at_x >> by(shift_x)) *
                                                                           (uint32_t)image.stride +
                                                                       (at_y >> by(shift_y)))
                                        : texels_at(&image, at_x, at_y));
}

INLINE Line line_of_pixels(RowAxis axis, int column)
{
    enum { UP = 32 - ROW_BITS };
    return (Line){(uint32_t)axis_at(axis, column) << UP, (uint32_t)axis.step << UP};
}

// Where a track is, in texels of the tile, when it has come to `along`.
INLINE uint64_t track_place(Track track, int64_t along)
{
    return track.place + (along - track.gone.origin) * track.way;
}

INLINE Line line_of_texels(Track track, int64_t along, uint32_t share, int texels)
{
    int up = __builtin_clz(texels) - (ROW_BITS - 1);
    return (Line){(uint32_t)track_place(track, along) << up, share * track.way << up};
}

// From the middle of a texel to that of the next.
INLINE Line line_of_middles(Track track, int64_t along, int texels)
{
    uint32_t size = UINT32_MAX / texels;
    int texel = wrap_int((int)((int64_t)track_place(track, along) >> ROW_BITS), texels);
    return (Line){texel * size + size / 2, size * track.way};
}

// The row is in texel n when its exact x + y is just short of n + 1. In whole numbers the two add
// up to that at every step, so that no texel is met twice or missed.
INLINE void fetch_crossed(Image image, const Crossings *crossings, int first, Color *list,
                          int count)
{
    Track x = crossings->x, y = crossings->y;
    int64_t sum = (int64_t)first << ROW_BITS | ROW_FRACTION;
    int64_t along_x =
        x.gone.origin + (int64_t)((double)(sum - x.gone.origin - y.gone.origin) * crossings->share);
    uint32_t share = (uint32_t)(crossings->share * (1 << ROW_BITS) + 0.5);
    if (is_power_of_two(image.width) && is_power_of_two(image.height) &&
        (image.width | image.height) < 2 * MOST_FETCHED && image.width > 1 && image.height > 1) {
        fetch_line(image, line_of_texels(x, along_x, share, image.width),
                   line_of_texels(y, sum - along_x, (1 << ROW_BITS) - share, image.height), list,
                   count);
        return;
    }
    Line across = line_of_middles(x, along_x, image.width),
         down = line_of_middles(y, sum - along_x, image.height);
    Vec at = vec_ramp(along_x & ROW_FRACTION, share), number = vec_ramp(0, 1);
    for (int i = 0; i < count; i += LANES, at += share * LANES, number += LANES) {
        Vec gone = at >> ROW_BITS;
        vec_store(list + i, texels_at(&image, across.at + gone * across.step,
                                      down.at + (number - gone) * down.step));
    }
}

// Each segment writes over what the one before has spilt.
INLINE void list_pixels(const Span *span, Color *list)
{
    const Segment *segment = span->segments;
    for (int x = span->left; x < span->right; x = (++segment)->left)
        fetch_line(*segment->image, line_of_pixels(span->row->x, x),
                   line_of_pixels(span->row->y, x), list + (x - span->left),
                   min_int(segment[1].left, span->right) - x);
}

INLINE void list_texels(const Span *span, const Crossings *crossings, int first, int end,
                        Color *list)
{
    const Segment *segment = span->segments;
    for (int texel = first; texel < end; segment++) {
        int next = segment[1].left < span->right ? crossings_by(crossings, segment[1].left) : end;
        for (; texel < next; texel += MOST_FETCHED)
            fetch_crossed(*segment->image, crossings, texel, list + (texel - first),
                          min_int(next - texel, MOST_FETCHED));
        texel = next;
    }
}

// ---- Spreading ----------------------------------------------------------------------------------

// Paints from `x` on, so many vectors from each load of the list. Gives the column reached.
INLINE int spread_by(const Span *span, const Crossings *crossings, const Color *list, int first,
                     int x, int vectors)
{
    RowAxis across = crossings->x.gone, down = crossings->y.gone;
    int64_t gone_x = axis_at(across, x) - ((int64_t)first << ROW_BITS), gone_y = axis_at(down, x);
    Vec at_x = vec_ramp((uint32_t)gone_x, across.step),
        at_y = vec_ramp((uint32_t)gone_y, down.step);
    Color *pixels = span->pixels + (x - span->left);
    int width = vectors * LANES, ahead = span->ahead;
    for (int last = span->right - width; x <= last; x += width, pixels += width) {
        Vec table = vec_load(list + (gone_x >> ROW_BITS) + (gone_y >> ROW_BITS));
        Octets loaded = (Octets)vec_of(((Vec)((Octets)at_x + (Octets)at_y))[0]);
        UNROLLED
        for (int i = 0; i < width; i += LANES) {
            Vec picks = (Vec)((Octets)at_x + (Octets)at_y - loaded) >> ROW_BITS;
            vec_store(pixels + i, vec_permute(table, picks));
            if (i % LINE == 0)
                prefetch_far(pixels + i, ahead);
            at_x += (uint32_t)across.step * LANES;
            at_y += (uint32_t)down.step * LANES;
        }
        gone_x += (int64_t)across.step * width;
        gone_y += (int64_t)down.step * width;
    }
    return x;
}

// Whether so many vectors of pixels show at most one of texels.
INLINE bool share_a_load(const Crossings *crossings, int vectors)
{
    int64_t speed = crossings->x.gone.step + crossings->y.gone.step;
    return speed * (vectors * LANES - 1) <= (LANES - 2) << ROW_BITS;
}

INLINE void spread(const Span *span, const Crossings *crossings, const Color *list, int first)
{
    int x = span->left;
    if (share_a_load(crossings, 8))
        x = spread_by(span, crossings, list, first, x, 8);
    else if (share_a_load(crossings, 4))
        x = spread_by(span, crossings, list, first, x, 4);
    else if (share_a_load(crossings, 2))
        x = spread_by(span, crossings, list, first, x, 2);
    if (x < span->right)
        spread_by(span, crossings, list, first, x, 1);
}

// ---- A span -------------------------------------------------------------------------------------

INLINE bool span_is_lit(const Span *span)
{
    return span->scene->light && span->layer != UNLIT;
}

// Shades what a row has from `left` to before `right`, be that pixels or texels.
INLINE void shade_along(const Span *span, const Row *row, const Color *from, Color *to, int left,
                        int right)
{
    const Scene *scene = span->scene;
    if (span_is_lit(span)) {
        light_row(scene, span->layer, row, from, to, left, right);
        return;
    }
    Shades shades = shades_of(shade_fogged(scene, light_ambient(scene), row->depth));
    for (int i = 0; i < right - left; i += LANES)
        vec_store(to + i, vec_shade(shades, vec_load(from + i)));
}

OUTLINE void paint_listed(const Span *span)
{
    _Alignas(64) Color list[MOST_LISTED + 2 * LANES];
    const Image *image = span->segments->image;
    const Row *row = span->row;
    if (row_speed(row, image) > MAX_LIST_SPEED) {
        list_pixels(span, list);
        shade_along(span, row, list, span->pixels, span->left, span->right);
        return;
    }
    Crossings crossings = row_crossings(row, image);
    int first = crossings_by(&crossings, span->left) & -LANES;
    int end = crossings_by(&crossings, span->right - 1) + 1;
    list_texels(span, &crossings, first, end, list);
    bool lights_pixels = span_is_lit(span) && !row_lights_texels(row, image);
    if (!lights_pixels) {
        Row texels = span_is_lit(span) ? row_of_texels(row, &crossings) : *row;
        shade_along(span, &texels, list, list, first, end);
    }
    spread(span, &crossings, list, first);
    if (lights_pixels)
        shade_along(span, row, span->pixels, span->pixels, span->left, span->right);
}

INLINE void paint_flat(Span span, Color color)
{
    int i = 0, count = span.right - span.left;
    for (; i + LINE <= count; i += LINE) {
        prefetch_far(span.pixels + i, span.ahead);
        UNROLLED
        for (int j = 0; j < LINE; j += LANES)
            vec_store(span.pixels + i + j, vec_of(color));
    }
    for (; i < count; i += LANES)
        vec_store(span.pixels + i, vec_of(color));
}

INLINE void paint_span(Span span)
{
    const Scene *scene = span.scene;
    const Image *image = span.segments->image;
    if (image->width == 1 && image->height == 1 && span.segments[1].left >= span.right &&
        !span_is_lit(&span)) {
        paint_flat(span, shade_color(shade_fogged(scene, light_ambient(scene), span.row->depth),
                                     image->pixels[0]));
    } else {
        for (int right = span.right; span.left < right; span.left = span.right) {
            span.right = min_int(span.left + MOST_LISTED, right);
            while (span.segments[1].left <= span.left)
                span.segments++;
            paint_listed(&span);
            span.pixels += MOST_LISTED;
        }
    }
}
