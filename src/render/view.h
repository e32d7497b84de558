// A camera fitted to a frame: the projection that every part of the renderer shares.
//
// Whatever the camera holds, a view's numbers are finite and within bounds that keep the
// arithmetic on them safe. A view borrows its scene and its frame.
#pragma once

#include <math.h>

#include "raycastle.h"
#include "render/scene.h"

#define PI 3.14159265358979323846
#define NEAREST (1.0F / 1024) // nothing is drawn as if it were nearer than this
#define FARTHEST 4096.0F

typedef struct {
    float x, y;
} Point;

typedef struct {
    const Scene *scene;
    RcFrame frame;
    Point eye, forward, right;
    float eye_z;
    float focal_x, focal_y;
    float horizon; // in rows from the top
    float sprite_near;
    int rays;
} View;

View view_new(const Scene *scene, const Camera *camera, RcFrame frame);

// The direction in which a column looks, scaled to advance one tile in depth.
Point view_ray(const View *view, int column);

// NaN gives `low`.
static inline float clamp_float(float value, float low, float high)
{
    return value > low ? (value < high ? value : high) : low;
}

// The first of `count` pixels whose middle lies at or beyond `edge`; `count` if none does.
static inline int first_pixel(float edge, int count)
{
    return (int)ceilf(clamp_float(edge - 0.5F, 0, (float)count));
}
