// Where a lamp's light gets to. Solids, columns and the shut part of doors stand in its way.
//
// A survey floods outwards from the lamp, and so settles at once what is walled off from it. For
// any other square, a beam lists the squares that its rays may cross, and the rays of all its
// samples are tested together against the few of those that are in the way.
//
// Zeroed Shadows are ready. They borrow the scene of their last survey, and grow in its arena.
#pragma once

#include "render/light.h"
#include "render/walk.h"

enum {
    CELL_SAMPLES = LIGHT_SAMPLES * LIGHT_SAMPLES,
    MAX_LAYERS = MAX_STOREYS + 1,
    SOFT_RAYS = 5,                                // side by side, which give shadows a soft edge
    WIDEST_SURVEY = 2 * (int)MAX_LAMP_RADIUS + 6, // in squares
};

typedef struct {
    float low, high;
} Gap;

// All that light needs to know of the squares that have one print.
typedef struct {
    uint32_t print;
    int gap_count, fitting_count;
    uint32_t walled;           // a bit for each layer whose samples are in a solid
    Gap gaps[2 * MAX_STOREYS]; // of air, from the bottom up
    float perches[MAX_LAYERS]; // the height of each layer's samples
    uint8_t perch_gaps[MAX_LAYERS];
    struct {
        Gap heights;
        int storey;
    } fittings[MAX_STOREYS]; // that cast shadows
} Outline;

typedef struct {
    const Outline *outline;
    uint32_t reached; // a bit for each gap that any light may get to
} Surveyed;

// A square that a beam crosses, within these shares of its length.
typedef struct {
    const Outline *outline;
    int x, y;
    float from, to;
} Passage;

typedef struct {
    const Scene *scene;
    int64_t work; // see footprint.h
    FloatPoint lamp, starts[SOFT_RAYS];
    float z;
    int rays;           // that are sent; none starts in a wall, so that a lamp may hang on one
    bool has_middle;    // the first of those is from the lamp itself
    float spread;       // how far from the middle ray any other may be
    Rect window;        // the squares that were surveyed
    uint64_t obstacles; // a hash of what is in those
    Surveyed squares[WIDEST_SURVEY * WIDEST_SURVEY];

    // The beam: the way from the lamp to each sample of a square, and what lies on it.
    float way_x[CELL_SAMPLES], way_y[CELL_SAMPLES], pace_x[CELL_SAMPLES], pace_y[CELL_SAMPLES];
    Passage passages[4 * WIDEST_SURVEY];
    const Passage *hindrances[4 * WIDEST_SURVEY];
    int passage_count, hindrance_count;
    float rise;

    LIST(Outline) outlines;
    uint16_t *by_print; // a hash table of those, counted from 1
} Shadows;

// For a lamp in the map, and some squares that it may light, or that lie next to those. False when
// memory ran out.
bool shadows_survey(Shadows *shadows, Arena *arena, const Scene *scene, const Lamp *lamp,
                    bool is_soft, Rect squares);
void shadows_forget_outlines(Shadows *shadows);

static inline int surveyed_index(const Shadows *shadows, int x, int y)
{
    return (y - shadows->window.y) * shadows->window.width + x - shadows->window.x;
}

// Aims the beam at one of those squares.
void beam_aim(Shadows *shadows, int x, int y);
// And then at a height in it. False if nothing at all is in the way.
bool beam_tilt(Shadows *shadows, float z);
// If something is: clears the flag of each sample to which that ray is stopped, and counts the
// rest.
int beam_cast(Shadows *shadows, int ray, int32_t is_lit[CELL_SAMPLES]);

static inline int light_layer_count(const Grid *grid)
{
    return grid->heights ? grid->storeys + 1 : 1;
}

// Either may be empty.
static inline Rect squares_joined(Rect a, Rect b)
{
    if (!a.width || !b.width)
        return a.width ? a : b;
    int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (Rect){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                  max_int(a.y + a.height, b.y + b.height) - y};
}

static inline Rect squares_shared(Rect a, Rect b)
{
    int x = max_int(a.x, b.x), y = max_int(a.y, b.y);
    Rect shared = {x, y, min_int(a.x + a.width, b.x + b.width) - x,
                   min_int(a.y + a.height, b.y + b.height) - y};
    return shared.width > 0 && shared.height > 0 ? shared : (Rect){0};
}

static inline Rect squares_round(Rect squares)
{
    return (Rect){squares.x - 1, squares.y - 1, squares.width + 2, squares.height + 2};
}

static inline bool squares_hold(Rect squares, int x, int y)
{
    return (unsigned)(x - squares.x) < (unsigned)squares.width &&
           (unsigned)(y - squares.y) < (unsigned)squares.height;
}

static inline int round_down(float value)
{
    return (int)value - (value < (float)(int)value);
}
