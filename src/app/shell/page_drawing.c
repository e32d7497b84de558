// What all pages look like: the world behind, the background, the widgets, and fades over it all.
#include "app/shell/scene.h"
#include "app/shell/state.h"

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
    if (bottom->kind->is_scene)
        bottom->kind->draw(app, bottom, canvas);
    else if (app->demo.replay)
        scene_draw(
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

// With the HUD staying, a screen takes only the view's part of the frame.
static void draw_screen(App *app, Page *page, const Canvas *canvas)
{
    const ScreenDef *def = page->def;
    const World *world = def->shows_hud ? app->session.world : NULL;
    bool dissolves = page->time < def->fizzle;
    Layout layout = scene_layout(app, canvas, def->fizzle);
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
        frame_fizzle(canvas, scene_layout(app, canvas, true).view, veil->color, shown, 1);
    else if (page->time < veil->tics)
        cover(app, canvas->frame, color_with_alpha(veil->color, 1 - shown));
    if (page->exit && page->def->fade_out)
        cover(app, canvas->frame,
              color_with_alpha(page->def->fade_color,
                               (float)page->exit_time / (float)page->def->fade_out));
}

void pages_draw(App *app, RcFrame frame, float pixel_height)
{
    Page *page = top_page(app);
    const int *size = page->def->canvas[0] ? page->def->canvas : app->game->canvas;
    Canvas canvas = canvas_fit(app->game, size, frame, pixel_height);
    if (page->kind->is_scene) {
        page->kind->draw(app, page, &canvas);
        draw_widgets(app, page, &canvas);
    } else {
        draw_screen(app, page, &canvas);
    }
    draw_veils(app, page, &canvas);
    app->last_canvas = canvas;
}
