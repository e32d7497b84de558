// Draws the app's frame: a world as the player has chosen to see it, the page on top with its
// background and fades, and the notices over them.
#include <math.h>
#include <stdio.h>

#include "app/shell/state.h"

// ---- A world ------------------------------------------------------------------------------------

// Unless it `is_sized` by the settings, the HUD is as large as the canvas.
static HudLayout layout_of(const App *app, const Canvas *canvas, bool is_sized)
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
    if (is_live && app->settings->automap)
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
    HudLayout layout = layout_of(app, canvas, true);
    if (!with_hud)
        layout.view = canvas->frame;
    if (!view_draw_world(app->options.view, world, &viewpoint, &layout))
        frame_fill(layout.view, OPAQUE);
    if (with_hud)
        draw_hud(app, world, &layout, app->depth == 1 && app->pages->kind != &demo_page);
}

// ---- The page on top ----------------------------------------------------------------------------

static void cover(App *app, RcFrame frame, Color color)
{
    if (color >= OPAQUE)
        frame_fill(frame, color);
    else if (color >> 24)
        render_tint(app->options.view->renderer, frame, color, (float)(color >> 24) / 255);
}

static void draw_behind(App *app, const Canvas *canvas)
{
    Page *bottom = app->pages;
    if (bottom->kind->shows_world)
        bottom->kind->draw(app, bottom, canvas);
    else if (app->demo.replay)
        app_draw_world(
            app, rc_replay_world(app->demo.replay),
            playback_viewpoint(&app->demo, page_is_live(app, top_page(app)) ? app->phase : 1),
            canvas, false);
    else
        frame_fill(canvas->frame, OPAQUE);
}

static void draw_widgets(App *app, Page *page, const Canvas *canvas)
{
    const ScreenDef *def = page->def;
    float shown = (float)(page->time - def->fade_in) / (float)max_int(def->time, 1);
    WidgetScope scope = {app->session.world, screen_pen(app->game, def),
                         def->title ? def->title : app->game->title, page->time,
                         clamp_float(2 * shown, 0, 1)};
    FOR_EACH (const Widget, widget, def->widgets) {
        if (!page->kind->draw_widget || !page->kind->draw_widget(app, page, canvas, widget, &scope))
            widget_draw(canvas, widget, &scope);
    }
}

// A screen that shows the HUD covers only the view's part of the frame.
static void draw_screen(App *app, Page *page, const Canvas *canvas)
{
    const ScreenDef *def = page->def;
    const World *world = def->shows_hud ? app->session.world : NULL;
    bool dissolves = page->time < def->fizzle;
    HudLayout layout = layout_of(app, canvas, def->fizzle);
    RcFrame area = world ? layout.view : canvas->frame;
    if (dissolves || def->background < OPAQUE)
        draw_behind(app, canvas);
    if (dissolves)
        frame_fizzle(canvas, area, def->background, 0, (float)page->time / (float)def->fizzle);
    else
        cover(app, area, def->background);
    if (world)
        view_draw_hud(world, &layout);
    if (dissolves)
        return;
    draw_widgets(app, page, canvas);
    if (page->kind->draw)
        page->kind->draw(app, page, canvas);
}

static void draw_veils(App *app, const Page *page, const Canvas *canvas)
{
    const Veil *veil = &page->veil;
    float shown = (float)page->time / (float)max_int(veil->tics, 1);
    if (page->time < veil->tics && veil->fizzles)
        frame_fizzle(canvas, layout_of(app, canvas, true).view, veil->color, shown, 1);
    else if (page->time < veil->tics)
        cover(app, canvas->frame, color_with_alpha(veil->color, 1 - shown));
    if (page->exit && page->def->fade_out)
        cover(app, canvas->frame,
              color_with_alpha(page->def->fade_color,
                               (float)page->exit_time / (float)page->def->fade_out));
}

static void draw_top_page(App *app, RcFrame frame, float pixel_height)
{
    Page *page = top_page(app);
    const int *size = page->def->has_canvas ? page->def->canvas : app->game->canvas;
    Canvas canvas = canvas_fit(app->game, size, frame, pixel_height);
    if (page->kind->shows_world) {
        page->kind->draw(app, page, &canvas);
        draw_widgets(app, page, &canvas);
    } else {
        draw_screen(app, page, &canvas);
    }
    draw_veils(app, page, &canvas);
    app->last_canvas = canvas;
}

// ---- The whole frame ----------------------------------------------------------------------------

// The coarsest frame that the resolution setting can ask for.
enum { CHUNKY_WIDTH = 320, CHUNKY_HEIGHT = 200 };

FrameShape app_frame_shape(const App *app, int window_width, int window_height)
{
    float width = (float)max_int(window_width, 1), height = (float)max_int(window_height, 1);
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

static void draw_frame_time(const App *app, const Canvas *canvas, Pen pen)
{
    char text[48];
    float seconds = fmaxf(app->frame_seconds, 0.0001F);
    snprintf(text, sizeof text, "%.1f ms  %.0f fps", (double)seconds * 1000, 1 / (double)seconds);
    pen.shadow = true;
    canvas_text(canvas, pen, text, 2, 2);
}

void app_draw(App *app, RcFrame frame, float pixel_height)
{
    if (frame.width <= 0 || frame.height <= 0)
        return;
    draw_top_page(app, frame, pixel_height);
    Canvas canvas = canvas_for_print(app->game, frame, pixel_height);
    Pen pen = {app->game->hud.font, app->game->hud.color};
    notices_draw(&app->notices, &canvas, pen);
    if (app->settings->frame_time && page_is_live(app, top_page(app)))
        draw_frame_time(app, &canvas, pen);
}
