// The geometry of seeing: which way each ray goes, and how large a thing at a distance looks.
//
// Three of the lab's switches are here. Each chooses between a formula and a tempting mistake.
#pragma once

#include "lab/method/setup.h"
#include "ui/vec.h"

typedef struct {
    Setup setup;
    Vec eye;
    float heading;     // in degrees
    int width, height; // of the picture, in pixels
    int rays;
    float focal; // how many pixels tall a wall is at a distance of one tile
} Lens;

Lens lens_make(Setup setup, Vec eye, float heading, int width, int height);

// Each ray has a strip of the picture, from its first column up to that of the next ray.
int lens_first_column(const Lens *lens, int ray);
int lens_ray_of_column(const Lens *lens, int column);

// Degrees to the right of straight ahead.
float lens_ray_angle(const Lens *lens, int ray);
// The reverse: where in the picture, in pixels, something at that angle is seen.
float lens_column_of_angle(const Lens *lens, float angle);

// The distance that decides how large a thing is drawn, from the length of a ray to it.
float lens_depth(const Lens *lens, float distance, float angle);
// In pixels.
float lens_wall_height(const Lens *lens, float depth);
