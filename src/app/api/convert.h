// Between the engine's fixed point and the public interface's floating point. Any double will do,
// even one that is not a number.
#pragma once

#include <math.h>

#include "world/world.h"

static inline double from_fixed(Fixed value)
{
    return (double)value / FIXED_ONE;
}

static inline Fixed to_fixed(double value)
{
    return (Fixed)floor(fmin(fmax(value, -4096), 4096) * FIXED_ONE + 0.5);
}

static inline Point to_point(double x, double y)
{
    return (Point){to_fixed(x), to_fixed(y)};
}

static inline Position to_position(double x, double y, double z)
{
    return (Position){to_point(x, y), clamp_int(to_fixed(z), BEDROCK / 2, OPEN_SKY / 2)};
}

static inline Angle to_angle(double degrees)
{
    return angle_wrap(to_fixed(fmod(degrees, 360)));
}

// Zeroed for NULL.
static inline RcActor describe_actor(const Actor *actor)
{
    if (!actor)
        return (RcActor){0};
    const Pose *pose = &actor->pose;
    return (RcActor){actor->member.uid,       actor->def->id.name,     actor->state->id.name,
                     from_fixed(pose->at.x),  from_fixed(pose->at.y),  from_fixed(pose->z),
                     from_fixed(pose->angle), from_fixed(pose->pitch), actor->health};
}
