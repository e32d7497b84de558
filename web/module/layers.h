// A frame whose 3D view is coarse goes to the page in layers: the small view, which the browser
// stretches, and over it the tiles of the frame in which anything else was drawn. Only those that
// have changed are sent, so a sharp HUD costs little. web/page/layers.js is the other side.
#pragma once

#include "app/view/view.h"

// Call it if anything else may have drawn in the frame.
void layers_forget(void);
// For the view that is about to draw in the frame.
Underlay *layers_begin(RcFrame frame);
// Returns the lowest layer in the canvas's order, which is all of the frame if the view left no
// picture apart. The page must then take all of the tiles.
const RcFrame *layers_finish(void);
