// The vector forms of shade.h and sample.h.
#pragma once

#include "render/sample.h"
#include "render/vector/lanes.h"

// A Gain for each lane, as two pairs of 16-bit numbers. The upper half of `green` is alpha's gain.
typedef struct {
    Vec blue_red, green;
} Gains;

INLINE Gains gains_of(Gain gain)
{
    return (Gains){vec_of(gain.blue | gain.red << 16), vec_of(gain.green | GAIN_ONE << 16)};
}

// A Shade for each lane.
typedef struct {
    Channels gain;
    Vec haze;
} Shades;

INLINE Shades shades_of(Shade shade)
{
    Gains gains = gains_of(shade.gain);
    return (Shades){vec_zip(gains.blue_red, gains.green), vec_of(shade.haze | OPAQUE)};
}

INLINE Vec vec_shade(Shades shades, Vec pixels)
{
    Channels wide = vec_widen(pixels);
    return vec_narrow((Channels){vec_portion(wide.low + wide.low, shades.gain.low),
                                 vec_portion(wide.high + wide.high, shades.gain.high)},
                      shades.haze);
}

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

// Alpha's gain stays as it is.
INLINE Gains gains_dim(Gains gains, Vec shares)
{
    return (Gains){(Vec)vec_portion((Shorts)gains.blue_red, shares_of(shares)),
                   (Vec)vec_portion((Shorts)gains.green, (Shorts)(shares | WHOLE << 16))};
}

// The light at a spot in each lane.
INLINE Gains gains_at(const LightMap *map, int layer, Ints x, Ints y)
{
    x = vec_clamp(x, 0, spot_limit(map->width));
    y = vec_clamp(y, 0, spot_limit(map->height));
    Vec index = (Vec)((y >> SPOT_BITS) * map->width + (x >> SPOT_BITS));
    Pair above = vec_gather_pairs(layer_samples(map, layer), index);
    Pair below = vec_gather_pairs(layer_samples(map, layer) + map->width, index);
    Shorts across = shares_of((Vec)x & WHOLE), down = shares_of((Vec)y & WHOLE);
    return (Gains){(Vec)blend_samples(above, below, across, down, 0),
                   ((Vec)blend_samples(above, below, across, down, 8) & 0xffff) | GAIN_ONE << 16};
}

// The haze of shade_veiled.
INLINE Vec vec_haze(Color color, Vec clear)
{
    Vec part = (WHOLE - clear + 64) >> 7;
    return ((color & 0xff00ff) * part >> 8 & 0xff00ff) | ((color & 0xff00) * part >> 8 & 0xff00);
}
