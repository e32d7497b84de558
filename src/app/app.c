#include "app/app.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/shell/flow.h"
#include "app/shell/state.h"
#include "rules/carry_over.h"

static const ScreenDef viewer_screen = {.canvas = {320, 200}};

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
    app->controls.settings = app->settings = options.settings;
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

Wishes app_update(App *app, float seconds)
{
    app->frame_seconds += (seconds - app->frame_seconds) / 16;
    // Time beyond the limit is lost, so that a stall does not end in a rush.
    seconds = app->is_unfocused ? 0 : clamp_float(seconds, 0, (float)RC_MAX_TICS / TICS_PER_SECOND);
    controls_pass_time(&app->controls, seconds);
    app->phase += seconds * TICS_PER_SECOND;
    for (int due = (int)app->phase; due > 0 && !app->wishes.quit; due--) {
        app_repeat_held_key(app);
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
    World *world = is_playing(app) ? carry_over(app->session.world, game, problems) : NULL;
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
