// Runs apps and the editor on a desktop: one window, sound device and home for each in turn.
//
// A Desktop must stay where it is from desktop_open to desktop_close. There is one at a time, since
// it takes Ctrl+C and its like as the end. Those never ask; closing the window may.
#pragma once

#include "platform/home.h"
#include "platform/sdl/events.h"
#include "platform/sdl/sound_device.h"

typedef struct {
    Home home; // first, since it is the host's context
    Window window;
    SoundDevice sound;
    Runnable running;
    App *app; // if that is one, which the desktop then owns
    Arena turn_memory;
    Uint64 last_update, next_frame; // on SDL's fine clock
    bool is_closing;                // the window has been closed, and the app is asking
    bool is_stale;                  // the next turn draws, whether or not the app wishes it
} Desktop;

typedef struct {
    bool closed; // the program is to end
    bool quit;   // only the app is
    bool asks;   // the app waits for the answer to a question
    const Launchable *launch;
    uint64_t milliseconds; // since the desktop was opened
    FileNames dropped;     // paths, which last until the next turn
} Turn;

// Close it even if this fails.
bool desktop_open(Desktop *desktop, int width, int height, RcProblems *problems);
void desktop_close(Desktop *desktop);

// Fills in the host, settings, sample rate and seed.
AppOptions desktop_app_options(Desktop *desktop, AppOptions options);
// Starts an app with those. False if memory ran out.
bool desktop_start_app(Desktop *desktop, AppOptions options);
// Runs anything else, which is borrowed until it is stopped.
void desktop_run(Desktop *desktop, Runnable runnable);
void desktop_stop_app(Desktop *desktop);
// The clipboard. What is pasted lasts until the next turn, and is NULL if memory ran out.
void desktop_copy(Desktop *desktop, const char *text);
const char *desktop_paste(Desktop *desktop);
// Of the window.
void desktop_set_title(Desktop *desktop, const char *title);
// Input, time and a frame if one is due, and then a wait until the next.
void desktop_turn(Desktop *desktop, Turn *turn);
