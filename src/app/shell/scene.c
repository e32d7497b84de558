#include "app/shell/scene.h"

#include "app/shell/state.h"
#include "app/view/sights.h"

Layout scene_layout(const App *app, const Canvas *canvas, bool is_sized)
{
    float size = is_sized ? (float)app->settings->hud_size / 100 : 1;
    return layout_for(app->game, canvas->frame, canvas->pixel_height, size);
}

static bool wants_crosshair(const App *app, const World *world)
{
    int choice = app->settings->crosshair;
    return !world->cut_scene && world->outcome == RC_PLAYING && app->map_mode != MAP_FULL &&
           (choice == CROSSHAIR_GAME ? app->game->hud.has_crosshair : choice == CROSSHAIR_ON);
}

static void draw_hud(App *app, const World *world, const Layout *layout, bool is_live)
{
    RcView *view = app->options.view;
    const Camera *camera = &view->stage.camera;
    if (is_live && wants_crosshair(app, world))
        sights_draw_crosshair(world, layout);
    if (is_live)
        sights_draw_hurt(world, camera, layout);
    if (is_live && app->settings->automap)
        automap_draw(view->renderer, world, camera, layout, app->map_mode);
    view_draw_hud(world, layout);
    if (is_live || app->depth == 1)
        view_draw_flash(view, world, layout->lower.frame, (float)app->settings->flashes / 100);
}

void scene_draw(App *app, const World *world, Viewpoint viewpoint, const Canvas *canvas,
                bool with_hud)
{
    const Settings *settings = app->settings;
    viewpoint.fov = app->options.fov;
    viewpoint.fov_4_3 = (float)settings->fov;
    viewpoint.rays = app->options.rays ? app->options.rays : settings->rays;
    viewpoint.pixel_height = canvas->pixel_height;
    viewpoint.still = !settings->bobbing;
    viewpoint.unarmed |= !with_hud;
    Layout layout = scene_layout(app, canvas, true);
    if (!with_hud)
        layout.view = canvas->frame;
    if (!view_draw_world(app->options.view, world, &viewpoint, &layout))
        frame_fill(layout.view, OPAQUE);
    if (with_hud)
        draw_hud(app, world, &layout, app->depth == 1 && app->pages->kind != &demo_page);
}

void scene_tell_events(App *app, const World *world)
{
    sound_hear(&app->sound, world);
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].kind == EVENT_MESSAGE)
            app_say(app, "%s", world->events[i].text);
    }
}

void scene_change_map(App *app)
{
    // From the mode that a game starts in, the first press opens the full map.
    int step = app->game->hud.has_map ? 1 : -1;
    if (app->settings->automap)
        app->map_mode = (app->map_mode + MAP_MODES + step) % MAP_MODES;
    else
        app_say(app, "The automap is switched off.");
}
