#include "lab/method/fan.h"

#include "lab/method/dda.h"
#include "lab/method/march.h"

// DDA is run even for a marching ray, since it knows what the march should have found.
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
        fan->march_steps += (int)ceilf(exact.distance / setup->step);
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
