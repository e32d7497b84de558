// Text on a canvas, in a game's bitmap fonts. It is UTF-8, but any bytes are safe, and a character
// that a buffer has cut in half is left out.
#pragma once

#include "base/utf8.h"
#include "ui/canvas.h"

typedef struct {
    const Font *font; // with none, nothing is drawn
    Color color;      // multiplies the font's own
    Align align;
    bool shadow;
} Pen;

// For what a screen writes.
Pen screen_pen(const Game *game, const ScreenDef *screen);

// The text may have several lines.
void canvas_text(const Canvas *canvas, Pen pen, const char *text, int x, int y);
// Of its first line.
int text_width(const Font *font, const char *text);
// Cuts the text down to a width, ending it with dots.
void text_shorten(const Font *font, char *text, int width);

// Breaks its lines to fit the rectangle's width, and leaves out those beyond its height.
void canvas_paragraph(const Canvas *canvas, Pen pen, const char *text, Rect rect);
// What such a text takes, given the most that a line may.
Rect paragraph_size(const Font *font, const char *text, int width);
// For a maker's text. A box with a width wraps and aligns it, and lines beyond its height are still
// drawn. With no width, or one that runs off the canvas, `align` says which part of it is at x.
void canvas_text_in(const Canvas *canvas, Pen pen, const char *text, Rect box);

// For those who set lines themselves: the first place where one may end, or must for its width,
// after at least one character.
const char *text_word_end(const Font *font, const char *text, int width);
