// The engine's own print, which is laid out in the frame's pixels and not on a game's canvas, so
// that it can be read in a window of any size. A sheet borrows its frame.
#pragma once

#include "ui/box.h"
#include "ui/display.h"
#include "ui/text.h"

typedef struct {
    RcFrame frame;
    Box clip;       // nothing is drawn outside it
    Box room;       // the display's clear part, less a margin
    float point;    // in pixels; print grows with a large window, and so does this
    float finger;   // the least height of a target for one
    float readable; // the least height of a line that a player can be asked to read
} Sheet;

Sheet sheet_on(RcFrame frame, Display display);
Sheet sheet_within(const Sheet *sheet, Box box);

// How much a font is enlarged, or with NULL a picture.
float sheet_scale(const Sheet *sheet, const Font *font);
// A canvas with its origin at the corner.
Canvas sheet_canvas(const Sheet *sheet, float scale, Vec corner);
// Where a rectangle of an unclipped canvas is in the frame.
Box canvas_box(const Canvas *canvas, Rect rect);

void sheet_fill(const Sheet *sheet, Box box, Color color);
void sheet_outline(const Sheet *sheet, Box box, Color color);
// The image keeps its shape: it fits in the box, or covers it.
void sheet_contain(const Sheet *sheet, Box box, const Image *image);
void sheet_cover(const Sheet *sheet, Box box, const Image *image);

// What a text takes, given the most that a line may.
Vec sheet_measure(const Sheet *sheet, const Font *font, const char *text, float width);
// Wraps it in the box, half way up. Lines for which there is no room are left out.
void sheet_write(const Sheet *sheet, Box box, Pen pen, const char *text);
