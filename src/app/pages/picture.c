// Screens that are only looked at: pictures, and the demos that run between or behind them.
#include "app/shell/state.h"

const PageKind picture_page = {.press = page_dismiss};

static void begin(App *app, Page *page)
{
    (void)app;
    if (page->def->fizzle)
        page->veil = (Veil){page->def->background | OPAQUE, page->def->fizzle, true};
}

static void end(App *app, Page *page)
{
    (void)page;
    sound_stop_effects(&app->sound);
}

static void tick(App *app, Page *page)
{
    RcProblems problems = {0};
    if (!playback_tick(&app->demo, 1, &app->sound, &problems))
        page_go(page, page->def->next);
    problems_clear(&problems);
}

static void draw(App *app, Page *page, const Canvas *canvas)
{
    if (app->demo.replay)
        app_draw_world(app, rc_replay_world(app->demo.replay),
                       playback_viewpoint(&app->demo, page->exit ? 1 : app->phase), canvas, true);
    else
        frame_fill(canvas->frame, OPAQUE);
}

const PageKind demo_page = {true,         begin,       .end = end, .press = page_dismiss,
                            .tick = tick, .draw = draw};
