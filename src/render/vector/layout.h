// A frame's walls and sky, laid out for a vector kernel to paint.
//
// The frame's columns go in groups as wide as a vector. A zeroed Layout is empty; it grows in the
// caller's arena, and borrows the view and the scene's images.
#pragma once

#include "render/cast.h"
#include "render/patch.h"
#include "render/sky.h"

enum { MAX_LANES = 16 };
// The frame is painted in bands of this many rows, each finished while it is in the cache.
enum { BAND = 16 };

typedef struct {
    int top, end;
} Rows;

typedef struct {
    int left, right;
} Columns;

// The slices of one image in one group of columns: the fields of a Slice, lane by lane. A lane that
// shows another image, or none, has no rows.
typedef struct {
    int x;
    Rows some, all; // the rows that some lane covers, and that every lane does
    int run;        // in this many rows, no lane shows more than two texels
    int shift;
    bool shaded;
    const Image *image;
    int32_t top[MAX_LANES], end[MAX_LANES];
    uint32_t offset[MAX_LANES]; // of the slice's column among the image's pixels
    uint32_t origin[MAX_LANES], step[MAX_LANES];
    uint32_t blue_red[MAX_LANES], green[MAX_LANES], haze[MAX_LANES];
} Strip;

// What one group of columns shows of the sky.
typedef struct {
    int32_t columns[MAX_LANES];
    Ramp rows[MAX_LANES / SKY_COLUMNS];
    int window; // the first of a vector of the sky's columns that has them all; or negative
} SkyStrip;

// Each column's solid wall is in layer 0, and its see-through walls in the next, farthest first.
typedef struct {
    LIST(Strip) strips; // from left to right
    Rows some;          // that any of them covers
    float *depths;      // by column; negative where the layer has no wall
} Layer;

// Columns that all meet one face.
typedef struct {
    Face face;
    int layer, left, right;
} Wall;

typedef struct {
    const View *view;
    LIST(Wall) walls;            // from left to right
    Layer layers[MAX_FACES + 1]; // the one after the last in use is empty
    int layer_count;
    LIST(SkyStrip) sky;               // by group, if any shows
    Rows *cover;                      // by group: the rows that solid walls hide entirely
    bool one_floor, one_ceiling;      // every tile has the same
    bool has_sky;                     // some tile is open to it
    bool is_roofless;                 // every tile is
    Color plain_floor, plain_ceiling; // if all of it is one colour on the screen; otherwise 0
    const struct Collage *collage;    // for a map with heights, in place of all but the sky
    Patches patches;
    int capacity; // in columns
} Layout;

// Makes room for a frame. False when memory ran out.
bool layout_reserve(Layout *layout, Arena *arena, int width);

// Finds the walls, and empties the layers for a kernel to fill. Running out of memory is told by
// the arena's `failed`.
void layout_start(Layout *layout, Arena *arena, const View *view);
