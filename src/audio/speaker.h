// The PC speaker: a square wave whose period changes with each step. It borrows the steps.
#pragma once

#include "content/sound.h"

// A step's value counts 60 ticks of the 1,193,182 Hz timer. At a 30th of that rate it is exactly
// the number of samples in half a wave, so every edge falls on a sample and nothing is out of tune.
enum { SPEAKER_RATE = 39773 };

// Set `steps` in a zeroed Speaker to start it.
typedef struct {
    Bytes steps;
    uint64_t now;    // in samples
    int half_period; // of the wave being played
    int phase;
} Speaker;

// Returns fewer samples than asked only at the end.
int speaker_render(Speaker *speaker, int16_t *samples, int count);
