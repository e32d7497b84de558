// Mixes effects and music into stereo, at any rate. It knows no rule of any game.
//
// A mixer is for one thread at a time. It borrows a sound's data until the sound ends, is stopped
// or is replaced, and never touches it after that. Only Ogg files allocate: a voice keeps its
// decoder for the next file of the same kind, and the decoder's buffers grow to the largest page
// and packet that it has met.
#pragma once

#include "audio/source.h"

enum { MIXER_VOICES = 32, MIXER_LOOPS = 6 }; // for recorded effects, and those that loop

typedef struct Mixer Mixer;

typedef struct {
    float effects_volume, music_volume; // from 0 to 1
    SoundForm effects; // a sound that lacks this form plays as samples, or else FM, or the speaker
} MixerOptions;

// Starts at full volume, with FORM_SAMPLES. NULL if memory ran out, or the rate is not from 8,000
// to 192,000.
Mixer *mixer_new(int rate);
void mixer_free(Mixer *mixer);
void mixer_configure(Mixer *mixer, MixerOptions options);

// In tiles, with y running south, and degrees, with 0 east and 90 north. Sounds that are playing
// follow the change.
void mixer_listen(Mixer *mixer, float x, float y, float angle);

// With no voice free, an effect replaces the oldest of the lowest priority, unless its own is lower
// still. FM and speaker effects share one voice, as they did on the hardware. NULL plays nothing.
void mixer_play(Mixer *mixer, const Sound *sound, float volume);
void mixer_play_at(Mixer *mixer, const Sound *sound, float volume, float x, float y);

typedef struct {
    uint64_t id; // one that is playing under the same id goes on
    const Sound *sound;
    float volume, x, y;
} MixerLoop;

// These are to loop, and no others. Any beyond MIXER_LOOPS are left out.
void mixer_set_loops(Mixer *mixer, const MixerLoop *loops, int count);
// Plays from the start, and loops, between its loop points if it has any. NULL stops the music.
void mixer_play_music(Mixer *mixer, const Sound *sound, float volume);

// Holds all that is playing, or lets it go on. What is started meanwhile plays, as a menu needs.
void mixer_pause(Mixer *mixer, bool paused);
void mixer_stop_effects(Mixer *mixer);
// Effects that are held by a pause do not count, nor does the echo of an FM effect.
bool mixer_effects_playing(const Mixer *mixer);

// Left and right in turn. The result does not depend on how it is cut into calls.
void mixer_render(Mixer *mixer, int16_t *stereo, int frames);
