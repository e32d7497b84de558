// What the two halves of a light map share. Private to them.
#pragma once

#include "render/footprint.h"

// The cells that a lamp which stays lights in one district.
typedef struct Footprint {
    struct Footprint *next; // of the same lamp
    Rect squares;
    Rect changed; // on the way to those, since they were traced; or empty
    LitCell *cells;
} Footprint;

// Gives the map its baker, and leaves all of it to be baked. False when memory ran out.
bool baker_start(LightMap *map);
// Takes the light that passes off the samples.
void light_map_put_out(LightMap *map);

static inline Color *samples_of(const LightMap *map, int x, int y, int layer)
{
    return &map->samples[((size_t)layer * map->height + (size_t)y * LIGHT_SAMPLES) * map->width +
                         (size_t)x * LIGHT_SAMPLES];
}

static inline Rect light_map_squares(const LightMap *map)
{
    return (Rect){0, 0, map->width / LIGHT_SAMPLES, map->height / LIGHT_SAMPLES};
}

static inline bool lamps_cast_alike(const Lamp *a, const Lamp *b)
{
    return a->x == b->x && a->y == b->y && a->z == b->z && a->radius == b->radius;
}
