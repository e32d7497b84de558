// Flat drawing. Screens are laid out on the game's small canvas, which keeps its shape and is
// scaled into the middle of a frame of any size. A canvas borrows its frame.
#pragma once

#include "content/game.h"
#include "raycastle.h"
#include "ui/color.h"
#include "ui/vec.h"

#define WHITE 0xffffffffU

typedef struct {
    RcFrame frame;
    int width, height;      // in canvas pixels
    float scale_x, scale_y; // frame pixels to a canvas pixel
    float left, top;        // where its corner is in the frame
    float pixel_height;     // how much taller than wide the frame's pixels are shown
} Canvas;

typedef struct {
    int x, y;
} CanvasPixel;

// How much taller than wide the pixels of such a frame are shown: a frame of exactly the canvas's
// size is the game's own screen, and any other has square pixels.
float usual_pixel_height(const Game *game, int width, int height);
// The largest canvas of that width and height that fits.
Canvas canvas_fit(const Game *game, const int size[2], RcFrame frame, float pixel_height);
// How many canvas pixels the frame has to spare on each side.
int canvas_margin(const Canvas *canvas);
// Clipped to the frame.
RcFrame frame_part(RcFrame frame, Rect pixels);

// All of these blend by alpha.
void frame_fill(RcFrame frame, Color color);
// Only on what has been drawn in a clear frame, which gets no more opaque.
void frame_tint_drawn(RcFrame frame, Color color);
void frame_triangle(RcFrame frame, const Vec corners[3], Color color);
// Fills the canvas's pixels in `part` of its frame in a scattered order, `from` and `to` being
// shares of them all.
void frame_fizzle(const Canvas *canvas, RcFrame part, Color color, float from, float to);
void canvas_fill(const Canvas *canvas, Rect rect, Color color);
void canvas_image(const Canvas *canvas, const Image *image, int x, int y);
// The tint multiplies the image's colours.
void canvas_tinted(const Canvas *canvas, const Image *image, int x, int y, Color tint);
// The same for a letter. At a small scale that is not whole, its edges are blended, so that no
// stroke is lost or doubled.
void canvas_glyph(const Canvas *canvas, const Image *image, int x, int y, Color tint);
// Scales the image to fit in the rectangle.
void canvas_contain(const Canvas *canvas, const Image *image, Rect rect);
// Scales the image to cover the rectangle, and crops what is left over.
void canvas_cover(const Canvas *canvas, const Image *image, Rect rect);
