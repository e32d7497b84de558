#include "platform/desktop.h"

#include <stdio.h>
#include <time.h>

#define NO_SOUND "There is no sound, because no sound device was found."

enum { IDLE_RATE = 50 };

bool desktop_open(Desktop *desktop, int width, int height, RcProblems *problems)
{
    *desktop = (Desktop){0};
    system_catch_end();
    home_open(&desktop->home, problems);
    if (!window_open(&desktop->window, width, height, &desktop->home.settings, problems))
        return false;
    events_start();
    sound_device_open(&desktop->sound);
    return true;
}

void desktop_close(Desktop *desktop)
{
    desktop_stop_app(desktop);
    sound_device_close(&desktop->sound);
    window_close(&desktop->window);
    home_close(&desktop->home);
    SDL_Quit();
}

static void lock_sound(void *desktop, bool locked)
{
    sound_device_lock(&((Desktop *)desktop)->sound, locked);
}

static const char *label_of(void *desktop, Key key)
{
    (void)desktop;
    return key_label(key);
}

bool desktop_start_app(Desktop *desktop, AppOptions options)
{
    desktop_stop_app(desktop);
    options.host = home_host(&desktop->home);
    options.host.lock_sound = lock_sound;
    options.host.key_label = label_of;
    options.settings = &desktop->home.settings;
    options.sample_rate = desktop->sound.rate;
    options.seed = (uint32_t)time(NULL);
    desktop->app = app_new(options);
    sound_device_play(&desktop->sound, desktop->app);
    SDL_SetWindowTitle(desktop->window.window, options.games ? "raycastle" : options.game->title);
    if (desktop->app && !desktop->sound.id)
        app_say(desktop->app, NO_SOUND);
    desktop->last_update = desktop->next_frame = SDL_GetPerformanceCounter();
    return desktop->app;
}

void desktop_stop_app(Desktop *desktop)
{
    sound_device_play(&desktop->sound, NULL);
    app_free(desktop->app);
    desktop->app = NULL;
    desktop->is_closing = false;
}

static void take_screenshot(Desktop *desktop)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    const char *path =
        home_save_screenshot(&desktop->home, desktop->window.frame, &scratch, &problems);
    if (path)
        app_say(desktop->app, "Saved %s", path);
    FOR_EACH (const RcProblem, problem, problems.list)
        app_say(desktop->app, "No screenshot: %s.", problem->message);
    problems_clear(&problems);
    arena_clear(&scratch);
}

// Frames a second, or 0 for as many as there can be. Not every driver honours vsync.
static int pace(const Desktop *desktop, bool has_drawn)
{
    const Settings *settings = &desktop->home.settings;
    if (!has_drawn)
        return IDLE_RATE;
    return settings->frame_cap ? settings->frame_cap
           : settings->vsync   ? 2 * window_refresh_rate(&desktop->window)
                               : 0;
}

static void wait_for_next_frame(Desktop *desktop, int rate)
{
    Uint64 second = SDL_GetPerformanceFrequency(), now = SDL_GetPerformanceCounter();
    desktop->next_frame += rate ? second / rate : 0;
    if (desktop->next_frame <= now) {
        desktop->next_frame = now;
        return;
    }
    system_sleep((double)(desktop->next_frame - now) / (double)second);
}

static void follow_sound_devices(Desktop *desktop)
{
    bool had_sound = desktop->sound.id;
    sound_device_revive(&desktop->sound);
    if (had_sound && !desktop->sound.id)
        app_say(desktop->app, NO_SOUND);
}

void desktop_turn(Desktop *desktop, Turn *turn)
{
    News news = events_pump(&desktop->window, desktop->app);
    if (news.sound_changed)
        follow_sound_devices(desktop);
    if (news.texture_lost)
        window_drop_frame(&desktop->window);
    bool insists = news.closed && desktop->is_closing;
    if (news.closed && !insists)
        app_ask_to_quit(desktop->app);
    desktop->is_closing |= news.closed;
    Uint64 now = SDL_GetPerformanceCounter();
    Wishes wishes = app_update(desktop->app, (float)(now - desktop->last_update) /
                                                 (float)SDL_GetPerformanceFrequency());
    desktop->last_update = now;
    window_follow(&desktop->window, &desktop->home.settings, wishes);
    bool has_drawn = (wishes.redraw || news.exposed || desktop->is_stale) &&
                     window_draw(&desktop->window, desktop->app);
    desktop->is_stale = false;
    if (wishes.screenshot && has_drawn)
        take_screenshot(desktop);
    turn->closed = system_wants_end() || insists || (desktop->is_closing && wishes.quit);
    desktop->is_closing &= wishes.asks;
    turn->quit = wishes.quit;
    turn->asks = wishes.asks;
    turn->launch = wishes.launch;
    turn->milliseconds = SDL_GetTicks64();
    snprintf(turn->dropped, sizeof turn->dropped, "%s", news.dropped ? news.dropped : "");
    SDL_free(news.dropped);
    wait_for_next_frame(desktop, pace(desktop, has_drawn));
}
