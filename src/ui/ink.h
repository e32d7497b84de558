// Smooth shapes at any size. Places and sizes are in points, each `scale` pixels wide, and colours
// blend by their alpha. An Ink borrows its frame and its letters.
#pragma once

#include "raycastle.h"
#include "ui/box.h"
#include "ui/color.h"

enum { MOST_CORNERS = 160 };

typedef struct {
    RcFrame frame;
    Rect clip; // in pixels, within the frame
    float scale;
    struct Letters *letters;
    const struct Fallback *fallback; // for the letters that the typeface lacks; may be NULL
} Ink;

// A box's edges always fall between pixels.
Rect ink_pixels(const Ink *ink, Box box);
// An ink that draws only inside the box.
Ink ink_within(const Ink *ink, Box box);

void ink_fill(const Ink *ink, Box box, Color color);
// All that may be drawn on, but for the holes.
void ink_fill_around(const Ink *ink, const Box *holes, int count, Color color);
void ink_rounded(const Ink *ink, Box box, float radius, Color color);
void ink_outline(const Ink *ink, Box box, float radius, float width, Color color);
// Paints over the corners of what is in the box, so that it looks rounded.
void ink_round_off(const Ink *ink, Box box, float radius, Color background);
void ink_disc(const Ink *ink, Vec centre, float radius, Color color);
void ink_ring(const Ink *ink, Vec centre, float radius, float width, Color color);
void ink_line(const Ink *ink, Vec from, Vec to, float width, Color color);
void ink_dashes(const Ink *ink, Vec from, Vec to, float width, Color color);
// One pixel wide, and quick enough to draw by the thousand.
void ink_hairline(const Ink *ink, Vec from, Vec to, Color color);
// Stretched to the box, and smoothed.
void ink_image(const Ink *ink, Box box, const Image *image);
// Its outline makes its edge smooth; 0 for none.
void ink_polygon(const Ink *ink, const Vec *corners, int count, Color fill, Color outline);

// How far a point is from a line between two others.
float distance_to_line(Vec at, Vec from, Vec to);
