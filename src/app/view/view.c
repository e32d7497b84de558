#include "app/view/view.h"

#include <math.h>
#include <stdlib.h>

#include "app/view/automap.h"
#include "app/view/stage_parts.h"
#include "app/view/widgets.h"

#define DAMAGE_COLOR 0xffff0000U
#define PICKUP_COLOR 0xfffffa00U

RcView *rc_view_new(const char *kernel, const RcWorkers *workers)
{
    RcView *view = calloc(1, sizeof *view);
    if (view && (view->renderer = renderer_new(kernel, workers)))
        return view;
    free(view);
    return NULL;
}

void rc_view_free(RcView *view)
{
    if (!view)
        return;
    renderer_free(view->renderer);
    stage_free(&view->stage);
    free(view);
}

HudLayout hud_layout(const Game *game, RcFrame frame, float pixel_height, float size)
{
    Canvas canvas = canvas_fit(game, game->canvas, frame, pixel_height);
    canvas.scale_x *= size;
    canvas.scale_y *= size;
    canvas.left = floorf(((float)frame.width - (float)canvas.width * canvas.scale_x) / 2 + 0.25F);
    HudLayout layout = {canvas, canvas, frame};
    layout.upper.top = 0;
    layout.lower.top = (float)frame.height - (float)canvas.height * canvas.scale_y;
    if (game->hud.has_view_height) {
        float bottom = layout.lower.top + (float)game->hud.view_height * canvas.scale_y;
        layout.view.height = clamp_int((int)floorf(bottom + 0.5F), 1, frame.height);
    }
    return layout;
}

// ---- Marks round the middle of the view ---------------------------------------------------------

static void draw_plain_crosshair(const HudLayout *layout)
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
static void draw_centred(const HudLayout *layout, const Image *image, float scale)
{
    RcFrame view = layout->view;
    Canvas canvas = {view, .scale_x = scale * layout->lower.pixel_height, .scale_y = scale};
    canvas.left = ((float)view.width - (float)image->width * canvas.scale_x) / 2;
    canvas.top = ((float)view.height - (float)image->height * scale) / 2;
    canvas_image(&canvas, image, 0, 0);
}

void view_draw_crosshair(const World *world, const HudLayout *layout)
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

// While the player aims through a scope, it takes the view's height, with black at the sides.
static void draw_scope(const World *world, const HudLayout *layout)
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

// The mark is an arrowhead on a ring round the middle of the view, on which up means ahead.
void view_draw_hurt(const World *world, const Camera *camera, const HudLayout *layout)
{
    const Player *player = world->players;
    Color color = world->game->hud.hurt_color;
    float east = fixed_to_float(player->hurt_from.x) - camera->x,
          north = camera->y - fixed_to_float(player->hurt_from.y);
    if (!color || !player->damage_flash || hypotf(east, north) < 0.1F)
        return;
    float bearing = atan2f(north, east) - (camera->angle - 90) * DEGREE,
          size = (float)layout->view.height;
    Vec corners[3];
    for (int i = 0; i < 3; i++) {
        float angle = bearing + (float)(i - 1) * 16 * DEGREE,
              radius = size * (i == 1 ? 0.3F : 0.24F);
        corners[i] = (Vec){(float)layout->view.width / 2 + radius * cosf(angle),
                           size / 2 - radius * sinf(angle)};
    }
    frame_triangle(layout->view, corners,
                   color_with_alpha(color, fminf((float)player->damage_flash / 8, 0.85F)));
}

// ---- The view and the HUD -----------------------------------------------------------------------

bool view_draw_world(RcView *view, const World *world, const Viewpoint *viewpoint,
                     const HudLayout *layout)
{
    RcFrame frame = layout->lower.frame;
    Stage *stage = &view->stage;
    if (!stage_set(stage, world, viewpoint, frame.width, frame.height, layout->view.height))
        return false;
    if (view->restage)
        view->restage(stage);
    if (!render_scene(view->renderer, &stage->scene, &stage->camera, layout->view))
        return false;
    stage_draw_tether(stage, viewpoint->lag, layout->view);
    draw_scope(world, layout);
    return true;
}

void view_draw_hud(const World *world, const HudLayout *layout)
{
    const Hud *hud = &world->game->hud;
    RcFrame frame = layout->lower.frame;
    if (layout->lower.scale_x <= 0)
        return;
    frame_fill(frame_part(frame, (Rect){0, layout->view.height, frame.width, frame.height}),
               hud->border | OPAQUE);
    WidgetScope scope = {
        world, {hud->font, hud->color, .shadow = !hud->view_height}, .time = world->time};
    FOR_EACH (const Widget, widget, hud->widgets)
        widget_draw(widget->at.y < layout->upper.height / 2 ? &layout->upper : &layout->lower,
                    widget, &scope);
}

void view_draw_flash(RcView *view, const World *world, RcFrame frame, float strength)
{
    const Player *player = world->players;
    float damage = (float)min_int(player->damage_flash / 10 + 1, 6) / 8;
    float pickup = (float)min_int(player->bonus_flash / 6 + 1, 3) / 20;
    if (strength > 0 && (player->damage_flash || player->bonus_flash))
        render_tint(view->renderer, frame, player->damage_flash ? DAMAGE_COLOR : PICKUP_COLOR,
                    strength * (player->damage_flash ? damage : pickup));
}

bool view_draw(RcView *view, const World *world, Viewpoint viewpoint, bool hud, RcFrame frame)
{
    viewpoint.pixel_height = usual_pixel_height(world->game, frame.width, frame.height);
    HudLayout layout = hud_layout(world->game, frame, viewpoint.pixel_height, 1);
    if (!hud)
        layout.view = frame;
    if (!view_draw_world(view, world, &viewpoint, &layout))
        return false;
    if (hud && world->game->hud.has_map)
        automap_draw(view->renderer, world, &view->stage.camera, &layout, MAP_CORNER);
    if (hud) {
        view_draw_hud(world, &layout);
        view_draw_flash(view, world, frame, 1);
    }
    return true;
}

Image view_thumbnail(RcView *view, const World *world, int width, int height, Arena *arena)
{
    Color *rows = ARENA_NEW(arena, Color, width * height),
          *columns = ARENA_NEW(arena, Color, width * height);
    if (!rows || !columns ||
        !view_draw(view, world, (Viewpoint){0}, false, (RcFrame){rows, width, height, width}))
        return (Image){0};
    for (int i = 0; i < width * height; i++)
        columns[i % width * height + i / width] = rows[i];
    return (Image){columns, width, height, height};
}

void view_forget(RcView *view)
{
    stage_free(&view->stage);
}
