// Fits a text to a width. Places in it are counted in bytes, and never fall within a character.
#pragma once

#include "ui/letters.h"

// How much of the first `length` bytes fits.
int text_that_fits(const Ink *ink, Type type, const char *text, int length, float width);

typedef struct {
    int start, end; // without the space or line break that ends it
    int next;       // where the next starts, or -1 after the last
} TextLine;

// It breaks between words if it can. With an infinite width, all the rest is one line.
TextLine text_line_at(const Ink *ink, Type type, const char *text, int start, float width);
// How many lines it takes: at least one.
int text_line_count(const Ink *ink, Type type, const char *text, float width);
