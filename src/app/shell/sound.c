#include "app/shell/sound.h"

static bool lock(const SoundOutput *output)
{
    if (output->mixer && output->host->lock_sound)
        output->host->lock_sound(output->host->context, true);
    return output->mixer;
}

static bool unlock(const SoundOutput *output)
{
    if (output->host->lock_sound)
        output->host->lock_sound(output->host->context, false);
    return false;
}

// Runs what follows with the mixer to itself, if there is one.
#define WITH_MIXER(output) for (bool locked = lock(output); locked; locked = unlock(output))

// The volume is squared, so that equal steps of the setting sound about equal.
static float loudness(int percent)
{
    return (float)(percent * percent) / 10000;
}

void sound_configure(SoundOutput *output, const Settings *settings)
{
    WITH_MIXER (output)
        mixer_configure(output->mixer,
                        (MixerOptions){loudness(settings->effects_volume),
                                       loudness(settings->music_volume), settings->effects});
}

void sound_play(SoundOutput *output, const Sounds *sounds)
{
    if (!sounds->count)
        return;
    WITH_MIXER (output)
        mixer_play(output->mixer, sounds->items->sound, fixed_to_float(sounds->items->volume));
}

void sound_music(SoundOutput *output, const SoundDef *music)
{
    SoundDef song = music ? *music : (SoundDef){0};
    if (song.sound == output->song)
        return;
    output->song = song.sound;
    WITH_MIXER (output)
        mixer_play_music(output->mixer, song.sound, fixed_to_float(song.volume));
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

void sound_hear(SoundOutput *output, const World *world)
{
    const Pose *ear = &player_actor(world, world->players)->pose;
    sound_music(output, world_music(world));
    WITH_MIXER (output) {
        mixer_listen(output->mixer, fixed_to_float(ear->at.x), fixed_to_float(ear->at.y),
                     fixed_to_float(ear->angle));
        for (int i = 0; i < world->event_count; i++) {
            if (world->events[i].kind == EVENT_SOUND)
                play_event(output->mixer, &world->events[i]);
        }
    }
}

void sound_hold(SoundOutput *output, bool held)
{
    WITH_MIXER (output)
        mixer_pause(output->mixer, held);
}

void sound_stop_effects(SoundOutput *output)
{
    WITH_MIXER (output)
        mixer_stop_effects(output->mixer);
}

void sound_stop(SoundOutput *output)
{
    sound_stop_effects(output);
    sound_music(output, NULL);
    sound_hold(output, false);
}
