// Lights and fogs a painted row of floor or ceiling from the light map.
#pragma once

#include "render/row.h"
#include "render/vector/lanes.h"

// A share in both halves of each lane.
INLINE Shorts shares_of(Vec shares)
{
    return (Shorts)(shares | shares << 16);
}

INLINE Shorts vec_blend(Shorts from, Shorts to, Shorts share)
{
    return from + vec_portion(to - from, share);
}

// Two of the channels of four samples, blended into gains.
INLINE Shorts blend_samples(Pair above, Pair below, Shorts across, Shorts down, int shift)
{
    Vec corners[] = {above.first, above.second, below.first, below.second};
    Shorts gains[4];
    UNROLLED
    for (int i = 0; i < 4; i++)
        gains[i] = (Shorts)((corners[i] >> shift & 0xff00ff) << SAMPLE_TO_GAIN);
    return vec_blend(vec_blend(gains[0], gains[1], across), vec_blend(gains[2], gains[3], across),
                     down);
}

// The gains at a vector of knots from `knot` on: blue and red, and green and alpha.
INLINE Pair knot_gains(const LightMap *map, Knots knots, uint32_t knot, int clear)
{
    Ints x = (Ints)vec_ramp(knots.origin.x + knot * knots.step.x, knots.step.x);
    Ints y = (Ints)vec_ramp(knots.origin.y + knot * knots.step.y, knots.step.y);
    x = vec_clamp(x, 0, spot_limit(map->width));
    y = vec_clamp(y, 0, spot_limit(map->height));
    Vec index = (Vec)((y >> SPOT_BITS) * map->width + (x >> SPOT_BITS));
    Pair above = vec_gather_pairs(map->samples, index);
    Pair below = vec_gather_pairs(map->samples + map->width, index);
    Shorts across = shares_of((Vec)x & WHOLE), down = shares_of((Vec)y & WHOLE);
    Shorts fog = shares_of(vec_of(clear));
    Vec green = (Vec)vec_portion(blend_samples(above, below, across, down, 8), fog);
    return (Pair){(Vec)vec_portion(blend_samples(above, below, across, down, 0), fog),
                  (green & 0xffff) | GAIN_ONE << 16};
}

// Shades the pixels from one knot to the next; the first of them is `past` columns after the knot.
INLINE void light_between_knots(Color *pixels, int count, int past, Shorts gain, Shorts slope,
                                Vec haze)
{
    Vec columns = (Vec)shares_of(vec_ramp(past, 1));
    Channels steps = vec_zip(columns, columns);
    Shades shades = {{gain + slope * steps.low, gain + slope * steps.high}, haze};
    for (int i = 0; i < count; i += LANES) {
        vec_store(pixels + i, vec_shade(shades, vec_load(pixels + i)));
        shades.gain.low += slope * LANES;
        shades.gain.high += slope * LANES;
    }
}

INLINE Shorts knot_gain(Pair gains, int lane)
{
    Vec index = vec_of(lane);
    return vec_zip(vec_permute(gains.first, index), vec_permute(gains.second, index)).low;
}

// `pixels` is column `left`. Holes stay holes.
OUTLINE void light_row(const Scene *scene, const Row *row, Color *pixels, int left, int right)
{
    Knots knots = row_knots(row);
    int clear = fog_clear(scene, row->depth);
    Vec haze = vec_of(shade_veiled(FULL_LIGHT, scene->fog, clear).haze);
    for (int x = left, knot = left >> knots.shift; x < right;) {
        Pair gains = knot_gains(scene->light, knots, knot, clear);
        Shorts gain = knot_gain(gains, 0);
        for (int lane = 1; lane < LANES && x < right; lane++, knot++) {
            Shorts next = knot_gain(gains, lane);
            int end = min_int((knot + 1) << knots.shift, right);
            light_between_knots(pixels + (x - left), end - x, x - (knot << knots.shift), gain,
                                (Shorts)((SignedShorts)(next - gain) >> knots.shift), haze);
            gain = next;
            x = end;
        }
    }
}
