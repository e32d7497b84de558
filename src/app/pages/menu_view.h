// Draws a menu, and offers its rows to the pointer: on its canvas as the maker laid it out, or
// fitted to a small window or a finger. These are the menu page's functions of the same names.
#pragma once

#include "app/shell/page.h"

void menu_draw(App *app, Page *page, const Canvas *canvas);
bool menu_needs_fitting(App *app, const Stencil *stencil, const Canvas *canvas);
void menu_draw_fitted(App *app, const Stencil *stencil, const Buttons *buttons);
// Whether its cursor looks different now than a tic ago.
bool menu_cursor_blinks(const Page *page);
