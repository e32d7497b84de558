// The line from the rod in hand to its float, drawn over the view.
#pragma once

#include "app/view/stage.h"
#include "ui/canvas.h"

// The stage has been set for the view, and drawn.
void tether_draw(const Stage *stage, const World *world, float lag, RcFrame view);
