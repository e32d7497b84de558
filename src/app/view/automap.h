// The map from above, as far as it has been seen. North is up. A secret wall looks like any other.
#pragma once

#include "app/view/view.h"

typedef enum { MAP_HIDDEN, MAP_CORNER, MAP_FULL, MAP_MODES } MapMode;

// Over the view, with the player where the camera is.
void automap_draw(Renderer *renderer, const World *world, const Camera *camera,
                  const HudLayout *layout, MapMode mode);
