#include "audio/limiter.h"

#include <math.h>

#define CEILING 32000.0f
#define RECOVERY_SECONDS 0.15f

void limiter_start(Limiter *limiter, int rate)
{
    *limiter = (Limiter){.gain = 1, .recovery = BLOCK_FRAMES / (RECOVERY_SECONDS * (float)rate)};
}

static float louder(float peak, float sample)
{
    return fabsf(sample) > peak ? fabsf(sample) : peak;
}

void limiter_pass(Limiter *limiter, const Block *block, int16_t stereo[2 * BLOCK_FRAMES])
{
    float peak = CEILING;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        peak = louder(louder(peak, block->frames[i][0]), block->frames[i][1]);
    limiter->peaks[limiter->oldest] = peak;
    limiter->oldest = (limiter->oldest + 1) % LIMITER_MEMORY;
    for (int i = 0; i < LIMITER_MEMORY; i++)
        peak = louder(peak, limiter->peaks[i]);

    // Both ends of the ramp are low enough for the held block, so all of it is.
    float from = limiter->gain, allowed = CEILING / peak;
    float to = allowed < from ? allowed : from + (allowed - from) * limiter->recovery;
    for (int i = 0; i < 2 * BLOCK_FRAMES; i++) {
        int frame = i / 2;
        float gain = from + (to - from) * (float)frame / BLOCK_FRAMES;
        stereo[i] = (int16_t)lrintf(gain * limiter->held.frames[frame][i % 2]);
    }
    limiter->gain = to;
    limiter->held = *block;
}
