// Works out where one lamp's light falls, and adds that to samples.
//
// A zeroed Tracer is ready. It grows in the caller's arena, and owns the cells that it gives out.
// It counts its work, in units of about what looking at one square takes.
#pragma once

#include "base/spares.h"
#include "render/shadow.h"

enum { FULL_STRENGTH = UINT16_MAX, SHINING_WORK = 6 }; // the second is for one cell

// How strongly a lamp shines on the samples of one square, in one layer.
typedef struct LitCell {
    struct LitCell *next;
    uint16_t x, y, layer;
    uint16_t strengths[CELL_SAMPLES];
} LitCell;

typedef struct Tracer {
    Shadows shadows;
    Spares cells;
    struct Traced {
        LitCell *cells;
        uint32_t wanted, lit;                 // a bit for each layer
    } squares[WIDEST_SURVEY * WIDEST_SURVEY]; // like the survey's
} Tracer;

// Those that its light may touch. None for a lamp outside the map.
Rect lamp_squares(const Lamp *lamp, int width, int height);
// Whether the light of some squares may depend on what is in some others.
bool lamp_may_pass(const Lamp *lamp, Rect lit, Rect changed);

// Adds the cells that get any light, among some of the lamp's squares, to the front of a list. With
// `is_soft`, its shadows have soft edges, at several times the cost.
void footprint_trace(Tracer *tracer, Arena *arena, const Scene *scene, const Lamp *lamp,
                     bool is_soft, Rect squares, LitCell **list);
// Takes those in some squares off a list.
void footprint_erase(Tracer *tracer, Rect squares, LitCell **list);

// A lamp's light, ready to be added.
typedef struct {
    float red, green, blue; // for a strength of one
    FloatPoint at;
    bool has_cone;
    FloatPoint ahead;
    float inner, outer; // the cosines of the angles at which the cone's edge starts and ends
} Glow;

Glow glow_of(const Lamp *lamp, float share);
// The rows of the cell's samples lie `stride` apart.
void glow_add(const Glow *glow, const LitCell *cell, Color *samples, int stride);
// The sample that shows surfaces in that light.
Color sample_of(Color light);
