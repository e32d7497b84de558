// Draws a scene into the caller's frame. A Renderer owns only its scratch memory, which grows to
// suit the largest frame and is then reused.
#pragma once

#include "raycastle.h"
#include "render/scene.h"

typedef struct Renderer Renderer;

// The kernels that this processor can run, fastest first and "reference" last; NULL past the end.
const char *render_kernel_name(int index);

// `kernel` may be NULL for the fastest, and `workers` for one thread. The workers must outlive the
// renderer. NULL for a kernel that is not there, or when memory ran out.
Renderer *renderer_new(const char *kernel, const RcWorkers *workers);
void renderer_free(Renderer *renderer);

// Fills every pixel of the frame. False when memory ran out. It is quickest when each row starts
// at a multiple of 64 bytes.
bool render_scene(Renderer *renderer, const Scene *scene, const Camera *camera, RcFrame frame);

// How far ahead the first wall without holes was in each column of the last frame drawn, if
// that was of a flat map.
const float *render_depths(const Renderer *renderer);

// Moves every pixel of the frame towards a colour, by `amount` from 0 to 1.
void render_tint(Renderer *renderer, RcFrame frame, Color color, float amount);
