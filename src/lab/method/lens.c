#include "lab/method/lens.h"

#define NEAREST 0.01F // nothing is drawn larger than it would be at this depth

// The camera plane is a window one tile in front of the eye. This is half its width.
static float half_plane(float fov)
{
    return tanf(fov / 2 * RADIANS_PER_DEGREE);
}

Lens lens_make(Setup setup, Vec eye, float heading, int width, int height)
{
    return (Lens){setup,
                  eye,
                  heading,
                  width,
                  height,
                  .rays = clamp_int((int)setup.rays, 1, width),
                  .focal = (float)width / 2 / half_plane(setup.fov)};
}

int lens_first_column(const Lens *lens, int ray)
{
    return (ray * lens->width + lens->rays - 1) / lens->rays;
}

int lens_ray_of_column(const Lens *lens, int column)
{
    return clamp_int(column, 0, lens->width - 1) * lens->rays / lens->width;
}

// A screen is flat, so its columns are equally far apart on the camera plane. Equal angles would
// suit a screen curved round the eye; on a flat one they bend straight walls.
float lens_ray_angle(const Lens *lens, int ray)
{
    float across = (float)(2 * ray + 1) / (float)lens->rays - 1; // -1 at the left, 1 at the right
    if (lens->setup.spacing == SPACING_ANGLES)
        return across * lens->setup.fov / 2;
    return atanf(across * half_plane(lens->setup.fov)) / RADIANS_PER_DEGREE;
}

float lens_column_of_angle(const Lens *lens, float angle)
{
    float across = lens->setup.spacing == SPACING_ANGLES
                       ? angle / (lens->setup.fov / 2)
                       : tanf(angle * RADIANS_PER_DEGREE) / half_plane(lens->setup.fov);
    return (across + 1) / 2 * (float)lens->width;
}

// A slanting ray goes further to the same flat wall, which would make the wall bulge as through a
// fisheye lens. The cosine keeps only the part of the distance that is straight ahead.
float lens_depth(const Lens *lens, float distance, float angle)
{
    return lens->setup.corrects ? distance * cosf(angle * RADIANS_PER_DEGREE) : distance;
}

// Twice as far looks half as tall. Taking off the same height for every tile does not do that.
float lens_wall_height(const Lens *lens, float depth)
{
    if (lens->setup.falloff == FALLOFF_LINEAR)
        return (float)lens->height * fmaxf(1 - depth / lens->setup.range, 0);
    return lens->focal / fmaxf(depth, NEAREST);
}
