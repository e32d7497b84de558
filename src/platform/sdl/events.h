// SDL's events, from keyboard, mouse, gamepads and window, as input for what is running.
#pragma once

#include "author/file_system.h"
#include "platform/sdl/window.h"

// What concerns more than that.
typedef struct {
    bool closed, exposed;
    bool texture_lost;
    FileNames dropped;  // paths
    bool sound_changed; // a device has come or gone
} News;

// Gamepads may come and go from then on.
void events_start(void);
// What has been dropped belongs to the arena.
News events_pump(const Window *window, const Runnable *to, Arena *arena);
// What the keyboard's layout prints on a key, if that is not its name.
const char *key_label(Key key);
