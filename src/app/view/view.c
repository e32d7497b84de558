#include "app/view/view.h"

#include <math.h>
#include <stdlib.h>

#include "app/view/automap.h"
#include "app/view/sights.h"
#include "app/view/tether.h"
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

Layout layout_for(const Game *game, RcFrame frame, float pixel_height, float size)
{
    Canvas canvas = canvas_fit(game, game->canvas, frame, pixel_height);
    canvas.scale_x *= size;
    canvas.scale_y *= size;
    canvas.left = floorf(((float)frame.width - (float)canvas.width * canvas.scale_x) / 2 + 0.25F);
    Layout layout = {canvas, canvas, frame};
    layout.upper.top = 0;
    layout.lower.top = (float)frame.height - (float)canvas.height * canvas.scale_y;
    if (game->hud.view_height) {
        float bottom = layout.lower.top + (float)game->hud.view_height * canvas.scale_y;
        layout.view.height = clamp_int((int)floorf(bottom + 0.5F), 1, frame.height);
    }
    return layout;
}

bool view_draw_world(RcView *view, const World *world, const Viewpoint *viewpoint,
                     const Layout *layout)
{
    RcFrame frame = layout->lower.frame;
    Stage *stage = &view->stage;
    if (!stage_set(stage, world, viewpoint, frame.width, frame.height, layout->view.height))
        return false;
    if (view->restage)
        view->restage(stage);
    if (!render_scene(view->renderer, &stage->scene, &stage->camera, layout->view))
        return false;
    tether_draw(stage, world, viewpoint->lag, layout->view);
    sights_draw_scope(world, layout);
    return true;
}

void view_draw_hud(const World *world, const Layout *layout)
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
    Layout layout = layout_for(world->game, frame, viewpoint.pixel_height, 1);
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
