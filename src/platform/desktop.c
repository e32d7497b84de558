#include "platform/desktop.h"

#include <string.h>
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
    arena_clear(&desktop->turn_memory);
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

static void say(const Desktop *desktop, const char *text)
{
    if (text)
        desktop->running.say(desktop->running.self, text);
}

AppOptions desktop_app_options(Desktop *desktop, AppOptions options)
{
    options.host = home_host(&desktop->home);
    options.host.lock_sound = lock_sound;
    options.host.key_label = label_of;
    options.settings = &desktop->home.settings;
    options.sample_rate = desktop->sound.rate;
    options.seed = (uint32_t)time(NULL);
    return options;
}

void desktop_run(Desktop *desktop, Runnable runnable)
{
    desktop_stop_app(desktop);
    desktop->running = runnable;
    sound_device_play(&desktop->sound, runnable);
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, runnable.is_for_work ? "1" : "0");
    desktop->last_update = desktop->next_frame = SDL_GetPerformanceCounter();
    desktop->is_stale = true;
}

bool desktop_start_app(Desktop *desktop, AppOptions options)
{
    desktop_stop_app(desktop);
    App *app = app_new(desktop_app_options(desktop, options));
    if (!app)
        return false;
    desktop_run(desktop, app_runnable(app));
    desktop->app = app;
    desktop_set_title(desktop, options.games ? "raycastle" : options.game->title);
    if (!desktop->sound.id)
        say(desktop, NO_SOUND);
    return true;
}

void desktop_copy(Desktop *desktop, const char *text)
{
    (void)desktop;
    SDL_SetClipboardText(text);
}

const char *desktop_paste(Desktop *desktop)
{
    char *text = SDL_GetClipboardText();
    const char *copy = text ? arena_format(&desktop->turn_memory, "%s", text) : NULL;
    SDL_free(text);
    return copy;
}

void desktop_set_title(Desktop *desktop, const char *title)
{
    if (strcmp(SDL_GetWindowTitle(desktop->window.window), title) != 0)
        SDL_SetWindowTitle(desktop->window.window, title);
}

void desktop_stop_app(Desktop *desktop)
{
    sound_device_play(&desktop->sound, (Runnable){0});
    app_free(desktop->app);
    desktop->app = NULL;
    desktop->running = (Runnable){0};
    desktop->is_closing = false;
}

static void take_screenshot(Desktop *desktop)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    const char *path =
        home_save_screenshot(&desktop->home, desktop->window.frame, &scratch, &problems);
    if (path)
        say(desktop, arena_format(&scratch, "Saved %s", path));
    FOR_EACH (const RcProblem, problem, problems.list)
        say(desktop, arena_format(&scratch, "No screenshot: %s.", problem->message));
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
        say(desktop, NO_SOUND);
}

void desktop_turn(Desktop *desktop, Turn *turn)
{
    const Runnable *running = &desktop->running;
    arena_clear(&desktop->turn_memory);
    News news = events_pump(&desktop->window, running, &desktop->turn_memory);
    if (news.sound_changed)
        follow_sound_devices(desktop);
    if (news.texture_lost)
        window_drop_frame(&desktop->window);
    bool insists = news.closed && desktop->is_closing && !running->is_for_work;
    if (news.closed && !insists)
        running->ask_to_quit(running->self);
    desktop->is_closing |= news.closed;
    Uint64 now = SDL_GetPerformanceCounter();
    Wishes wishes = running->update(running->self, (float)(now - desktop->last_update) /
                                                       (float)SDL_GetPerformanceFrequency());
    desktop->last_update = now;
    Settings settings = desktop->home.settings;
    settings.full_screen &= !running->is_for_work;
    window_follow(&desktop->window, &settings, wishes);
    bool has_drawn = (wishes.redraw || news.exposed || desktop->is_stale) &&
                     window_draw(&desktop->window, running);
    desktop->is_stale = news.exposed; // OpenGL may take a frame to follow a new size
    if (wishes.screenshot && has_drawn)
        take_screenshot(desktop);
    turn->closed = system_wants_end() || insists || (desktop->is_closing && wishes.quit);
    desktop->is_closing &= wishes.asks;
    turn->quit = wishes.quit;
    turn->asks = wishes.asks;
    turn->launch = wishes.launch;
    turn->milliseconds = SDL_GetTicks64();
    turn->dropped = news.dropped;
    wait_for_next_frame(desktop, pace(desktop, has_drawn));
}
