// Draws the boxes, pictures, texts, numbers and bars that screens and the HUD are made of.
#pragma once

#include "app/input/hints.h"
#include "ui/text.h"
#include "world/world.h"

typedef struct {
    const World *world; // whose counters they show; may be NULL
    Pen pen;            // for those that have no font or colour of their own
    const char *title;
    int time;           // tics since they appeared
    float progress;     // for a bar with no counter
    const Hints *hints; // may be NULL
    bool is_unanchored; // they keep to their places, however wide the window is
} WidgetScope;

Pen widget_pen(const Widget *widget, const WidgetScope *scope);
bool widget_is_shown(const Widget *widget, const WidgetScope *scope);
bool widget_has_words(const Widget *widget);
// Of a text or a heading, with the player's keys in it; or else NULL.
const char *widget_text(const Widget *widget, const WidgetScope *scope,
                        char buffer[HINTED_TEXT_SIZE]);
// The one that a picture shows now, or NULL.
const Image *widget_image(const Widget *widget, const WidgetScope *scope);
// What it covers now, were it not anchored. For a column of scores, one line of it.
Rect widget_bounds(const Widget *widget, const WidgetScope *scope);
// The colour of the topmost box under the middle of a rectangle, apart from any that is under the
// whole screen; or 0.
Color screen_paper(const ScreenDef *screen, Rect rect);
// Whether it looks different at this time than a tic before, whatever the counters do.
bool widget_changes(const Widget *widget, int time);
// Columns and page numbers are left to the screens that have them.
void widget_draw(const Canvas *canvas, const Widget *widget, const WidgetScope *scope);
// A number widget, with another value than its counter's.
void widget_draw_number(const Canvas *canvas, const Widget *widget, const WidgetScope *scope,
                        int value);
