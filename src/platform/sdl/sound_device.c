#include "platform/sdl/sound_device.h"

#include <string.h>

#include "audio/resampler.h"

enum { RATE = 48000, BUFFER_FRAMES = 512 };

static void fill(void *context, Uint8 *stream, int size)
{
    const SoundDevice *device = context;
    if (device->source.self)
        device->source.mix(device->source.self, (int16_t *)(void *)stream,
                           size / (2 * (int)sizeof(int16_t)));
    else
        memset(stream, 0, size);
}

static void plug_in(SoundDevice *device, int rate, int allowed_changes)
{
    SDL_AudioSpec wanted = {
        rate, AUDIO_S16SYS, 2, .samples = BUFFER_FRAMES, .callback = fill, .userdata = device};
    SDL_AudioSpec got = {0};
    if (device->id)
        SDL_CloseAudioDevice(device->id);
    device->id = SDL_OpenAudioDevice(NULL, false, &wanted, &got, allowed_changes);
    device->rate = device->id ? got.freq : rate;
    if (device->id)
        SDL_PauseAudioDevice(device->id, false);
}

// The mixer takes the device's own rate if it can, which spares SDL's poorer resampler.
void sound_device_open(SoundDevice *device)
{
    *device = (SoundDevice){0};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    plug_in(device, RATE, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (device->rate < MIN_OUTPUT_RATE || device->rate > MAX_OUTPUT_RATE)
        plug_in(device, RATE, 0);
}

void sound_device_revive(SoundDevice *device)
{
    if (device->rate && SDL_GetAudioDeviceStatus(device->id) == SDL_AUDIO_STOPPED)
        plug_in(device, device->rate, 0);
}

void sound_device_close(SoundDevice *device)
{
    if (device->id)
        SDL_CloseAudioDevice(device->id);
    *device = (SoundDevice){0};
}

void sound_device_lock(const SoundDevice *device, bool locked)
{
    if (device->id)
        (locked ? SDL_LockAudioDevice : SDL_UnlockAudioDevice)(device->id);
}

void sound_device_play(SoundDevice *device, Runnable source)
{
    sound_device_lock(device, true);
    device->source = source;
    sound_device_lock(device, false);
}
