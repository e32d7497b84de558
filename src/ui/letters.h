// Text in the lab's own typeface. Letters are made when first used, and kept until the scale
// changes. A zeroed Letters is ready.
#pragma once

#include "ui/glyph.h"
#include "ui/ink.h"

typedef enum { TYPE_BODY, TYPE_SMALL, TYPE_BOLD, TYPE_TITLE, TYPES } Type;

typedef enum { TO_LEFT, TO_CENTRE, TO_RIGHT } Justify;

enum { TINTS = 8 };

typedef struct Letters {
    Arena arena;
    float scale;
    Glyph glyphs[TYPES][MOST_GLYPHS];
} Letters;

typedef struct {
    Color color;
    Type type;
    Justify justify;
    const Color *tints; // if given, a byte from 2 to TINTS - 1 changes to that one, and 1 back
} Style;

void letters_free(Letters *letters);

float ink_text_width(const Ink *ink, Type type, const char *text);
// One line of UTF-8, half way up the box. Returns its width.
float ink_text(const Ink *ink, Box box, Style style, const char *format, ...) PRINTF_LIKE(4);
// Breaks it into lines, `leading` apart, from the top of the box. Returns their height; with no
// colour it only measures.
float ink_paragraph(const Ink *ink, Box box, Style style, float leading, const char *text);
