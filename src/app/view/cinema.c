#include "app/view/cinema.h"

#include "app/view/view.h"
#include "ui/canvas.h"

#define SHAKE_DEGREES 1.2F

static float value_of(const World *world, Tween tween, float lag, bool is_eased)
{
    return fixed_to_float(
        tween_at(tween, world_moment(world->time) - (int64_t)(lag * (float)world->tics * FIXED_ONE),
                 is_eased));
}

void cinema_move_camera(const World *world, const Viewpoint *viewpoint, Camera *camera)
{
    const Cinema *cinema = &world->story.cinema;
    float *parts[CAMERA_PARTS] = {&camera->x, &camera->y, &camera->z, &camera->angle,
                                  &camera->pitch};
    for (int i = 0; i < CAMERA_PARTS && cinema->has_camera; i++)
        *parts[i] = value_of(world, cinema->camera[i], viewpoint->lag, true);
    float shake = viewpoint->still
                      ? 0
                      : value_of(world, cinema->shake, viewpoint->lag, false) * SHAKE_DEGREES;
    float time = (float)(world->time % 4096) - viewpoint->lag;
    if (shake > 0) {
        camera->angle += shake * (sinf(time * 0.9F) + sinf(time * 1.43F)) / 2;
        camera->pitch += shake * (sinf(time * 1.1F) + sinf(time * 0.67F)) / 2;
    }
    if (cinema->has_camera) {
        camera->x = clamp_float(camera->x, 0.01F, (float)world->grid.width - 0.01F);
        camera->y = clamp_float(camera->y, 0.01F, (float)world->grid.height - 0.01F);
        camera->z = world->grid.heights ? camera->z : clamp_float(camera->z, 0.03F, 0.97F);
        camera->pitch = clamp_float(camera->pitch, -60, 60);
    }
}

int cinema_bar_height(RcFrame view)
{
    return view.height / 10;
}

// Skipping takes a step for each wait that is left, which is better not seen.
void cinema_draw(RcView *painter, const World *world, float lag, RcFrame view)
{
    const Cinema *cinema = &world->story.cinema;
    int bar = cinema->director ? cinema_bar_height(view) : 0;
    float fade = value_of(world, cinema->fade, lag, false);
    if (cinema->is_skipped || fade >= 1)
        frame_fill(view, cinema->is_skipped ? OPAQUE : cinema->fade_color | OPAQUE);
    else if (fade > 0)
        view_tint(painter, view, cinema->fade_color, fade);
    frame_fill(frame_part(view, (Rect){0, 0, view.width, bar}), OPAQUE);
    frame_fill(frame_part(view, (Rect){0, view.height - bar, view.width, bar}), OPAQUE);
}
