#include "lab/method/dda.h"

#include "lab/method/shapes.h"

// How far the ray goes before this coordinate is next a whole number.
static float to_first_line(float from, float direction)
{
    float gap = direction > 0 ? floorf(from) + 1 - from : from - floorf(from);
    return direction == 0 ? INFINITY : gap / fabsf(direction);
}

Dda dda_start(Vec from, Vec direction)
{
    Dda dda = {from, direction, floor_int(from.x), floor_int(from.y)};
    dda.next = (Vec){to_first_line(from.x, direction.x), to_first_line(from.y, direction.y)};
    dda.stride = (Vec){1 / fabsf(direction.x), 1 / fabsf(direction.y)};
    dda.side = side_entered(direction, dda.next.x < dda.next.y);
    return dda;
}

// The whole trick: of the two lines ahead, cross the one that is nearer.
void dda_step(Dda *dda)
{
    bool column_first = dda->next.x < dda->next.y;
    if (column_first) {
        dda->x += dda->direction.x > 0 ? 1 : -1;
        dda->distance = dda->next.x;
        dda->next.x += dda->stride.x;
    } else {
        dda->y += dda->direction.y > 0 ? 1 : -1;
        dda->distance = dda->next.y;
        dda->next.y += dda->stride.y;
    }
    dda->side = side_entered(dda->direction, column_first);
}

Impact dda_cast(const Scene *scene, Vec from, Vec direction, float range)
{
    Impact impact;
    int steps = 0;
    for (Dda dda = dda_start(from, direction);; dda_step(&dda), steps++) {
        impact = shapes_meet(scene, &dda);
        if (impact.found || fminf(dda.next.x, dda.next.y) > range)
            break;
    }
    if (!impact.found || impact.distance > range)
        impact = (Impact){.distance = range};
    impact.steps = steps;
    impact.at = vec_along(from, direction, impact.distance);
    return impact;
}
