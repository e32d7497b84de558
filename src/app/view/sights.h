// Marks round the middle of the view: the crosshair, and the sign of where damage came from.
#pragma once

#include "app/view/view.h"

void sights_draw_crosshair(const Layout *layout);
void sights_draw_hurt(const World *world, const Camera *camera, const Layout *layout);
