#include "lab/method/fan.h"

#include "lab/method/cast.h"

// ---- The lens -----------------------------------------------------------------------------------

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

// ---- The fan ------------------------------------------------------------------------------------

// DDA is run even for a marching ray, since it knows what the march should have found. And the
// end of a march is run even for DDA, so that the two counts of steps can be compared.
static FanRay cast_one(Fan *fan, int index)
{
    const Lens *lens = &fan->lens;
    const Setup *setup = &lens->setup;
    FanRay ray = {lens_ray_angle(lens, index)};
    ray.direction = vec_towards(lens->heading - ray.angle);
    Impact exact = ray.impact = dda_cast(fan->scene, lens->eye, ray.direction, setup->range);
    fan->dda_steps += exact.steps;
    if (setup->method == METHOD_MARCH) {
        ray.impact = march_cast(fan->scene, lens->eye, ray.direction, setup->range, setup->step);
        ray.has_missed = ray.impact.distance > exact.distance + setup->step * 1.01F;
        ray.missed = exact.at;
        fan->march_steps += ray.impact.steps;
        fan->misses += ray.has_missed;
    } else {
        int sure = max_int((int)(exact.distance / setup->step) - 1, 0);
        fan->march_steps +=
            march_on(fan->scene, lens->eye, ray.direction, setup->range, setup->step, sure).steps;
    }
    ray.depth = lens_depth(lens, ray.impact.distance, ray.angle);
    ray.height = ray.impact.found ? lens_wall_height(lens, ray.depth) : 0;
    return ray;
}

Fan fan_cast(const Scene *scene, Lens lens, FanRay *rays)
{
    Fan fan = {scene, lens, rays};
    for (int i = 0; i < lens.rays; i++)
        rays[i] = cast_one(&fan, i);
    return fan;
}
