// Plays through a mixer, which another thread may be running: worlds' events, screens' sounds
// and music. A SoundOutput owns its mixer, and with none stays silent.
#pragma once

#include "app/host.h"
#include "app/store/settings.h"
#include "audio/mixer.h"
#include "world/world.h"

typedef struct {
    Mixer *mixer;
    const Host *host;
    const Sound *song;
} SoundOutput;

void sound_configure(SoundOutput *output, const Settings *settings);
void sound_play(SoundOutput *output, const Sounds *sounds);
// A song that is playing already goes on; with NULL, there is silence.
void sound_music(SoundOutput *output, const SoundDef *music);
// Follows the player, and plays the world's music, its loops and the sounds of its last step.
void sound_hear(SoundOutput *output, const World *world);
void sound_hold(SoundOutput *output, bool held);
void sound_stop_effects(SoundOutput *output);
// After this the mixer borrows nothing.
void sound_stop(SoundOutput *output);
