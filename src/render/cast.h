// Follows a ray through the grid to the wall that it meets.
#pragma once

#include "render/view.h"

typedef struct {
    const Image *image;
    float depth;
    float u; // across the image, from 0 to 1
    Side side;
} Hit;

Hit cast_ray(const View *view, Point ray);
