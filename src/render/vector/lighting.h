// Lights and fogs a row of floor or ceiling from the light map.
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

INLINE Shorts knot_gain(Gains gains, int lane)
{
    Vec index = vec_of(lane);
    return vec_zip(vec_permute(gains.blue_red, index), vec_permute(gains.green, index)).low;
}

// Whole vectors, from the row's column `left`, which `from` and `to` point to.
OUTLINE void light_row(const Scene *scene, int layer, const Row *row, const Color *from, Color *to,
                       int left, int right)
{
    Knots knots = row_knots(row);
    int clear = fog_clear(scene, row->depth), knot = left >> knots.shift, lane = 0;
    Shades shades = {.haze = vec_of(shade_veiled(FULL_LIGHT, scene->fog, clear).haze | OPAQUE)};
    Vec columns = (Vec)shares_of(vec_ramp(0, 1));
    Channels steps = vec_zip(columns, columns);
    Gains gains = knot_gains(scene->light, layer, knots, knot, clear);
    Shorts gain = knot_gain(gains, 0);
    for (int x = left, past = left - (knot << knots.shift); x < right; past = 0) {
        knot++;
        if (++lane == LANES) {
            gains = knot_gains(scene->light, layer, knots, knot, clear);
            lane = 0;
        }
        Shorts next = knot_gain(gains, lane);
        Shorts slope = (Shorts)((SignedShorts)(next - gain) >> by(knots.shift));
        if (past)
            gain += slope * (uint16_t)past;
        shades.gain = (Channels){gain + slope * steps.low, gain + slope * steps.high};
        int end = min_int(knot << knots.shift, right);
        for (; x < end; x += LANES, from += LANES, to += LANES) {
            vec_store(to, vec_shade(shades, vec_load(from)));
            shades.gain.low += slope * LANES;
            shades.gain.high += slope * LANES;
        }
        gain = next;
    }
}
