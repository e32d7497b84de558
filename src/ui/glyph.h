// One letter's strokes as pixels. Its heights and outer edges are fitted to whole pixels, which
// keeps small text crisp.
#pragma once

#include "base/arena.h"
#include "ui/strokes.h"

typedef struct {
    uint8_t *coverage; // row by row; NULL until it is made
    int left, top;     // of the coverage, from the pen on the baseline
    int width, height; // of the coverage
    struct {
        int top, end;
    } inked;             // the rows of it that are not blank
    int body;            // the width of the letter itself
    float before, after; // the room that it wants on each side
} Glyph;

// The height of capitals and the width of the pen are in pixels. Empty if memory ran out.
Glyph glyph_make(Arena *arena, const Strokes *strokes, int cap_height, float pen);
