// A camera fitted to a frame: the projection that every part of the renderer shares.
//
// Whatever the camera holds, a view's numbers are finite and within bounds that keep the
// arithmetic on them safe. A view borrows its scene and its frame.
#pragma once

#include <math.h>

#include "raycastle.h"
#include "render/scene.h"

#define TURN 6.283185307179586 // in radians
#define NEAREST (1.0F / 1024)  // nothing is drawn as if it were nearer than this
#define FARTHEST 4096.0F
// A surface that is seen at a slant may have this many texels to a pixel in the direction in which
// it recedes. Fewer would blur it too much in the other.
#define MOST_SKIPPED 2.5F

typedef struct {
    float x, y;
} FloatPoint;

typedef struct {
    const Scene *scene;
    RcFrame frame;
    FloatPoint eye, forward, right;
    float eye_z;
    float highest; // nothing of the map is above it
    float heading; // in turns clockwise from east, and at least one
    float focal_x, focal_y;
    float horizon; // in rows from the top
    float sprite_near;
    int rays;
    bool smooths;
    Image sky;    // the scene's, or else the colour of its fog
    float spread; // from one ray to the next, in tiles at a depth of one
} View;

View view_new(const Scene *scene, const Camera *camera, RcFrame frame);

// Which of the view's rays a column shows.
static inline int view_ray_number(const View *view, int column)
{
    int width = view->frame.width;
    return view->rays == width ? column : (int)((int64_t)column * view->rays / width);
}

// How far to the right a column looks, at a depth of one tile.
static inline float view_across(const View *view, int column)
{
    return (float)(2 * view_ray_number(view, column) + 1 - view->rays) * view->spread / 2;
}

// The direction in which a column looks, scaled to advance one tile in depth.
static inline FloatPoint view_ray(const View *view, int column)
{
    float across = view_across(view, column);
    return (FloatPoint){view->forward.x + view->right.x * across,
                        view->forward.y + view->right.y * across};
}

// Of two that are numbers. The library's fminf is a call.
static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float dot(FloatPoint a, FloatPoint b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float cross(FloatPoint a, FloatPoint b)
{
    return a.x * b.y - a.y * b.x;
}

// The first of `count` pixels whose middle lies beyond `edge`; `count` if none does.
static inline int first_pixel(float edge, int count)
{
    return (int)clamp_float(edge + 0.5F, 0, (float)count);
}
