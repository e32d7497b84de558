// Draws the app's frame: the page on top with its background and fades, and the notices over it.
#include <math.h>
#include <stdio.h>

#include "app/shell/buttons.h"
#include "app/shell/reflow.h"
#include "app/shell/state.h"
#include "content/mosaic.h"

// ---- The page on top ----------------------------------------------------------------------------

static void cover(App *app, RcFrame frame, Color color)
{
    if (color >= OPAQUE)
        frame_fill(frame, color);
    else if (color >> 24)
        view_tint(app->options.view, frame, color, (float)(color >> 24) / 255);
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

static WidgetScope scope_of(const App *app, const Page *page, const Hints *hints)
{
    const ScreenDef *def = page->def;
    float shown = (float)(page->time - def->fade_in) / (float)max_int(def->time, 1);
    return (WidgetScope){app->session.world,
                         screen_pen(app->game, def),
                         def->title ? def->title : app->game->title,
                         page->time,
                         clamp_float(2 * shown, 0, 1),
                         hints};
}

static void draw_widgets(App *app, const Stencil *stencil, const Canvas *canvas)
{
    FOR_EACH (const Widget, widget, stencil->page->def->widgets)
        page_draw_widget(app, stencil->page, canvas, widget, &stencil->scope);
}

// A click anywhere is a key to all but a menu, and to one that waits for a key. While a name is
// typed, it only brings up a phone's keyboard.
static void offer_whole_page(App *app, const Stencil *stencil)
{
    const Page *page = stencil->page;
    if ((page->kind != &menu_page || page->takes_any_key) && !page->field.is_open)
        pointer_offer(app,
                      (Spot){SPOT_PAGE, stencil->sheet.clip, {KEY_MOUSE_LEFT, NAV_CHOOSE, VERBS}});
}

static void draw_contents(App *app, const Stencil *stencil, const Canvas *canvas)
{
    const PageKind *kind = stencil->page->kind;
    const Sheet *sheet = &stencil->sheet;
    Buttons buttons = buttons_of(app, stencil->page);
    offer_whole_page(app, stencil);
    if (kind->needs_fitting && kind->needs_fitting(app, stencil, canvas)) {
        kind->draw_fitted(app, stencil, &buttons);
    } else if (!kind->draw && reflow_is_needed(stencil, canvas)) {
        Box room = sheet->room;
        Box footer = box_cut_bottom(&room, button_height(app, sheet) + 4 * sheet->point);
        reflow_draw_screen(app, stencil, room);
        buttons_draw(app, sheet, footer, &buttons);
    } else {
        if (kind != &menu_page)
            stencil->page->scroll = (Scroll){0};
        draw_widgets(app, stencil, canvas);
        if (kind->draw)
            kind->draw(app, stencil->page, canvas);
        buttons_draw_over(app, sheet, canvas, &stencil->scope, &buttons);
    }
}

// A screen that shows the HUD covers only the view's part of the frame.
static void draw_screen(App *app, const Stencil *stencil, const Canvas *canvas)
{
    const Page *page = stencil->page;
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
    if (!dissolves)
        draw_contents(app, stencil, canvas);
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

static void draw_top_page(App *app, const Sheet *sheet, const Hints *hints, float pixel_height)
{
    Page *page = top_page(app);
    const int *size = page->def->has_canvas ? page->def->canvas : app->game->canvas;
    Canvas canvas = canvas_fit(app->game, size, sheet->frame, pixel_height);
    Stencil stencil = {page, *sheet, scope_of(app, page, hints), size};
    if (page->kind->shows_world) {
        page->kind->draw(app, page, &canvas);
        draw_widgets(app, &stencil, &canvas);
    } else {
        draw_screen(app, &stencil, &canvas);
    }
    draw_veils(app, page, &canvas);
    app->last_canvas = canvas;
}

// ---- The whole frame ----------------------------------------------------------------------------

static void draw_frame_time(const App *app, const Sheet *sheet, Pen pen)
{
    char text[48];
    float seconds = fmaxf(app->frame_seconds, 0.0001F);
    snprintf(text, sizeof text, "%.1f ms  %.0f fps", (double)seconds * 1000, 1 / (double)seconds);
    pen.shadow = true;
    Canvas canvas =
        sheet_canvas(sheet, sheet_scale(sheet, pen.font), (Vec){sheet->room.x, sheet->room.y});
    canvas_text(&canvas, pen, text, 0, 0);
}

// Notices keep clear of the corner map: beside it, or below it in a narrow window.
static Sheet sheet_for_notices(App *app, Sheet sheet)
{
    if (app->depth > 1 || !is_playing(app) || map_shown(app) != MAP_CORNER)
        return sheet;
    HudLayout layout = app_hud_layout(app, &app->last_canvas, true);
    Rect map = automap_corner(&layout);
    float side = sheet.room.x + sheet.room.width - (float)map.x;
    if (side < sheet.room.width / 4)
        sheet.room = box_inset(sheet.room, side, 0);
    else
        box_cut_top(&sheet.room, (float)(map.y + map.height) - sheet.room.y + sheet.point);
    return sheet;
}

// A picture is decoded only when it is needed, so a fault in it may come to light now.
static void tell_of_damage(App *app)
{
    RcProblems faults = {0};
    if (!backlog_is_sound(app->game->pack.assets.backlog, &faults))
        app_tell_faults(app, &faults);
    problems_clear(&faults);
}

void app_draw(App *app, RcFrame frame, float pixel_height)
{
    if (frame.width <= 0 || frame.height <= 0)
        return;
    app->display = display_of(app->window, frame);
    app->touch.count = 0;
    Sheet sheet = sheet_on(frame, app->display);
    Hints hints = app_hints(app);
    Pen pen = {app->game->hud.font, app->game->hud.color};
    int faults = app->session.world ? app->session.world->faults.errors : 0;
    draw_top_page(app, &sheet, &hints, pixel_height);
    if (app->session.world && app->session.world->faults.errors > faults)
        app_tell_faults(app, &app->session.world->faults);
    tell_of_damage(app);
    Sheet above = sheet_for_notices(app, sheet);
    notices_draw(&app->notices, &above, pen, &hints, app_is_in_menu(app));
    if (app->settings->frame_time && page_is_live(app, top_page(app)))
        draw_frame_time(app, &sheet, pen);
    if (app->question.is_open)
        question_draw(app, &sheet);
}
