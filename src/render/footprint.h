// Works out where one lamp's light falls. A footprint's lists grow in the caller's arena.
#pragma once

#include "render/light.h"

enum { CELL_SAMPLES = LIGHT_SAMPLES * LIGHT_SAMPLES, FULL_STRENGTH = UINT16_MAX };

// How many squares its light may touch, across and down, wherever it is.
int footprint_side(float radius);
// Makes it that of another lamp. With `is_soft`, its shadows have soft edges, at several times the
// cost.
void footprint_trace(Footprint *print, Arena *arena, const Scene *scene, const Lamp *lamp,
                     bool is_soft);
// Does a soft one again, but only in and behind some squares that have changed. Returns the squares
// whose light is different now.
Rect footprint_mend(Footprint *print, Arena *arena, const Scene *scene, Rect changed);
// Whether it is still true for the scene, and right for the lamp.
bool footprint_fits(const Footprint *print, const Scene *scene, const Lamp *lamp);

static inline int light_layer_count(const Grid *grid)
{
    return grid->heights ? grid->storeys + 1 : 1;
}

// Which square and layer one of its cells is.
static inline Site footprint_site(const Footprint *print, int cell)
{
    Rect squares = print->squares;
    int row = cell / squares.width;
    return (Site){squares.x + cell % squares.width, squares.y + row % squares.height,
                  row / squares.height};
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
