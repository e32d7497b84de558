// What a script does to the picture: a cut scene's camera and bars, and fades and shakes.
#pragma once

#include "app/view/stage.h"

// Puts the camera where the cut scene has it, if that has moved it, and shakes it.
void cinema_move_camera(const World *world, const Viewpoint *viewpoint, Camera *camera);
// The height of each of the bars above and below a cut scene.
int cinema_bar_height(RcFrame view);
// Draws those bars, and the fade.
void cinema_draw(RcView *painter, const World *world, float lag, RcFrame view);
