// Lights and fogs a painted row of floor or ceiling from the light map.
#pragma once

#include "render/row.h"
#include "render/vector/shades.h"

// The gains at a vector of knots, from `knot` on.
INLINE Gains knot_gains(const LightMap *map, int layer, Knots knots, uint32_t knot, int clear)
{
    Ints x = (Ints)vec_ramp(knots.origin.x + knot * knots.step.x, knots.step.x);
    Ints y = (Ints)vec_ramp(knots.origin.y + knot * knots.step.y, knots.step.y);
    return gains_dim(gains_at(map, layer, x, y), vec_of(clear));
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

INLINE Shorts knot_gain(Gains gains, int lane)
{
    Vec index = vec_of(lane);
    return vec_zip(vec_permute(gains.blue_red, index), vec_permute(gains.green, index)).low;
}

// `pixels` is column `left`. Holes stay holes.
OUTLINE void light_row(const Scene *scene, int layer, const Row *row, Color *pixels, int left,
                       int right)
{
    Knots knots = row_knots(row);
    int clear = fog_clear(scene, row->depth);
    Vec haze = vec_of(shade_veiled(FULL_LIGHT, scene->fog, clear).haze);
    for (int x = left, knot = left >> knots.shift; x < right;) {
        Gains gains = knot_gains(scene->light, layer, knots, knot, clear);
        Shorts gain = knot_gain(gains, 0);
        for (int lane = 1; lane < LANES && x < right; lane++, knot++) {
            Shorts next = knot_gain(gains, lane);
            int end = min_int((knot + 1) << knots.shift, right);
            light_between_knots(pixels + (x - left), end - x, x - (knot << knots.shift), gain,
                                (Shorts)((SignedShorts)(next - gain) >> by(knots.shift)), haze);
            gain = next;
            x = end;
        }
    }
}
