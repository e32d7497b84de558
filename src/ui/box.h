// Layout by boxes: a screen starts as one box, and pieces are cut off its sides until every part
// has its own. Nothing is kept, so a caller lays its screen out afresh for each frame.
#pragma once

#include "ui/vec.h"

typedef struct {
    float x, y, width, height;
} Box;

static inline bool box_contains(Box box, Vec at)
{
    return at.x >= box.x && at.x < box.x + box.width && at.y >= box.y && at.y < box.y + box.height;
}

static inline Vec box_centre(Box box)
{
    return (Vec){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_inset(Box box, float x, float y)
{
    return (Box){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

// It has no width or height if they do not meet.
static inline Box box_overlap(Box a, Box b)
{
    float left = fmaxf(a.x, b.x), top = fmaxf(a.y, b.y);
    return (Box){left, top, fmaxf(fminf(a.x + a.width, b.x + b.width) - left, 0),
                 fmaxf(fminf(a.y + a.height, b.y + b.height) - top, 0)};
}

// Each takes a piece off one side of a box, and returns the piece.
Box box_cut_top(Box *box, float height);
Box box_cut_bottom(Box *box, float height);
Box box_cut_left(Box *box, float width);
Box box_cut_right(Box *box, float width);

// Fills `parts` with `count` boxes of equal width, side by side, with a gap between them.
void box_split_across(Box box, float gap, Box *parts, int count);
