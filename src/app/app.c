#include "app/app.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/shell/flow.h"
#include "app/shell/state.h"
#include "rules/campaign.h"

static const ScreenDef viewer_screen = {.canvas = {320, 200}, .has_canvas = true};

static void open_first_page(App *app)
{
    const AppOptions *options = &app->options;
    if (options->world && options->opens_tool) {
        flow_play(app, options->world);
        flow_open_tool(app, options->world);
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
    app->input.settings = app->settings = options.settings;
    app->session.film = options.film;
    app->sound = (SoundOutput){mixer_new(options.sample_rate), &app->options.host};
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
    arena_clear(&app->save_list.arena);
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

void app_tell_events(App *app, const World *world)
{
    sound_hear(&app->sound, world);
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].kind == EVENT_MESSAGE)
            app_say(app, "%s", world->events[i].text);
    }
}

bool app_offers(const App *app, Verb verb)
{
    const Game *game = app->game;
    switch (verb_works_map(verb) ? VERB_MAP : verb) {
    case VERB_MAP: return game->allows.automap;
    case VERB_REWIND: return game->allows.rewind;
    case VERB_TOOL: return app->options.tool && (game_allows_lab(game) || app->options.opens_tool);
    case VERB_POSSESS: return !game->is_published;
    default: return true;
    }
}

void app_ask_to_quit(App *app)
{
    flow_quit(app);
}

void app_change_map(App *app)
{
    // From the mode that a game starts in, the first press opens the full map.
    int step = app->game->hud.has_map ? 1 : -1;
    if (app->settings->automap)
        app->map_mode = (app->map_mode + MAP_MODES + step) % MAP_MODES;
    else
        app_say(app, "The automap is switched off.");
}

void app_change_settings(App *app)
{
    RcProblems problems = {0};
    sound_configure(&app->sound, app->settings);
    app->options.host.keep_settings(app->options.host.context, &problems);
    app_complain(app, "The settings were not saved", &problems);
}

// ---- Input goes to the verbs that work everywhere, or else to the page on top -------------------

enum { REPEAT_AFTER = 25, REPEAT_EVERY = 4 };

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
    // In a menu, a key that moves or chooses does only that, even if it is also bound to a verb.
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
    CanvasPixel before = app->pointer;
    if (canvas->scale_x <= 0)
        return;
    app->pointer = (CanvasPixel){(int)floorf((x - canvas->left) / canvas->scale_x),
                                 (int)floorf((y - canvas->top) / canvas->scale_y)};
    // The first position after the mouse is freed is not a move by the player, so no page hears it.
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
    if (input.by_finger)
        app->device = DEVICE_TOUCH;
    switch (input.kind) {
    case INPUT_KEY:
        if (input.key <= KEY_NONE || input.key >= KEYS ||
            !player_input_set(&app->input, input.key, input.amount))
            break;
        if (!input.by_finger)
            app->device = input.key >= KEY_PAD_A ? DEVICE_PAD : DEVICE_KEYS;
        set_focus(app, true);
        app->held_time = 0;
        press(app, input.key);
        break;
    case INPUT_MOUSE: player_input_move_mouse(&app->input, input.x, input.y); break;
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
    if (app->input.down[app->held_key] && repeats && ++app->held_time == REPEAT_AFTER) {
        app->held_time -= REPEAT_EVERY;
        press(app, app->held_key);
    }
}

// ---- Time, sound and reloading ------------------------------------------------------------------

Wishes app_update(App *app, float seconds)
{
    app->frame_seconds += (seconds - app->frame_seconds) / 16;
    // Time beyond the limit is lost, so that a stall does not end in a rush.
    seconds = app->is_unfocused ? 0 : clamp_float(seconds, 0, (float)RC_MAX_TICS / TICS_PER_SECOND);
    player_input_pass_time(&app->input, seconds);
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
    wishes.mouse = page->kind == &play_page && !map_is_under_finger(app);
    app->has_pointer &= !wishes.mouse;
    wishes.text = page->field.is_open;
    wishes.stay = is_playing(app);
    wishes.bare = page->kind->is_tool;
    app->wishes = (Wishes){0};
    return wishes;
}

void app_mix(App *app, int16_t *stereo, int frames)
{
    if (app->sound.mixer)
        mixer_render(app->sound.mixer, stereo, frames);
    else
        memset(stereo, 0, sizeof *stereo * 2 * frames);
}

bool app_reload(App *app, const Game *game, RcProblems *problems)
{
    World *world = is_playing(app) ? campaign_carry_over(app->session.world, game, problems) : NULL;
    if (is_playing(app) && !world)
        return false;
    const ScreenDef *screen =
        GAME_FIND(game->screens, top_page(app)->def->id.name ? top_page(app)->def->id.name : "");
    bool was_in_tool = top_page(app)->kind->is_tool;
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
        if (was_in_tool)
            flow_open_tool(app, world);
    } else {
        session_end(&app->session);
        pages_push(app, screen, flow_title);
    }
    return true;
}
