// The engine's own buttons, which show what can be done on a screen and which key does it. Clicking
// one is the same as pressing that key.
#pragma once

#include "app/shell/page.h"

// They take their look from the game's lists.
typedef struct {
    const Font *font;
    Color color, selected_color, selected_background, paper;
} Look;

Look look_of(const Game *game);

float button_height(const App *app, const Sheet *sheet);
void button_draw(App *app, const Sheet *sheet, Box box, Button button, bool is_selected);

Buttons buttons_of(App *app, Page *page);
// Along the bottom of the box: a way back at the left, and the rest at the right.
void buttons_draw(App *app, const Sheet *sheet, Box box, const Buttons *buttons);
// The same at the bottom of the sheet; or at its top, if they would hide what the screen says.
void buttons_draw_over(App *app, const Sheet *sheet, const Canvas *canvas, const WidgetScope *scope,
                       const Buttons *buttons);
