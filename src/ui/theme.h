// The colours and measures that all tools share.
#pragma once

#include "ui/letters.h"

#define BACKGROUND 0xff0d1017U
#define CARD 0xff181d28U
#define WELL 0xff10141cU   // a part that is sunk into a card
#define RAISED 0xff2a3242U // a part that stands out of a card
#define HOVERED 0xff384359U
#define GLASS 0xd8141923U // a part that floats over a view
#define BRIGHT 0xffeef2f8U
#define MUTED 0xff9ba7bbU
#define FAINT 0xff717e95U
#define ACCENT 0xff62b0ffU
#define SUCCESS 0xff63dda0U
#define AMBER 0xffffc861U
#define PINK 0xffff93c2U
#define TEAL 0xff5fe3d6U
#define MISTAKE 0xffff6459U

#define CORNER 7.0F      // the radius of a card's corners
#define CARD_TITLE 28.0F // the height of a card's title

// In a text, these change its colour.
#define IN_PLAIN "\1"
#define IN_BRIGHT "\2"
#define IN_AMBER "\3"
#define IN_PINK "\4"
#define IN_TEAL "\5"
#define IN_MISTAKE "\6"
#define IN_ACCENT "\7"

static inline Style style_of(Color color, Type type, Justify justify)
{
    static const Color tints[TINTS] = {0, 0, BRIGHT, AMBER, PINK, TEAL, MISTAKE, ACCENT};
    return (Style){color, type, justify, tints};
}
