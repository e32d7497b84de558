#include "audio/speaker.h"

enum { AMPLITUDE = 5000 };

int speaker_render(Speaker *speaker, int16_t *samples, int count)
{
    for (int i = 0; i < count; i++, speaker->now++) {
        uint64_t step = speaker->now * EFFECT_STEP_RATE / SPEAKER_RATE;
        if (step >= speaker->steps.size)
            return i;
        int half = speaker->steps.data[step];
        if (half != speaker->half_period || speaker->phase >= 2 * half)
            speaker->phase = 0;
        speaker->half_period = half;
        samples[i] = (int16_t)(half == 0 ? 0 : speaker->phase++ < half ? AMPLITUDE : -AMPLITUDE);
    }
    return count;
}
