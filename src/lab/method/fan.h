// All the rays of one picture. The map, the picture, the graph and the inspector show this one fan.
#pragma once

#include "lab/method/impact.h"
#include "lab/method/lens.h"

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
    int dda_steps, march_steps; // of all rays; unless they do march, as if they missed nothing
    int misses;
} Fan;

Fan fan_cast(const Scene *scene, Lens lens, FanRay *rays);
