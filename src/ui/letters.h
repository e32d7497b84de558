// Smooth text at any size, drawn with an Ink. Letters are made when first used, and kept until the
// scale changes. What the typeface lacks comes from the ink's fallback. A zeroed Letters is ready.
#pragma once

#include "base/arena.h"
#include "content/font.h"
#include "ui/ink.h"
#include "ui/typeface.h"

typedef enum { TYPE_BODY, TYPE_SMALL, TYPE_BOLD, TYPE_TITLE, TYPES } Type;

typedef enum { TO_LEFT, TO_CENTRE, TO_RIGHT } Justify;

enum { TINTS = 8 };

// One letter's strokes as pixels.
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

typedef struct Letters {
    Arena arena;
    float scale;
    Glyph glyphs[TYPES][MOST_GLYPHS];
    Font stand_ins[TYPES]; // have no glyphs of their own, so they draw the fallback's
} Letters;

typedef struct {
    Color color;
    Type type;
    Justify justify;
    // If given, a byte from 2 to TINTS - 1 in the text changes to that tint, and 1 back to `color`.
    const Color *tints;
} Style;

void letters_free(Letters *letters);

float ink_text_width(const Ink *ink, Type type, const char *text);
// One line of UTF-8, half way up the box. Returns its width.
float ink_text(const Ink *ink, Box box, Style style, const char *format, ...) PRINTF_LIKE(4);
// The same two for a part of a text, of any length.
float ink_span_width(const Ink *ink, Type type, const char *text, const char *end);
float ink_span(const Ink *ink, Box box, Style style, const char *text, const char *end);
// Breaks it into lines, `leading` apart, from the top of the box. Returns their height; with no
// colour it only measures.
float ink_paragraph(const Ink *ink, Box box, Style style, float leading, const char *text);
