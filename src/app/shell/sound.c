#include "app/shell/sound.h"

static bool lock(const Stereo *stereo)
{
    if (stereo->mixer && stereo->host->lock_sound)
        stereo->host->lock_sound(stereo->host->context, true);
    return stereo->mixer;
}

static bool unlock(const Stereo *stereo)
{
    if (stereo->host->lock_sound)
        stereo->host->lock_sound(stereo->host->context, false);
    return false;
}

// Runs what follows with the mixer to itself, if there is one.
#define WITH_MIXER(stereo) for (bool locked = lock(stereo); locked; locked = unlock(stereo))

// The ear takes the square of an amplitude for an even scale.
static float loudness(int percent)
{
    return (float)(percent * percent) / 10000;
}

void sound_configure(Stereo *stereo, const Settings *settings)
{
    WITH_MIXER (stereo)
        mixer_configure(stereo->mixer,
                        (MixerOptions){loudness(settings->effects_volume),
                                       loudness(settings->music_volume), settings->effects});
}

void sound_play(Stereo *stereo, const Sounds *sounds)
{
    if (!sounds->count)
        return;
    WITH_MIXER (stereo)
        mixer_play(stereo->mixer, sounds->items->sound, fixed_to_float(sounds->items->volume));
}

void sound_music(Stereo *stereo, const SoundDef *music)
{
    SoundDef song = music ? *music : (SoundDef){0};
    if (song.sound == stereo->song)
        return;
    stereo->song = song.sound;
    WITH_MIXER (stereo)
        mixer_play_music(stereo->mixer, song.sound, fixed_to_float(song.volume));
}

static void play_event(Mixer *mixer, const Event *event)
{
    float volume = fixed_to_float(event->sound->volume);
    if (event->is_placed)
        mixer_play_at(mixer, event->sound->sound, volume, fixed_to_float(event->at.x),
                      fixed_to_float(event->at.y));
    else
        mixer_play(mixer, event->sound->sound, volume);
}

void sound_hear(Stereo *stereo, const World *world)
{
    const Pose *ear = &player_actor(world, world->players)->pose;
    sound_music(stereo, world_music(world));
    WITH_MIXER (stereo) {
        mixer_listen(stereo->mixer, fixed_to_float(ear->at.x), fixed_to_float(ear->at.y),
                     fixed_to_float(ear->angle));
        for (int i = 0; i < world->event_count; i++) {
            if (world->events[i].kind == EVENT_SOUND)
                play_event(stereo->mixer, &world->events[i]);
        }
    }
}

void sound_hold(Stereo *stereo, bool held)
{
    WITH_MIXER (stereo)
        mixer_pause(stereo->mixer, held);
}

void sound_stop_effects(Stereo *stereo)
{
    WITH_MIXER (stereo)
        mixer_stop_effects(stereo->mixer);
}

void sound_stop(Stereo *stereo)
{
    sound_stop_effects(stereo);
    sound_music(stereo, NULL);
    sound_hold(stereo, false);
}
