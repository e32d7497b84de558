// The light on a map: a grid of coloured samples, several to a tile, that lamps shine on.
//
// A flat map has one layer of samples, and its light is the same from floor to ceiling. A map with
// heights has a layer for each storey, a little above its floors, and one more for the roofs.
// Solids, columns and the shut part of doors cast shadows; thin and see-through walls do not.
//
// A zeroed LightMap is ready to bake, and owns its memory until light_map_free. Give it to a scene
// only once it has been baked.
#pragma once

#include "base/arena.h"
#include "content/definition.h"
#include "render/scene.h"

enum {
    LIGHT_SAMPLES = 4, // along the side of a tile
    LIGHT_FULL = 128,  // a sample's channel that shows a surface as it is; more overexposes it
    UNLIT = -1,        // in place of a layer, for what has the ambient light alone
};

#define MAX_LAMP_RADIUS 32.0F

typedef struct {
    float x, y;
    float radius; // where its light has faded to nothing
    Color color;
    float brightness;  // at its middle; 1 lights a surface fully
    float z;           // on a map with heights
    float cone, angle; // in degrees, as seen from above; with no cone it shines all round
} Lamp;

// How strongly a lamp shines on each sample of the squares round it, in every layer.
typedef struct {
    Lamp lamp;
    Rect squares;
    uint64_t obstacles;       // a hash of what its light may meet
    LIST(uint16_t) strengths; // a cell's samples at a time, by layer and then row by row
    LIST(int) lit;            // the cells among those that get any light
} Footprint;

// A cell's samples as they were before a moving lamp shone on them.
typedef struct {
    Color *samples;
    Color before[LIGHT_SAMPLES][LIGHT_SAMPLES];
} Touch;

typedef struct LightMap {
    Color *samples; // row by row, and layer by layer
    int width, height, layers;
    Color ambient;         // as a sample
    LIST(Footprint) baked; // like the lamps that stay; those beyond `baked_count` are spare
    int baked_count;
    LIST(Footprint) moving; // those used last come first
    LIST(Touch) touches;
    Arena arena;
} LightMap;

// Works out the light that stays: `ambient` everywhere (white is full light), the lamps, and tiles
// that glow. Doors count as they are now. False when memory ran out.
bool light_map_bake(LightMap *map, const Scene *scene, Color ambient, const Lamp *lamps, int count);
// The same result after some squares have changed, or some lamps, but only what is near those is
// worked out again.
bool light_map_update(LightMap *map, const Scene *scene, const Rect *changes, int change_count,
                      const Lamp *lamps, int count);

// After baking: makes room for `count` lamps up to this radius, so that shining them allocates
// nothing.
bool light_map_reserve(LightMap *map, int count, float radius);

// Adds the lamps that move or flicker, in place of those of the last call. Meant for a few in every
// frame: the time goes with the square of their radii, and for one that has moved with the cube.
// False when memory ran out.
bool light_map_shine(LightMap *map, const Scene *scene, const Lamp *lamps, int count);

// Call it when the scene's tiles are numbered anew, or stand for other shapes.
void light_map_forget_moving(LightMap *map);
void light_map_free(LightMap *map);

// ---- layers.c: which layer is where -------------------------------------------------------------

// Those that light the floor and the ceiling of one of a square's spaces.
Range light_layers(const Grid *grid, int x, int y, const Stack *stack, int space);
// The one that lights what stands at a place.
int light_layer_at(const Grid *grid, float x, float y, float z);

// Where a layer's samples are in a square.
typedef struct {
    float z;
    bool is_walled; // they are in a solid, and take the light of the open place nearest to them
    bool glows;     // their floor does
} Perch;

Perch light_perch(const Scene *scene, int x, int y, int layer);
