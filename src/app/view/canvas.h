// Flat drawing. Screens are laid out on the game's small canvas, which keeps its shape and is
// scaled into the middle of a frame of any size. A canvas borrows its frame.
#pragma once

#include "content/game.h"

typedef struct {
    RcFrame frame;
    int width, height;      // in canvas pixels
    float scale_x, scale_y; // frame pixels to a canvas pixel
    float left, top;        // where its corner is in the frame
} Canvas;

typedef struct {
    const Font *font; // with none, nothing is drawn
    Color color;      // multiplies the font's own
    Align align;
    bool shadow;
} Pen;

// How much taller than wide the pixels of such a frame are shown: a frame of exactly the canvas's
// size is the game's own screen, and any other has square pixels.
float usual_pixel_height(const Game *game, int width, int height);
// The largest canvas that fits.
Canvas canvas_fit(const Game *game, RcFrame frame, float pixel_height);
// How many canvas pixels the frame has to spare on each side.
int canvas_margin(const Canvas *canvas);
// The part of the frame that a rectangle of the canvas covers.
RcFrame canvas_window(const Canvas *canvas, Rect rect);
// Clipped to the frame.
RcFrame frame_part(RcFrame frame, Rect pixels);

// All of these blend by alpha.
void frame_fill(RcFrame frame, Color color);
void canvas_fill(const Canvas *canvas, Rect rect, Color color);
void canvas_image(const Canvas *canvas, const Image *image, int x, int y);
// Scales the image to cover the rectangle, and crops what is left over.
void canvas_cover(const Canvas *canvas, const Image *image, Rect rect);
// The text is UTF-8, and may have several lines.
void canvas_text(const Canvas *canvas, Pen pen, const char *text, int x, int y);
// Of its first line.
int text_width(const Font *font, const char *text);
// Cuts the text down to a width, ending it with dots.
void text_shorten(const Font *font, char *text, int width);

Color color_with_alpha(Color color, float alpha);
