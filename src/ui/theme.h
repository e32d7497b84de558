// The lab's colours. Each has one meaning, on the map, in the picture and in the numbers.
#pragma once

#include "ui/letters.h"

#define BACKGROUND 0xff0d1017U
#define CARD 0xff181d28U
#define WELL 0xff10141cU   // sunk into a card
#define RAISED 0xff2a3242U // standing out of one
#define HOVERED 0xff384359U
#define GLASS 0xd8141923U // over a view
#define BRIGHT 0xffeef2f8U
#define MUTED 0xff9ba7bbU
#define FAINT 0xff717e95U
#define ACCENT 0xff62b0ffU
#define SUCCESS 0xff63dda0U
#define RAYS 0xffffc861U
#define COLUMN_LINES 0xffff93c2U
#define ROW_LINES 0xff5fe3d6U
#define MISTAKE 0xffff6459U

#define CORNER 7.0F // the radius of a card's

// In a text, these change its colour.
#define IN_PLAIN "\1"
#define IN_BRIGHT "\2"
#define IN_RAYS "\3"
#define IN_COLUMNS "\4"
#define IN_ROWS "\5"
#define IN_MISTAKE "\6"
#define IN_ACCENT "\7"

static inline Style style_of(Color color, Type type, Justify justify)
{
    static const Color tints[TINTS] = {0,         0,       BRIGHT, RAYS, COLUMN_LINES,
                                       ROW_LINES, MISTAKE, ACCENT};
    return (Style){color, type, justify, tints};
}
