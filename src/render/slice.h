// One column of an image as one column of the frame shows it: a piece of a wall, or of a sprite.
#pragma once

#include "render/cast.h"
#include "render/ramp.h"
#include "render/sample.h"

// A wall takes the light from this far out, where the other side of a door has no part in it.
#define OFF_THE_WALL (0.5F / LIGHT_SAMPLES)

typedef struct {
    const Image *image;
    int column;
    Ramp rows;
    Shade shade;
    float depth;
} Slice;

static inline int image_column(const Image *image, float u)
{
    return (int)clamp_float(u * (float)image->width, 0, (float)(image->width - 1));
}

static inline Color slice_texel(const Slice *slice, int y)
{
    return image_pixel(slice->image, slice->column,
                       ramp_texel(slice->rows, y, slice->image->height));
}

// The largest copy of a wall's picture that a column can show without shimmering. The slant of
// a see-through wall does not count, or its rails would fall to pieces.
static inline const Image *wall_detail(const View *view, const Image *image, bool is_see_through,
                                       FloatPoint ray, Hit hit)
{
    float across =
        is_see_through ? INFINITY : fabsf(dot(ray, hit.normal)) * (view->focal_x * MOST_SKIPPED);
    while (view->smooths && image->smaller &&
           (hit.depth * (float)image->width > across ||
            hit.depth * (float)image->height > view->focal_y))
        image = image->smaller;
    return image;
}

static inline Gain wall_light(const View *view, FloatPoint ray, Hit hit, int layer, float dim)
{
    Gain light =
        light_at(view->scene, layer,
                 (FloatPoint){view->eye.x + ray.x * hit.depth + hit.normal.x * OFF_THE_WALL,
                              view->eye.y + ray.y * hit.depth + hit.normal.y * OFF_THE_WALL});
    return gain_dim(
        light, share_of(dim - dim * (1 - view->scene->side_light) * hit.normal.x * hit.normal.x));
}

static inline Slice wall_slice(const View *view, const Face *face, FloatPoint ray)
{
    Hit hit = face_hit(face, ray);
    const Image *image = wall_detail(view, face->image, face->is_see_through, ray, hit);
    float height = view->focal_y / hit.depth, top = view->horizon - (1 - view->eye_z) * height;
    Gain light = face->glows ? FULL_LIGHT : wall_light(view, ray, hit, 0, 1);
    return (Slice){
        .image = image,
        .column = image_column(image, hit.u),
        .rows = ramp_new(top, height, image->height, view->frame.height),
        .shade = shade_fogged(view->scene, light, hit.depth),
        .depth = hit.depth,
    };
}
