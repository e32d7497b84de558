// What a ray meets inside one cell. A block fills its cell and stops the ray as it comes in; a
// door, a column or a moving push wall takes a little geometry.
#pragma once

#include "lab/method/dda.h"

Impact shapes_meet(const Scene *scene, const Dda *dda);
