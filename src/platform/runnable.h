// What a desktop runs: an app, or anything else that takes input and time and gives frames and
// sound. Each function is as its namesake in app.h, and is given `self`, which is borrowed.
#pragma once

#include "app/app.h"

typedef struct {
    void *self;
    void (*input)(void *self, Input input);
    Wishes (*update)(void *self, float seconds);
    FrameShape (*fit)(void *self, WindowShape window);
    void (*draw)(void *self, RcFrame frame, float pixel_height);
    void (*mix)(void *self, int16_t *stereo, int frames);
    void (*ask_to_quit)(void *self);
    void (*say)(void *self, const char *text);
    // It is worked beside other programs, so it never fills the screen and takes the click that
    // brings it to the front. Closing the window twice does not end it while it asks. The wheel's
    // keys have as their amount how far that has turned.
    bool is_for_work;
} Runnable;

Runnable app_runnable(App *app);
