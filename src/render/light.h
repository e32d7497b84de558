// The light on a map: a grid of coloured samples, several to a tile, that lamps shine on.
//
// A flat map has one layer of samples, and its light is the same from floor to ceiling. A map with
// heights has a layer for each storey, a little above its floors, and one more for the roofs.
// Solids, columns and the shut part of doors cast shadows; thin and see-through walls do not.
//
// A zeroed LightMap is ready to start, and owns its memory and its lamps until light_map_free. Once
// memory has run out its arena has failed, and it must be started again.
#pragma once

#include "base/arena.h"
#include "content/definition.h"
#include "render/scene.h"

enum {
    LIGHT_SAMPLES = 4, // along the side of a tile
    LIGHT_FULL = 128,  // a sample's channel that shows a surface as it is; more overexposes it
    UNLIT = -1,        // in place of a layer, for what has the ambient light alone
    MOST_BAKED_LAMPS = 100000,
};

#define MAX_LAMP_RADIUS 32.0F

// Work is counted in units of a few nanoseconds: see footprint.h.
#define BRIEF_WORK INT64_C(120000)     // for a frame of play
#define PATIENT_WORK INT64_C(40000000) // for a picture that should be whole, but must not stall
#define ALL_WORK INT64_MAX

typedef struct {
    float x, y;
    float radius; // where its light has faded to nothing
    Color color;
    float brightness;  // at its middle; 1 lights a surface fully
    float z;           // on a map with heights
    float cone, angle; // in degrees, as seen from above; with no cone it shines all round
    float flicker;     // of one that stays: the share of its brightness that is not baked
} Lamp;

// A lamp that stays.
typedef struct BakedLamp {
    Lamp lamp;
    struct BakedLamp *sibling; // for its owner to use
    // The rest are the map's.
    struct BakedLamp *next, **link; // among those of its district
    struct Footprint *footprints;
    Rect squares;
    bool is_loose;
} BakedLamp;

typedef struct LightMap {
    Color *samples; // row by row, and layer by layer
    int width, height, layers;
    Color ambient; // as a sample
    struct Tracer *tracer;
    struct Baker *baker;
    struct Passing *passing;
    Arena arena;
} LightMap;

// Makes it fit the scene's grid, with `ambient` everywhere (white is full light) and no lamps.
// False when memory ran out.
bool light_map_start(LightMap *map, const Scene *scene, Color ambient);
// Call it when the scene's tiles are numbered anew, or stand for other shapes.
void light_map_forget_tiles(LightMap *map);
void light_map_free(LightMap *map);

// ---- baker.c: the light that stays --------------------------------------------------------------
//
// Changes are only noted, and show as the map settles. What it settles to never depends on what
// came before.

void light_map_set_ambient(LightMap *map, Color ambient);
// Puts `lamp` in place of `old`; either may be NULL. Returns it as the map has it, or NULL if the
// map is full or the lamp is outside.
BakedLamp *light_map_set_lamp(LightMap *map, BakedLamp *old, const Lamp *lamp);
// After the first of these, no lamp has an owner. One that is set again is not baked again, and the
// second call removes the rest.
void light_map_loosen_lamps(LightMap *map);
void light_map_drop_loose_lamps(LightMap *map);
// The square has another shape, or its floor has begun or ceased to glow.
void light_map_note_square(LightMap *map, int x, int y);
// Bakes what has changed, nearest to the eye first, and stops soon after it has done so much work.
// It takes away the light that passes. Returns whether nothing is left to do.
bool light_map_settle(LightMap *map, const Scene *scene, const Camera *eye, int64_t work);
// Calls `visit` for each lamp within the range, and for some more.
void light_map_visit_lamps(const LightMap *map, const Camera *eye, float range,
                           void (*visit)(void *context, const BakedLamp *lamp), void *context);

// ---- light.c: the light that passes -------------------------------------------------------------

// Adds the lamps that move, in place of all that passed before. It is meant for a few in every
// frame, and leaves out the last if tracing the others has taken PATIENT_WORK. False when memory
// ran out.
bool light_map_shine(LightMap *map, const Scene *scene, const Lamp *lamps, int count);
// After that: adds a share of what a lamp that stays has not had baked.
void light_map_flicker(LightMap *map, const BakedLamp *lamp, float share);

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
