// Stretches a coarse picture over a larger frame, in hard-edged blocks.
#pragma once

#include "raycastle.h"

// `to` is at least as wide and as high as `from`. `workers` may be NULL for one thread.
void frame_enlarge(RcFrame from, RcFrame to, const RcWorkers *workers);
