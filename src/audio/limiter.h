// Turns a mix of any loudness into 16-bit samples without clipping it. The limiter holds each block
// back until it has seen the next, so that it can turn the volume down smoothly before a peak.
#pragma once

#include "base/util.h"

enum { BLOCK_FRAMES = 128, LIMITER_MEMORY = 16 };

typedef struct {
    float frames[BLOCK_FRAMES][2]; // left and right, on the scale of 16-bit samples
} Block;

typedef struct {
    Block held;
    float gain, recovery;
    // Of the last blocks: remembering them keeps the gain from following the waves of a low note.
    float peaks[LIMITER_MEMORY];
    int oldest;
} Limiter;

void limiter_start(Limiter *limiter, int rate);
// Takes a block, and gives out the one before it.
void limiter_pass(Limiter *limiter, const Block *block, int16_t stereo[2 * BLOCK_FRAMES]);
