// Text on a canvas, in a game's bitmap fonts.
#pragma once

#include "ui/canvas.h"

typedef struct {
    const Font *font; // with none, nothing is drawn
    Color color;      // multiplies the font's own
    Align align;
    bool shadow;
} Pen;

// Whether a byte of UTF-8 goes on with a character.
static inline bool is_continuation(char byte)
{
    return (byte & 0xc0) == 0x80;
}

// For what a screen writes.
Pen screen_pen(const Game *game, const ScreenDef *screen);

// The text is UTF-8, and may have several lines.
void canvas_text(const Canvas *canvas, Pen pen, const char *text, int x, int y);
// Of its first line.
int text_width(const Font *font, const char *text);
// Cuts the text down to a width, ending it with dots.
void text_shorten(const Font *font, char *text, int width);

// Breaks its lines to fit the rectangle's width, and leaves out those beyond its height.
void canvas_paragraph(const Canvas *canvas, Pen pen, const char *text, Rect rect);
// What such a text takes, given the most that a line may.
Rect paragraph_size(const Font *font, const char *text, int width);
