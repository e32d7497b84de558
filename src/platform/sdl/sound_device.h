// The sound card, which pulls its samples from what is running, on a thread of its own. A zeroed
// SoundDevice is no device, and play is then silent.
#pragma once

#include <SDL.h>

#include "platform/runnable.h"

typedef struct {
    SDL_AudioDeviceID id;
    int rate; // 0 if SDL has no way to play sound
    Runnable source;
} SoundDevice;

// The device keeps a pointer to `device`.
void sound_device_open(SoundDevice *device);
// SDL never comes back to a device that was unplugged. This takes whichever there is now.
void sound_device_revive(SoundDevice *device);
void sound_device_close(SoundDevice *device);
// A zeroed one is silence, for before the last is freed.
void sound_device_play(SoundDevice *device, Runnable source);
void sound_device_lock(const SoundDevice *device, bool locked);
