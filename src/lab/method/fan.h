// Aiming and casting all the rays of a picture, as the learner's sliders and switches say.
#pragma once

#include "lab/method/cast.h"
#include "ui/vec.h"

// ---- The setup ----------------------------------------------------------------------------------
// What the learner has chosen: the value of every slider and switch.

enum { METHOD_MARCH, METHOD_DDA };
enum { SPACING_ANGLES, SPACING_PLANE };
enum { FALLOFF_LINEAR, FALLOFF_INVERSE };
enum { LOOK_FLAT, LOOK_STRIPES, LOOK_TEXTURES };

enum { RAY_A_COLUMN = 16384 }; // more rays than any picture has columns

typedef struct {
    float fov;         // in degrees, across the picture
    float rays;        // a whole number
    float range, step; // in tiles: how far a ray goes, and how far at a time if it marches
    int method, spacing, falloff, look;
    int corrects, shades_sides, shades_distance, shows_sprites, tests_depth,
        shows_heights; // 0 or 1
} Setup;

#define USUAL_SETUP                                                                                \
    ((Setup){66, RAY_A_COLUMN, 20, 0.02F, METHOD_DDA, SPACING_PLANE, FALLOFF_INVERSE,              \
             LOOK_TEXTURES, 1, 1, 1, 1, 1})

// With heights the picture is the engine's, which makes none of the mistakes.
static inline Setup setup_in_force(Setup setup)
{
    if (!setup.shows_heights)
        return setup;
    return (Setup){setup.fov,
                   setup.rays,
                   setup.range,
                   setup.step,
                   METHOD_DDA,
                   SPACING_PLANE,
                   FALLOFF_INVERSE,
                   LOOK_TEXTURES,
                   1,
                   1,
                   1,
                   setup.shows_sprites,
                   1,
                   1};
}

// ---- The lens -----------------------------------------------------------------------------------
// The geometry of seeing: which way each ray goes, and how large a thing at a distance looks.
//
// Three of the lab's switches are here. Each chooses between a formula and a tempting mistake.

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

// ---- The fan ------------------------------------------------------------------------------------
// All the rays of one picture. The map, the picture, the graph and the inspector show this one fan.

typedef struct {
    float angle; // degrees to the right of straight ahead
    Vec direction;
    Impact impact;
    float depth;     // these depths, ray by ray, are the depth buffer
    float height;    // of its wall, in pixels
    bool has_missed; // it has marched past something,
    Vec missed;      // here
} FanRay;

typedef struct {
    const Scene *scene;
    Lens lens;
    FanRay *rays;               // the caller's, with room for lens.rays
    int dda_steps, march_steps; // of all rays, whichever method is chosen
    int misses;
} Fan;

Fan fan_cast(const Scene *scene, Lens lens, FanRay *rays);
