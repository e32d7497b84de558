// The line from the weapon in hand to an actor.

#include <math.h>

#include "app/view/stage_parts.h"
#include "ui/canvas.h"

#define NEAREST 0.2F

// Where the top of an actor shows. One that is behind the camera is taken as far to the side.
static Vec on_screen(const Camera *camera, const Actor *actor, float lag, RcFrame view)
{
    float dx = lagging(actor->pose.at.x, actor->previous.at.x, lag) - camera->x;
    float dy = lagging(actor->pose.at.y, actor->previous.at.y, lag) - camera->y;
    float up = lagging(actor->pose.z, actor->previous.z, lag) +
               fixed_to_float(actor->def->height) / 2 - camera->z;
    float cos = cosf(camera->angle * DEGREE), sin = sinf(camera->angle * DEGREE);
    float depth = fmaxf(dx * cos - dy * sin, NEAREST), right = dx * sin + dy * cos;
    return (Vec){(float)view.width / 2 + camera->focal_x * right / depth,
                 (float)view.height / 2 +
                     camera->focal_y * (tanf(camera->pitch * DEGREE) - up / depth)};
}

// It hangs as a parabola.
void stage_draw_tether(const Stage *stage, float lag, RcFrame view)
{
    const Tether *tether = &stage->tether;
    if (!tether->to)
        return;
    Vec from = {stage->tip_x, stage->tip_y}, to = on_screen(&stage->camera, tether->to, lag, view);
    float length = hypotf(to.x - from.x, to.y - from.y);
    float sag = length * ((float)tether->sag / 100);
    int width = view.height / 700 + 1,
        dots = (int)fminf(3 * length, 8 * (float)(view.width + view.height)) + 1;
    Rect last = {0};
    for (int i = 0; i <= dots; i++) {
        float along = (float)i / (float)dots;
        Rect dot = {(int)clamp_float(from.x + (to.x - from.x) * along, -9, (float)view.width),
                    (int)clamp_float(from.y + (to.y - from.y) * along + sag * along * (1 - along),
                                     -9, (float)view.height),
                    width, width};
        if (dot.x != last.x || dot.y != last.y)
            frame_fill(frame_part(view, dot), tether->color);
        last = dot;
    }
}
