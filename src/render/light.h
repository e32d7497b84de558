// The light on a map: a grid of coloured samples, several to a tile, that lamps shine on.
//
// Light is the same from floor to ceiling. Blocks, columns and the shut part of doors cast shadows;
// thin and see-through walls do not. A zeroed LightMap is ready to bake, and owns its memory until
// light_map_free. Give it to a scene only once it has been baked.
#pragma once

#include "base/arena.h"
#include "render/scene.h"

enum {
    LIGHT_SAMPLES = 4, // along the side of a tile
    LIGHT_FULL = 128,  // a sample's channel that shows a surface as it is; more overexposes it
};

#define MAX_LAMP_RADIUS 32.0F

typedef struct {
    float x, y;
    float radius; // where its light has faded to nothing
    Color color;
    float brightness; // at its middle; 1 lights a surface fully
} Lamp;

typedef struct {
    Color *sample, baked;
    float strength;
} Touch;

// The samples that a lamp reaches. It is kept for as long as the lamp and all round it stay still.
typedef struct {
    float x, y, radius;
    uint64_t obstacles;
    LIST(Touch) touches;
} Footprint;

typedef struct LightMap {
    Color *samples; // row by row
    int width, height;
    LIST(Footprint) footprints; // those used last come first
    int shining;                // how many of them are on the samples
    Arena arena;
} LightMap;

// Works out the light that stays: `ambient` everywhere (white is full light), the lamps, and tiles
// that glow. Doors count as they are now. Bake again when walls change. False when memory ran out.
bool light_map_bake(LightMap *map, const Scene *scene, Color ambient, const Lamp *lamps, int count);

// After baking: makes room for `count` lamps up to this radius, so that shining them allocates
// nothing.
bool light_map_reserve(LightMap *map, int count, float radius);

// Adds the lamps that move or flicker, in place of those of the last call. Meant for a few in every
// frame: the time goes with the square of their radii, and for one that has moved with the cube.
// False when memory ran out.
bool light_map_shine(LightMap *map, const Scene *scene, const Lamp *lamps, int count);

void light_map_free(LightMap *map);
