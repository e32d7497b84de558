// Draws the boxes, pictures, texts, numbers and bars that screens and the HUD are made of.
#pragma once

#include "ui/text.h"
#include "world/world.h"

typedef struct {
    const World *world; // whose counters they show; may be NULL
    Pen pen;            // for those that have no font or colour of their own
    const char *title;
    int time;       // tics since they appeared
    float progress; // for a bar with no counter
} WidgetScope;

Pen widget_pen(const Widget *widget, const WidgetScope *scope);
bool widget_is_shown(const Widget *widget, const WidgetScope *scope);
// Whether it looks different at this time than a tic before, whatever the counters do.
bool widget_changes(const Widget *widget, int time);
// Columns and page numbers are left to the screens that have them.
void widget_draw(const Canvas *canvas, const Widget *widget, const WidgetScope *scope);
// A number widget, with another value than its counter's.
void widget_draw_number(const Canvas *canvas, const Widget *widget, const WidgetScope *scope,
                        int value);
