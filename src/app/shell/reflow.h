// A screen laid out afresh, for a window in which its own canvas would be too small to read or to
// touch. Pictures and boxes that fill the canvas stay behind. The other widgets are put into the
// lines that they seem to form, and each line is fitted to the width at a readable size.
#pragma once

#include "app/shell/page.h"

// Whether that font, or that of any widget, would be too small on the canvas.
bool reflow_is_small(const Stencil *stencil, const Font *font, const Canvas *canvas);
bool reflow_is_needed(const Stencil *stencil, const Canvas *canvas);

// The last picture that fills the canvas, or NULL.
const Image *reflow_backdrop(const Stencil *stencil);
// `picture` is the part of the frame for the backdrop.
void reflow_draw_behind(const Stencil *stencil, Box picture);
// Cuts room for the lines from the top of the box, but no more than `most`, and draws them there.
void reflow_draw_heading(App *app, const Stencil *stencil, Box *box, float most);
// The whole of a screen that is no menu, scrolling if it must. The box leaves room for buttons.
void reflow_draw_screen(App *app, const Stencil *stencil, Box box);
