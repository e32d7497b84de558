// A world as the player has chosen to see it, and the frame that this needs.
#include <math.h>

#include "app/shell/state.h"

HudLayout app_hud_layout(const App *app, const Canvas *canvas, bool is_sized)
{
    float size = is_sized ? (float)app->settings->hud_size / 100 : 1;
    return hud_layout(app->game, canvas->frame, canvas->pixel_height, size);
}

static bool wants_crosshair(const App *app, const World *world)
{
    int choice = app->settings->crosshair;
    return !world->cut_scene && world->outcome == RC_PLAYING && app->map_mode != MAP_FULL &&
           (choice == CROSSHAIR_GAME ? app->game->hud.has_crosshair : choice == CROSSHAIR_ON);
}

static void draw_hud(App *app, const World *world, const HudLayout *layout, bool is_live)
{
    RcView *view = app->options.view;
    const Camera *camera = &view->stage.camera;
    if (is_live && wants_crosshair(app, world))
        view_draw_crosshair(world, layout);
    if (is_live)
        view_draw_hurt(world, camera, layout);
    if (is_live && app->settings->automap && app_offers(app, VERB_MAP))
        automap_draw(view->renderer, world, camera, layout, app->map_mode);
    view_draw_hud(world, layout);
    if (is_live || app->depth == 1)
        view_draw_flash(view, world, layout->lower.frame, (float)app->settings->flashes / 100);
}

void app_draw_world(App *app, const World *world, Viewpoint viewpoint, const Canvas *canvas,
                    bool with_hud)
{
    const Settings *settings = app->settings;
    viewpoint.fov = app->options.fov;
    viewpoint.fov_4_3 = (float)settings->fov;
    viewpoint.rays = app->options.rays ? app->options.rays : settings->rays;
    viewpoint.pixel_height = canvas->pixel_height;
    viewpoint.still = !settings->bobbing;
    viewpoint.unarmed |= !with_hud;
    HudLayout layout = app_hud_layout(app, canvas, true);
    if (!with_hud)
        layout.view = canvas->frame;
    if (!view_draw_world(app->options.view, world, &viewpoint, &layout))
        frame_fill(layout.view, OPAQUE);
    if (with_hud)
        draw_hud(app, world, &layout, app->depth == 1 && app->pages->kind != &demo_page);
}

// The coarsest frame that the resolution setting can ask for.
enum { CHUNKY_WIDTH = 320, CHUNKY_HEIGHT = 200 };

FrameShape app_fit(App *app, WindowShape window)
{
    app->window = window;
    float width = (float)max_int(window.width, 1), height = (float)max_int(window.height, 1);
    if (app->pages[app->depth - 1].kind->is_tool)
        return (FrameShape){(int)width, (int)height, 1};
    float stretch = fixed_to_float(app->game->camera.stretch);
    float coarsest = fmaxf(fminf(width / CHUNKY_WIDTH, height / (CHUNKY_HEIGHT * stretch)), 1);
    float pixel = app->settings->resolution ? 100 / (float)app->settings->resolution : coarsest;
    if (pixel < coarsest)
        stretch = 1;
    pixel = fminf(pixel, coarsest);
    if (pixel <= 1)
        return (FrameShape){(int)width, (int)height,
                            usual_pixel_height(app->game, (int)width, (int)height)};
    FrameShape shape = {(int)lroundf(width / pixel), (int)lroundf(height / pixel / stretch)};
    shape.pixel_height = height / (float)shape.height / (width / (float)shape.width);
    return shape;
}
