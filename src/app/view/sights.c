#include "app/view/sights.h"

#include <math.h>

#include "app/view/stage_parts.h"

static void draw_plain_crosshair(const Layout *layout)
{
    RcFrame view = layout->view;
    int unit = max_int(view.height / 400, 1), x = (view.width - unit) / 2,
        y = (view.height - unit) / 2;
    for (int edge = 1; edge >= 0; edge--) {
        for (Side side = 0; side < SIDES; side++) {
            int dx = side_dx(side), dy = side_dy(side);
            Rect arm = {x + unit * (dx * 4 - dx * dx), y + unit * (dy * 4 - dy * dy),
                        unit * (1 + 2 * dx * dx), unit * (1 + 2 * dy * dy)};
            frame_fill(frame_part(view, (Rect){arm.x - edge, arm.y - edge, arm.width + 2 * edge,
                                               arm.height + 2 * edge}),
                       edge ? 0x70000000 : 0xe0ffffff);
        }
    }
}

// In the middle of the view.
static void draw_centred(const Layout *layout, const Image *image, float scale)
{
    RcFrame view = layout->view;
    Canvas canvas = {view, .scale_x = scale * layout->lower.pixel_height, .scale_y = scale};
    canvas.left = ((float)view.width - (float)image->width * canvas.scale_x) / 2;
    canvas.top = ((float)view.height - (float)image->height * scale) / 2;
    canvas_image(&canvas, image, 0, 0);
}

void sights_draw_crosshair(const World *world, const Layout *layout)
{
    const WeaponDef *weapon = world->players->weapon;
    const int *size = world->game->canvas;
    if (weapon && weapon->crosshair.count)
        draw_centred(
            layout, weapon->crosshair.items,
            canvas_fit(world->game, size, layout->lower.frame, layout->lower.pixel_height).scale_y);
    else
        draw_plain_crosshair(layout);
}

void sights_draw_scope(const World *world, const Layout *layout)
{
    const Image *scope =
        stage_zoom(world) > 1 ? frame_of(world, world->players->weapon->scope, 1) : NULL;
    if (!scope)
        return;
    RcFrame view = layout->view;
    float scale = (float)view.height / (float)scope->height;
    int side =
        (int)((float)view.width - (float)scope->width * scale * layout->lower.pixel_height) / 2 + 1;
    draw_centred(layout, scope, scale);
    frame_fill(frame_part(view, (Rect){0, 0, side, view.height}), OPAQUE);
    frame_fill(frame_part(view, (Rect){view.width - side, 0, side, view.height}), OPAQUE);
}

// An arrowhead on a ring round the middle; up is ahead.
void sights_draw_hurt(const World *world, const Camera *camera, const Layout *layout)
{
    const Player *player = world->players;
    Color color = world->game->hud.hurt_color;
    float east = fixed_to_float(player->hurt_from.x) - camera->x,
          north = camera->y - fixed_to_float(player->hurt_from.y);
    if (!color || !player->damage_flash || hypotf(east, north) < 0.1F)
        return;
    float bearing = atan2f(north, east) - (camera->angle - 90) * DEGREE,
          size = (float)layout->view.height;
    Spot corners[3];
    for (int i = 0; i < 3; i++) {
        float angle = bearing + (float)(i - 1) * 16 * DEGREE,
              radius = size * (i == 1 ? 0.3F : 0.24F);
        corners[i] = (Spot){(float)layout->view.width / 2 + radius * cosf(angle),
                            size / 2 - radius * sinf(angle)};
    }
    frame_triangle(layout->view, corners,
                   color_with_alpha(color, fminf((float)player->damage_flash / 8, 0.85F)));
}
