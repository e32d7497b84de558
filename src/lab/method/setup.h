// What the learner has chosen: the value of every slider and switch.
#pragma once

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
    int corrects, shades_sides, shades_distance, shows_sprites, tests_depth; // 0 or 1
} Setup;

#define USUAL_SETUP                                                                                \
    ((Setup){66, RAY_A_COLUMN, 20, 0.02F, METHOD_DDA, SPACING_PLANE, FALLOFF_INVERSE,              \
             LOOK_TEXTURES, 1, 1, 1, 1, 1})
