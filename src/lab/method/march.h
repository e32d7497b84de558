// Marching, the simplest way to cast a ray: take a small step, look, and repeat.
//
// It overshoots a wall by up to a step, and can stride over a corner without ever standing in it.
#pragma once

#include "lab/method/impact.h"

// The direction is one tile long.
Impact march_cast(const Scene *scene, Vec from, Vec direction, float range, float step);
