#include "render/view.h"

#define MIN_FOCAL 0.01F
#define MAX_FOCAL 1e6F
#define MAX_EYE 512.0F

View view_new(const Scene *scene, const Camera *camera, RcFrame frame)
{
    double angle = isfinite(camera->angle) ? fmod(camera->angle, 360) * TURN / 360 : 0;
    double pitch = clamp_float(camera->pitch, -89, 89) * TURN / 360;
    float focal_x = clamp_float(camera->focal_x, MIN_FOCAL, MAX_FOCAL);
    float focal_y = clamp_float(camera->focal_y, MIN_FOCAL, MAX_FOCAL);
    int rays = camera->rays > 0 ? min_int(camera->rays, frame.width) : frame.width;
    return (View){
        .scene = scene,
        .frame = frame,
        .eye = {clamp_float(camera->x, -FARTHEST, FARTHEST),
                clamp_float(camera->y, -FARTHEST, FARTHEST)},
        .forward = {(float)cos(angle), (float)-sin(angle)},
        .right = {(float)sin(angle), (float)cos(angle)},
        .eye_z = scene->grid.heights ? clamp_float(camera->z, -MAX_EYE, MAX_EYE)
                                     : clamp_float(camera->z, NEAREST, 1 - NEAREST),
        .highest = fmaxf(fixed_to_float(scene->grid.highest), scene->beyond_z),
        .heading = (float)(2 - angle / TURN),
        .focal_x = focal_x,
        .focal_y = focal_y,
        .horizon = (float)(frame.height / 2.0 + focal_y * tan(pitch)),
        .sprite_near = clamp_float(camera->sprite_near, NEAREST, FARTHEST),
        .rays = rays,
        .smooths = camera->smooths,
        .sky = scene->sky ? *scene->sky : (Image){&scene->fog, 1, 1, 1},
        .spread = (float)frame.width / (float)rays / focal_x,
    };
}
