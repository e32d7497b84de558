// The HUD: how it shares a frame with the 3D view, and the drawing of its widgets.
//
// A layout is worked out afresh for each frame. It borrows the frame and the game.
#pragma once

#include "app/input/hints.h"
#include "ui/display.h"
#include "ui/text.h"
#include "world/world.h"

typedef struct {
    Display display; // with no density, the HUD is never enlarged to be read
    float size;      // at 1 it is as large as fits, and at 0 there is none
    bool is_minimal; // if the game has such a HUD
    Hints hints;     // for the keys that its texts name; may be zeroed
} HudStyle;

typedef struct {
    Canvas canvas; // the whole frame, at the HUD's scale; each widget's anchor gives it its place
    Rect area;     // of the frame, which the widgets keep within
    RcFrame view;  // the frame, down to the status bar if there is one
    Widgets widgets;
    bool has_bar;
    float density;
    Hints hints;
} HudLayout;

static inline bool has_minimal_hud(const Game *game)
{
    return game->hud.minimal.widgets.count > 0;
}

HudLayout hud_layout(const Game *game, RcFrame frame, float pixel_height, HudStyle style);
// As the game has it, in all of the frame.
HudLayout hud_layout_plain(const Game *game, RcFrame frame, float pixel_height);
// The part of the view that is in the HUD's area.
Rect hud_open_view(const HudLayout *layout);
// That part as a canvas, at a scale at which the HUD's font can be read.
Canvas hud_print_canvas(const Game *game, const HudLayout *layout);
// The first row of the frame below the widgets that are in its upper right corner.
int hud_upper_right_end(const Game *game, const HudLayout *layout);

void hud_draw(const World *world, const HudLayout *layout);
