// The plain renderer, which works out every pixel by itself. It defines the picture: the vector
// kernels are tested against it.
#pragma once

#include "render/patch.h"

// Writes the depth of the solid wall in each column.
void reference_measure(const View *view, float *depths);
void reference_draw(const View *view, const Patches *patches);
void reference_tint(RcFrame frame, Shade shade);
