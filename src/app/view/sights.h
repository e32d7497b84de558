// Marks round the middle of the view: the crosshair, and the sign of where damage came from.
#pragma once

#include "app/view/view.h"

// The weapon's own, or else a plain one.
void sights_draw_crosshair(const World *world, const Layout *layout);
// While the player aims through one. It takes the view's height, with black at the sides.
void sights_draw_scope(const World *world, const Layout *layout);
void sights_draw_hurt(const World *world, const Camera *camera, const Layout *layout);
