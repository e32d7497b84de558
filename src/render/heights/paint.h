// What colour each row of a piece is, and the plain painter of maps with heights that defines what
// is right.
#pragma once

#include "render/heights/trace.h"
#include "render/patch.h"
#include "render/slice.h"

// A picture is taken a hair taller than it is, so that its first row never shows at its foot.
#define STRETCH (1 - 1.0F / 32768)

// One column of an upright's picture, whose ramp starts again at the end of the image.
Slice upright_slice(const View *view, int x, const Upright *upright, Hit hit);
Color upright_texel(const Slice *slice, int y);

// Both are false when memory ran out. `patches` are farthest first.
bool heights_draw(const View *view, const Patches *patches);
bool heights_draw_depth(const View *view, RcDepthFrame frame);
