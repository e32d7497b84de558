// The public face of the mixer: it hears a world as the app does, and leaves locking to the caller.
#include <stdlib.h>

#include "app/shell/sound.h"

struct RcMixer {
    SoundOutput output;
};

RcMixer *rc_mixer_new(int rate)
{
    static const Host no_host = {0};
    RcMixer *mixer = malloc(sizeof *mixer);
    if (!mixer)
        return NULL;
    mixer->output = (SoundOutput){mixer_new(rate), &no_host};
    if (mixer->output.mixer)
        return mixer;
    free(mixer);
    return NULL;
}

void rc_mixer_free(RcMixer *mixer)
{
    if (mixer)
        mixer_free(mixer->output.mixer);
    free(mixer);
}

void rc_mixer_set_volume(RcMixer *mixer, float effects, float music)
{
    mixer_configure(mixer->output.mixer, (MixerOptions){clamp_float(effects, 0, 1),
                                                        clamp_float(music, 0, 1), FORM_SAMPLES});
}

void rc_mixer_hear(RcMixer *mixer, const RcWorld *world)
{
    sound_hear(&mixer->output, world);
}

void rc_mixer_mix(RcMixer *mixer, int16_t *stereo, int frames)
{
    mixer_render(mixer->output.mixer, stereo, frames);
}

void rc_mixer_stop(RcMixer *mixer)
{
    sound_stop(&mixer->output);
}
