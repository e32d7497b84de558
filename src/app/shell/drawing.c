// Draws the app's frame: the page on top with its background and fades, and the notices over it.
#include <math.h>
#include <stdio.h>

#include "app/shell/state.h"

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
    HudLayout layout = app_hud_layout(app, canvas, def->fizzle);
    RcFrame area = world ? layout.view : canvas->frame;
    if (dissolves || def->background < OPAQUE)
        draw_behind(app, canvas);
    if (dissolves)
        frame_fizzle(canvas, area, def->background, 0, (float)page->time / (float)def->fizzle);
    else
        cover(app, area, def->background);
    if (world)
        hud_draw(world, &layout);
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
        frame_fizzle(canvas, app_hud_layout(app, canvas, true).view, veil->color, shown, 1);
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
    app->display = display_of(app->window, frame);
    draw_top_page(app, frame, pixel_height);
    Canvas canvas = canvas_for_print(app->game, frame, pixel_height);
    Pen pen = {app->game->hud.font, app->game->hud.color};
    notices_draw(&app->notices, &canvas, pen);
    if (app->settings->frame_time && page_is_live(app, top_page(app)))
        draw_frame_time(app, &canvas, pen);
}
