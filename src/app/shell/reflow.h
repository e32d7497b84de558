// A screen laid out afresh, for a window in which its own canvas would be too small to read or to
// touch. Pictures and boxes that fill the canvas stay behind. The other widgets are put into the
// lines that they seem to form, and each line is fitted to the width at a readable size.
#pragma once

#include "app/shell/page.h"

// Whether some of its text would be too small on that canvas.
bool reflow_is_needed(const Stencil *stencil, const Canvas *canvas);

// The last picture that fills the canvas, or NULL.
const Image *reflow_backdrop(const Stencil *stencil);
// `picture` is the part of the frame for the backdrop.
void reflow_draw_behind(const Stencil *stencil, Box picture);
// Lays the lines out from the top of the box, which does not clip them, and returns their height.
float reflow_lines(App *app, const Stencil *stencil, Box box, bool draws);
// The whole of a screen that is no menu, scrolling if it must. The box leaves room for buttons.
void reflow_draw_screen(App *app, const Stencil *stencil, Box box);
