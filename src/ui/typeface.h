// The typeface of ui/letters.h, as the paths of a round pen.
//
// The baseline is at y = 0, small letters are 10 high, capitals 14, and descenders reach -4. A path
// is a list of commands: `M x y` moves the pen, `L x y` draws a line, `H x y` and `V x y` draw a
// quarter of an oval that sets out horizontally or vertically, and `C` with three points a Bézier
// curve. `D x y` is a dot.
#pragma once

#include "base/util.h"

enum { STROKE_X_HEIGHT = 10, STROKE_CAP_HEIGHT = 14, MOST_GLYPHS = 128 };

typedef struct {
    const char *letter; // in UTF-8
    float width;
    const char *sides; // what its left and right look like: | upright, o round, / open, _ spaced
    const char *path;
} Strokes;

// ASCII comes first and in order, from the space.
extern const Strokes typeface[];
extern const int typeface_size;
