// Draws how far ahead each pixel of a scene is, with the renderer's own geometry. It keeps nothing.
#pragma once

#include "raycastle.h"
#include "render/scene.h"

// The view is the frame's first `view_height` rows, and the rest become 0. False when memory ran
// out.
bool depth_draw(const Scene *scene, const Camera *camera, RcDepthFrame frame, int view_height);
