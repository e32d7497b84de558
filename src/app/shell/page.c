#include "app/shell/state.h"

// A key that was meant for what came before must not close a screen unseen.
enum { DEAF_TICS = 10, QUICK_FIZZLE = 41, PROMPT_AFTER = TICS_PER_SECOND / 2 };

static const PageKind *const kinds[] = {
    [SCREEN_PICTURE] = &picture_page, [SCREEN_MENU] = &menu_page,
    [SCREEN_TALLY] = &tally_page,     [SCREEN_SCORES] = &scores_page,
    [SCREEN_ARTICLE] = &article_page, [SCREEN_DEMO] = &demo_page,
};

const ScreenDef *screen_named(const App *app, const char *name)
{
    return GAME_FIND(app->game->screens, name);
}

static void appear(App *app, Page *page)
{
    page->time = page->exit_time = 0;
    page->exit = NULL;
    page->veil = (Veil){page->def->fade_color, page->def->fade_in};
    if (page->def->music.count)
        sound_music(&app->sound, page->def->music.items);
    app->held_key = KEY_NONE;
    app->question.is_open = false;
    pointer_unsettle(app);
}

Veil veil_after(const ScreenDef *screen)
{
    return screen->fizzle ? (Veil){screen->background | OPAQUE, QUICK_FIZZLE, true}
                          : (Veil){screen->fade_color, screen->fade_out};
}

static void pop(App *app)
{
    Page *page = top_page(app);
    if (page->kind->end)
        page->kind->end(app, page);
    app->depth--;
    *page = (Page){0};
}

static void return_to(App *app, int depth)
{
    Veil veil = veil_after(top_page(app)->def);
    while (app->depth > depth)
        pop(app);
    Page *page = top_page(app);
    appear(app, page);
    if (page->kind == &play_page)
        page->veil = veil;
    if (page->kind->uncover)
        page->kind->uncover(app, page);
}

void pages_return_to_bottom(App *app)
{
    return_to(app, 1);
}

void pages_clear(App *app)
{
    while (app->depth)
        pop(app);
}

static bool has_demos(const App *app, const Page *page)
{
    return page->def->demos.count && !is_playing(app);
}

static void start_next_demo(App *app, const ScreenDef *def)
{
    playback_start_demo(&app->demo, app->game,
                        def->demos.items[app->demos_shown++ % def->demos.count]);
}

void pages_push_kind(App *app, const PageKind *kind, const ScreenDef *def)
{
    if (app->depth == MAX_PAGES)
        pop(app);
    Page *page = &app->pages[app->depth++];
    *page = (Page){kind, def};
    appear(app, page);
    sound_play(&app->sound, &def->sounds.open);
    if (has_demos(app, page) && (kind->shows_world || !app->demo.replay))
        start_next_demo(app, def);
    if (kind->begin)
        kind->begin(app, page);
}

void pages_push(App *app, const ScreenDef *screen, Then *then)
{
    if (screen) {
        pages_push_kind(app, kinds[screen->kind], screen);
        top_page(app)->then = then;
    } else if (then) {
        then(app);
    }
}

void page_leave(Page *page, Then *exit)
{
    page->exit = exit;
}

static void go_to_target(App *app)
{
    Page left = *top_page(app);
    if (left.target) {
        pop(app);
        pages_push(app, left.target, left.then);
    } else if (left.then) {
        left.then(app);
    } else if (app->depth > 1) {
        return_to(app, app->depth - 1);
    } else {
        appear(app, top_page(app));
    }
}

void page_go(Page *page, const ScreenDef *screen)
{
    page->target = screen;
    page_leave(page, go_to_target);
}

static void open_target(App *app)
{
    const ScreenDef *screen = top_page(app)->target;
    for (int depth = 1; depth <= app->depth; depth++) {
        if (app->pages[depth - 1].def == screen) {
            return_to(app, depth);
            return;
        }
    }
    pages_push(app, screen, NULL);
}

void page_open(Page *page, const ScreenDef *screen)
{
    page->target = screen;
    page_leave(page, open_target);
}

void page_dismiss(App *app, Page *page, Press press)
{
    (void)app, (void)press;
    if (page->time >= DEAF_TICS + (page->kind->shows_world ? 0 : page->def->fizzle))
        page_go(page, page->def->on_key ? page->def->on_key : page->def->next);
}

static void settle(App *app, bool at_once)
{
    Page *page = top_page(app);
    Then *exit = page->exit;
    if (!exit || (!at_once && page->exit_time < page->def->fade_out))
        return;
    page->exit = NULL;
    exit(app);
    app->wishes.redraw = true;
}

// What a page asks for as it leaves is done when it has gone.
static void serve_top_page(App *app)
{
    Page *bottom = app->pages, *top = top_page(app);
    if (bottom != top && !top->exit && bottom->kind->serve && bottom->kind->serve(app, bottom) &&
        top->kind->refresh)
        top->kind->refresh(app, top);
}

static bool scrolls(Page *page, Nav nav)
{
    Scroll *scroll = &page->scroll;
    float way = (float)((nav == NAV_DOWN) - (nav == NAV_UP));
    if (page->kind->has_cursor || page->field.is_open || scroll->most <= 0 || way == 0)
        return false;
    scroll->at = clamp_float(scroll->at + way * scroll->in_view / 4, 0, scroll->most);
    return true;
}

void pages_press(App *app, Press press)
{
    // A key that is pressed while a menu fades out ends the fade, and goes to the next page.
    settle(app, top_page(app)->kind == &menu_page);
    Page *page = top_page(app);
    if (!page->exit && page->kind->press && !scrolls(page, press.nav))
        page->kind->press(app, page, press);
    serve_top_page(app);
    settle(app, false);
}

void pages_touch(App *app, Pointing pointing)
{
    Page *page = top_page(app);
    if (!page->exit && page->kind->touch)
        page->kind->touch(app, page, pointing);
    serve_top_page(app);
    settle(app, false);
}

int page_prompt_time(const Page *page)
{
    return page->def->fizzle + page->def->fade_in + PROMPT_AFTER;
}

void page_draw_widget(App *app, Page *page, const Canvas *canvas, const Widget *widget,
                      const WidgetScope *scope)
{
    if (!page->kind->draw_widget || !page->kind->draw_widget(app, page, canvas, widget, scope))
        widget_draw(canvas, widget, scope);
}

static bool is_moving(const Page *page)
{
    const ScreenDef *def = page->def;
    FOR_EACH (const Widget, widget, def->widgets) {
        if (widget_changes(widget, page->time))
            return true;
    }
    return page->exit || page->time <= max_int(page->veil.tics, def->fizzle) ||
           page->time == page_prompt_time(page) ||
           (page->field.is_open && text_field_blinks(page->time));
}

bool page_is_live(const App *app, const Page *page)
{
    if (page->kind == &viewer_page)
        return !page->viewer.is_paused;
    return page->kind->shows_world || (has_demos(app, page) && app->demo.replay);
}

// The demo runs silently, since the screen has its own music.
static void run_demo_behind(App *app, const Page *page)
{
    RcProblems ignored = {0};
    if (app->demo.replay && !playback_tick(&app->demo, 1, NULL, &ignored))
        start_next_demo(app, page->def);
    problems_clear(&ignored);
}

void pages_tick(App *app)
{
    Page *page = top_page(app);
    const ScreenDef *def = page->def;
    page->time = min_int(page->time + 1, INT32_MAX - 1);
    app->wishes.redraw |= is_moving(page);
    if (has_demos(app, page) && !page->kind->shows_world)
        run_demo_behind(app, page);
    if (page->exit)
        page->exit_time++;
    else if (def->time && page->time >= def->fizzle + def->fade_in + def->time &&
             !page->field.is_open)
        page_go(page, def->next);
    else if (page->kind->tick)
        page->kind->tick(app, page);
    settle(app, false);
}
