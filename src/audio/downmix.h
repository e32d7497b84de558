// Brings any number of channels down to two, in the same way for every kind of file. Each goes at
// its full volume to its own side, which is 'L', 'R', or 'C' for both.
#pragma once

#include <math.h>

#include "base/util.h"

typedef struct {
    double sides[2]; // full scale is 1
} Downmix;

static inline void downmix_add(Downmix *mix, char side, double sample)
{
    mix->sides[0] += side == 'R' ? 0 : sample;
    mix->sides[1] += side == 'L' ? 0 : sample;
}

// One channel takes the left.
static inline void downmix_store(Downmix mix, int16_t *frame, int channels)
{
    for (int i = 0; i < channels; i++)
        frame[i] =
            (int16_t)lrintf(clamp_float((float)(32768 * mix.sides[i]), INT16_MIN, INT16_MAX));
}
