#include "app/app.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/lab/page.h"
#include "app/shell/flow.h"
#include "app/shell/state.h"
#include "rules/carry_over.h"

enum { REPEAT_AFTER = 25, REPEAT_EVERY = 4, CHUNKY_WIDTH = 320, CHUNKY_HEIGHT = 200 };

static const ScreenDef viewer_screen = {.canvas = {320, 200}};

static void open_first_page(App *app)
{
    const AppOptions *options = &app->options;
    if (options->world && options->opens_lab) {
        flow_play(app, options->world);
        lab_open(app, options->world);
    } else if (options->world)
        flow_play_level(app, options->world);
    else if (options->replay)
        pages_push_kind(app, &viewer_page, &viewer_screen);
    else if (options->games)
        pages_push(app, screen_named(app, "launcher"), flow_quit);
    else
        flow_start(app);
}

App *app_new(AppOptions options)
{
    App *app = calloc(1, sizeof *app);
    if (!app) {
        world_free(options.world);
        return NULL;
    }
    app->options = options;
    app->game = options.game;
    app->controls.settings = app->settings = options.settings;
    app->session.film = options.film;
    app->sound = (Stereo){mixer_new(options.sample_rate), &app->options.host};
    app->chosen_skill = options.skill;
    app->map_mode = options.game->hud.has_map ? MAP_CORNER : MAP_HIDDEN;
    app->new_score = -1;
    sound_configure(&app->sound, app->settings);
    open_first_page(app);
    return app;
}

void app_free(App *app)
{
    if (!app)
        return;
    pages_clear(app);
    playback_close(&app->demo);
    session_end(&app->session);
    arena_clear(&app->shelf.arena);
    view_forget(app->options.view);
    mixer_free(app->sound.mixer);
    free(app);
}

void app_say(App *app, const char *format, ...)
{
    char text[NOTICE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    notices_add(&app->notices, text);
    app->wishes.redraw = true;
}

void app_complain(App *app, const char *what, RcProblems *problems)
{
    FOR_EACH (const RcProblem, problem, problems->list) {
        if (problem->is_error) {
            app_say(app, "%s: %s.", what, problem->message);
            break;
        }
    }
    problems_clear(problems);
}

void app_show_errors(App *app, const RcProblems *problems)
{
    notices_set_errors(&app->notices, problems);
    app->wishes.redraw = true;
}

void app_change_settings(App *app)
{
    RcProblems problems = {0};
    sound_configure(&app->sound, app->settings);
    app->options.host.keep_settings(app->options.host.context, &problems);
    app_complain(app, "The settings were not saved", &problems);
}

// Returns whether it was one of the verbs that work on any page.
static bool obey(App *app, Press press)
{
    bool is_dead = is_playing(app) && app->session.world->outcome == RC_DIED;
    if (press.verb == VERB_SCREENSHOT) {
        app->wishes.screenshot = true;
    } else if (press.verb == VERB_FULL_SCREEN) {
        app->settings->full_screen = !app->settings->full_screen;
        app_change_settings(app);
    } else if (press.verb == VERB_QUICK_LOAD && app->game->maps.count && !app->options.replay) {
        saves_load(app, QUICK_SAVE);
    } else if (press.verb == VERB_REWIND && is_dead && app->depth > 1) {
        pages_return_to_bottom(app);
    } else {
        return false;
    }
    return true;
}

static void press(App *app, Key key)
{
    const Page *page = top_page(app);
    Press press = {key, key_nav(key, page->field.is_open),
                   bindings_find(&app->settings->bindings, key)};
    // In a menu, a key that steers is not also a verb.
    bool steers = page->kind == &menu_page && press.nav != NAV_OTHER;
    app->held_key =
        press.nav >= NAV_UP && press.nav <= NAV_ERASE && !page->takes_any_key ? key : KEY_NONE;
    app->wishes.redraw = true;
    if (page->takes_any_key || page->field.is_open || steers || !obey(app, press))
        pages_press(app, press);
}

static void point(App *app, float x, float y)
{
    const Canvas *canvas = &app->last_canvas;
    Page *page = top_page(app);
    Point before = app->pointer;
    if (canvas->scale_x <= 0)
        return;
    app->pointer = (Point){(int)floorf((x - canvas->left) / canvas->scale_x),
                           (int)floorf((y - canvas->top) / canvas->scale_y)};
    // Where it turns up is not where the player has put it.
    if (page->kind->point && !page->exit && app->has_pointer &&
        (before.x != app->pointer.x || before.y != app->pointer.y))
        page->kind->point(app, page);
    app->has_pointer = true;
}

static void set_focus(App *app, bool focused)
{
    if (app->is_unfocused != focused)
        return;
    app->is_unfocused = !focused;
    if (!focused && top_page(app)->kind == &play_page && !top_page(app)->exit)
        flow_pause(app);
    else if (top_page(app)->def != screen_named(app, "paused"))
        sound_hold(&app->sound, !focused);
    app->wishes.redraw = true;
}

void app_input(App *app, Input input)
{
    switch (input.kind) {
    case INPUT_KEY:
        if (input.key <= KEY_NONE || input.key >= KEYS ||
            !controls_set(&app->controls, input.key, input.amount))
            break;
        set_focus(app, true);
        app->held_time = 0;
        press(app, input.key);
        break;
    case INPUT_MOUSE: controls_move_mouse(&app->controls, input.x, input.y); break;
    case INPUT_POINTER: point(app, input.x, input.y); break;
    case INPUT_TEXT:
        if (top_page(app)->field.is_open)
            text_field_type(&top_page(app)->field, input.text);
        app->wishes.redraw |= top_page(app)->field.is_open;
        break;
    case INPUT_FOCUS: set_focus(app, input.amount > 0); break;
    }
}

static void repeat_held_key(App *app)
{
    const Page *page = top_page(app);
    bool repeats = page->field.is_open ||
                   (page->kind != &play_page && key_nav(app->held_key, false) != NAV_ERASE);
    if (app->controls.down[app->held_key] && repeats && ++app->held_time == REPEAT_AFTER) {
        app->held_time -= REPEAT_EVERY;
        press(app, app->held_key);
    }
}

Wishes app_update(App *app, float seconds)
{
    app->frame_seconds += (seconds - app->frame_seconds) / 16;
    // Time beyond the limit is lost, so that a stall does not end in a rush.
    seconds = app->is_unfocused ? 0 : clamp_float(seconds, 0, (float)RC_MAX_TICS / TICS_PER_SECOND);
    controls_pass_time(&app->controls, seconds);
    app->phase += seconds * TICS_PER_SECOND;
    for (int due = (int)app->phase; due > 0 && !app->wishes.quit; due--) {
        repeat_held_key(app);
        pages_tick(app);
        app->wishes.redraw |= notices_tick(&app->notices);
    }
    app->phase -= floorf(app->phase);
    Page *page = top_page(app);
    Wishes wishes = app->wishes;
    wishes.redraw |= !app->is_unfocused && page_is_live(app, page);
    wishes.mouse = page->kind == &play_page;
    app->has_pointer &= !wishes.mouse;
    wishes.text = page->field.is_open;
    app->wishes = (Wishes){0};
    return wishes;
}

FrameShape app_frame_shape(const App *app, int window_width, int window_height)
{
    float width = (float)max_int(window_width, 1), height = (float)max_int(window_height, 1);
    if (app->pages[app->depth - 1].kind->needs_every_pixel)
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
    pages_draw(app, frame, pixel_height);
    Canvas canvas = canvas_for_print(app->game, frame, pixel_height);
    Pen pen = {app->game->hud.font, app->game->hud.color};
    notices_draw(&app->notices, &canvas, pen);
    if (app->settings->frame_time && page_is_live(app, top_page(app)))
        draw_frame_time(app, &canvas, pen);
}

void app_mix(App *app, int16_t *stereo, int frames)
{
    for (int i = 0; !app->sound.mixer && i < 2 * frames; i++)
        stereo[i] = 0;
    if (app->sound.mixer)
        mixer_render(app->sound.mixer, stereo, frames);
}

bool app_reload(App *app, const Game *game, RcProblems *problems)
{
    World *world = is_playing(app) ? carry_over(app->session.world, game, problems) : NULL;
    if (is_playing(app) && !world)
        return false;
    const ScreenDef *screen =
        GAME_FIND(game->screens, top_page(app)->def->id.name ? top_page(app)->def->id.name : "");
    bool was_in_lab = top_page(app)->kind == &lab_page;
    pages_clear(app);
    playback_close(&app->demo);
    sound_stop(&app->sound);
    view_forget(app->options.view);
    app->game = game;
    app->chosen_map = NULL;
    if (world) {
        world->event_count = 0;
        flow_play(app, world);
        pages_push(app, screen, NULL);
        if (was_in_lab)
            lab_open(app, world);
    } else {
        session_end(&app->session);
        pages_push(app, screen, flow_title);
    }
    return true;
}
