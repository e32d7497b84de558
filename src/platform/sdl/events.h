// SDL's events, from keyboard, mouse, gamepads and window, as the app's input.
#pragma once

#include "platform/sdl/window.h"

// What concerns more than the app.
typedef struct {
    bool closed, exposed;
    bool texture_lost;
    char *dropped;      // a path, which the caller frees with SDL_free; or NULL
    bool sound_changed; // a device has come or gone
} News;

// Gamepads may come and go from then on.
void events_start(void);
News events_pump(const Window *window, App *app);
// What the keyboard's layout prints on a key, if that is not its name.
const char *key_label(Key key);
