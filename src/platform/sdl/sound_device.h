// The sound card, which pulls its samples from an app on a thread of its own. A zeroed SoundDevice
// is no device, and play is then silent.
#pragma once

#include <SDL.h>

#include "app/app.h"

typedef struct {
    SDL_AudioDeviceID id;
    int rate; // 0 if SDL has no way to play sound
    App *app;
} SoundDevice;

// The device keeps a pointer to `device`.
void sound_device_open(SoundDevice *device);
// SDL never comes back to a device that was unplugged. This takes whichever there is now.
void sound_device_revive(SoundDevice *device);
void sound_device_close(SoundDevice *device);
// NULL for silence, before the app is freed.
void sound_device_play(SoundDevice *device, App *app);
void sound_device_lock(const SoundDevice *device, bool locked);
