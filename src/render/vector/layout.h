// A frame's walls and sky, laid out for a vector kernel to paint.
//
// The frame's columns go in groups as wide as a vector. A zeroed Layout is empty; it grows in the
// caller's arena, and borrows the view and the scene's images.
#pragma once

#include "render/cast.h"
#include "render/patch.h"

enum { MAX_LANES = 8 };

typedef struct {
    int top, end;
} Rows;

// The slices of one image in one group of columns: the fields of a Slice, lane by lane. A lane that
// shows another image, or none, has no rows.
typedef struct {
    int x;
    Rows some, all; // the rows that some lane covers, and that every lane does
    int shift;
    uint32_t greatest_step;
    bool shaded;
    const Image *image;
    int32_t top[MAX_LANES], end[MAX_LANES];
    uint32_t offset[MAX_LANES]; // of the slice's column among the image's pixels
    uint32_t origin[MAX_LANES], step[MAX_LANES];
    uint32_t blue_red[MAX_LANES], green[MAX_LANES], haze[MAX_LANES];
} Strip;

// Each column's solid wall is in layer 0, and its see-through walls in the next, farthest first.
typedef struct {
    LIST(Strip) strips; // from left to right
    float *depths;      // by column; negative where the layer has no wall
} Layer;

typedef struct {
    const View *view;
    int lanes, groups;
    Layer
        layers[MAX_FACES + 1]; // one more, so that every layer has an empty or nearer one after it
    int layer_count;
    Layer sky;   // a strip for each group, if the scene has a sky
    Rows *cover; // by group: the rows that solid walls hide entirely
    Patches patches;
    int capacity; // in columns
} Layout;

// Makes room for a frame, and then lays out all but its patches. False when memory ran out.
bool layout_reserve(Layout *layout, Arena *arena, int width);
bool layout_walls(Layout *layout, Arena *arena, const View *view, int lanes);

// A gain as two pairs of 16-bit numbers: blue and red, and green and alpha.
static inline uint32_t gain_blue_red(Gain gain)
{
    return (uint32_t)gain.blue | (uint32_t)gain.red << 16;
}

static inline uint32_t gain_green(Gain gain)
{
    return (uint32_t)gain.green | (uint32_t)GAIN_ONE << 16;
}

static inline bool shade_is_plain(Shade shade)
{
    return shade.gain.red == GAIN_ONE && shade.gain.green == GAIN_ONE &&
           shade.gain.blue == GAIN_ONE && !shade.haze;
}
