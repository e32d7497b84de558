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

static void print(const App *app, Bytes lines, bool is_error)
{
    if (lines.size && app->options.host.print)
        app->options.host.print(app->options.host.context, lines, is_error);
}

static void print_what_loading_said(const App *app)
{
    const char *text = app->game->printed ? app->game->printed : "";
    print(app, (Bytes){(const uint8_t *)text, strlen(text)}, false);
}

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
    app->input.bindings = &app->bindings;
    app->own_keys = own_keys_load(&options.host, options.game);
    keymap_refresh(app);
    app->session.film = options.film;
    app->sound = (SoundOutput){mixer_new(options.sample_rate), &app->options.host};
    app->chosen_skill = options.skill;
    app->map_mode = options.game->hud.has_map ? MAP_CORNER : MAP_HIDDEN;
    app->new_score = -1;
    sound_configure(&app->sound, app->settings);
    print_what_loading_said(app);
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
    problems_clear(&app->faults);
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
    notices_add(&app->notices, text, NOTICE_PLAIN);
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

void app_tell(App *app, const char *text)
{
    char buffer[HINTED_TEXT_SIZE];
    Hints hints = app_hints(app);
    bool is_of_play = !app_is_in_menu(app);
    notices_add(&app->notices, is_of_play ? text : hints_expand(&hints, text, buffer),
                is_of_play ? NOTICE_OF_PLAY : NOTICE_PLAIN);
    app->wishes.redraw = true;
}

// One that comes again and again stays on the screen, but is printed once.
void app_tell_faults(App *app, const RcProblems *faults)
{
    FOR_EACH (const RcProblem, fault, faults->list) {
        char text[NOTICE_SIZE];
        int told = app->faults.list.count;
        rc_problem_format(fault, text, sizeof text - 1);
        notices_add(&app->notices, text, NOTICE_FAULT);
        report_error(&app->faults, *fault, "%s", fault->message);
        size_t length = strlen(text);
        text[length] = '\n';
        if (app->faults.list.count > told)
            print(app, (Bytes){(const uint8_t *)text, length + 1}, true);
    }
}

void app_tell_events(App *app, const World *world)
{
    sound_hear(&app->sound, world);
    print(app, writer_bytes(&world->printed), false);
    app_tell_faults(app, &world->faults);
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].kind == EVENT_MESSAGE)
            app_tell(app, world->events[i].text);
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

Hints app_hints(const App *app)
{
    Hints hints = {&app->bindings, app->game, &app->options.host, app->device, app->session.world};
    for (Verb verb = 0; verb < VERBS; verb++)
        hints.is_denied[verb] = !app_offers(app, verb);
    return hints;
}

void app_ask_to_quit(App *app)
{
    if (flow_has_unsaved_play(app))
        question_ask(app, flow_quit, "Leave", "Leave this game? " UNSAVED_WARNING);
    else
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
    keymap_refresh(app);
    sound_configure(&app->sound, app->settings);
    app->options.host.keep_settings(app->options.host.context, &problems);
    app_complain(app, "The settings were not saved", &problems);
}

// ---- Time, sound and reloading ------------------------------------------------------------------

Wishes app_update(App *app, float seconds)
{
    keymap_refresh(app);
    app->frame_seconds += (seconds - app->frame_seconds) / 16;
    app->touch.calm = fminf(app->touch.calm + fmaxf(seconds, 0), 60);
    // Time beyond the limit is lost, so that a stall does not end in a rush.
    bool waits = app->is_unfocused || app->question.is_open;
    seconds = waits ? 0 : clamp_float(seconds, 0, (float)RC_MAX_TICS / TICS_PER_SECOND);
    player_input_pass_time(&app->input, seconds);
    app->phase += seconds * TICS_PER_SECOND;
    for (int due = (int)app->phase; due > 0 && !app->wishes.quit; due--) {
        app_repeat_held_key(app);
        pages_tick(app);
        app->wishes.redraw |= notices_tick(&app->notices, app_is_in_menu(app));
    }
    app->phase -= floorf(app->phase);
    Page *page = top_page(app);
    Wishes wishes = app->wishes;
    wishes.redraw |= !waits && page_is_live(app, page);
    wishes.asks = app->question.is_open;
    wishes.mouse = page->kind == &play_page && !wishes.asks && !map_is_under_finger(app);
    app->has_pointer &= !wishes.mouse;
    wishes.text = page->field.is_open && !wishes.asks;
    wishes.stay = flow_has_unsaved_play(app);
    wishes.bare = page->kind->is_tool || (page->kind == &play_page && map_is_under_finger(app));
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
    app->own_keys = own_keys_load(&app->options.host, game);
    keymap_refresh(app);
    app->chosen_map = NULL;
    problems_clear(&app->faults);
    notices_drop_faults(&app->notices);
    print_what_loading_said(app);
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
