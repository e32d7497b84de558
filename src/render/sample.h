// Reads a light map between its samples.
#pragma once

#include "render/light.h"
#include "render/shade.h"

enum {
    SPOT_BITS = 15,     // of a spot's fraction, which is thus a share
    SAMPLE_TO_GAIN = 7, // the shift from LIGHT_FULL to GAIN_ONE
};

// A place on a light map in fixed point, counted in samples from the middle of the first.
typedef struct {
    int32_t x, y;
} Spot;

static inline int32_t spot_coordinate(float tiles)
{
    return (int32_t)((clamp_float(tiles, -FARTHEST, FARTHEST) * LIGHT_SAMPLES - 0.5F) *
                     (1 << SPOT_BITS));
}

// The last coordinate that has samples on both sides.
static inline int32_t spot_limit(int samples)
{
    return ((samples - 1) << SPOT_BITS) - 1;
}

static inline int blend(int from, int to, int share)
{
    return from + portion(to - from, share);
}

static inline int sample_channel(const Color *above, const Color *below, Spot spot, int shift)
{
    int across = spot.x & WHOLE, down = spot.y & WHOLE;
    int corners[] = {(int)(above[0] >> shift & 255), (int)(above[1] >> shift & 255),
                     (int)(below[0] >> shift & 255), (int)(below[1] >> shift & 255)};
    return blend(blend(corners[0] << SAMPLE_TO_GAIN, corners[1] << SAMPLE_TO_GAIN, across),
                 blend(corners[2] << SAMPLE_TO_GAIN, corners[3] << SAMPLE_TO_GAIN, across), down);
}

static inline const Color *layer_samples(const LightMap *map, int layer)
{
    return map->samples + (size_t)layer * map->width * map->height;
}

static inline Gain light_at_spot(const LightMap *map, int layer, Spot spot)
{
    spot.x = clamp_int(spot.x, 0, spot_limit(map->width));
    spot.y = clamp_int(spot.y, 0, spot_limit(map->height));
    const Color *above =
        &layer_samples(map, layer)[(spot.y >> SPOT_BITS) * map->width + (spot.x >> SPOT_BITS)];
    const Color *below = above + map->width;
    return (Gain){sample_channel(above, below, spot, 16), sample_channel(above, below, spot, 8),
                  sample_channel(above, below, spot, 0)};
}

static inline Gain light_at(const Scene *scene, int layer, FloatPoint place)
{
    if (!scene->light)
        return FULL_LIGHT;
    return light_at_spot(scene->light, layer,
                         (Spot){spot_coordinate(place.x), spot_coordinate(place.y)});
}

// Where no lamp shines.
static inline Gain light_ambient(const Scene *scene)
{
    Color sample = scene->light ? scene->light->ambient : LIGHT_FULL * 0x010101;
    return (Gain){(int)(sample >> 16 & 255) << SAMPLE_TO_GAIN,
                  (int)(sample >> 8 & 255) << SAMPLE_TO_GAIN,
                  (int)(sample & 255) << SAMPLE_TO_GAIN};
}
