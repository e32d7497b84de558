// One character in a bitmap font: the font's own glyph if it has one, else its own letter under the
// fallback's accents, else the fallback's glyph in the font's look, else a box.
#pragma once

#include "ui/canvas.h"

// Takes a character off UTF-8 text.
Character font_next(const Font *font, const char **text);
// With its spacing.
int glyph_width(const Font *font, Character character);
// At the top left of its place in a line. Returns its width.
int glyph_draw(const Canvas *canvas, const Font *font, Character character, int x, int y,
               Color tint);
