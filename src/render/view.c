#include "render/view.h"

#define MAX_FOCAL 1e6F

View view_new(const Scene *scene, const Camera *camera, RcFrame frame)
{
    double angle = isfinite(camera->angle) ? fmod(camera->angle, 360) * PI / 180 : 0;
    double pitch = clamp_float(camera->pitch, -89, 89) * PI / 180;
    float focal_y = clamp_float(camera->focal_y, 0.01F, MAX_FOCAL);
    return (View){
        .scene = scene,
        .frame = frame,
        .eye = {clamp_float(camera->x, -FARTHEST, FARTHEST),
                clamp_float(camera->y, -FARTHEST, FARTHEST)},
        .forward = {(float)cos(angle), (float)-sin(angle)},
        .right = {(float)sin(angle), (float)cos(angle)},
        .eye_z = clamp_float(camera->z, NEAREST, 1 - NEAREST),
        .focal_x = clamp_float(camera->focal_x, 0.01F, MAX_FOCAL),
        .focal_y = focal_y,
        .horizon = (float)(frame.height / 2.0 + focal_y * tan(pitch)),
        .sprite_near = clamp_float(camera->sprite_near, NEAREST, FARTHEST),
        .rays = camera->rays > 0 ? min_int(camera->rays, frame.width) : frame.width,
    };
}

Point view_ray(const View *view, int column)
{
    float width = (float)view->frame.width;
    int ray = (int)((int64_t)column * view->rays / view->frame.width);
    float middle = ((float)ray + 0.5F) * (width / (float)view->rays);
    float across = (middle - width / 2) / view->focal_x;
    return (Point){view->forward.x + view->right.x * across,
                   view->forward.y + view->right.y * across};
}
