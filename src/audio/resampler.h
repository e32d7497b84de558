// Brings a source to the mixer's rate through a windowed sinc filter, which keeps only what both
// rates can carry. A zeroed Resampler is ready to start, and owns no other memory.
#pragma once

#include "audio/source.h"

enum {
    MIN_OUTPUT_RATE = 8000,
    MAX_OUTPUT_RATE = 192000,
    RESAMPLER_TAPS = 48, // of the slower of the two rates
    RESAMPLER_MAX_TAPS = RESAMPLER_TAPS * (MAX_SAMPLE_RATE / MIN_OUTPUT_RATE),
    RESAMPLER_REFILL = 128,
};

typedef struct {
    int from_rate, to_rate;
    // The filter at evenly spaced offsets between two input frames, a row for each. A longer filter
    // is smoother, and needs fewer.
    float bank[2 * RESAMPLER_MAX_TAPS];
    int taps, rows;

    float input[2][RESAMPLER_MAX_TAPS + RESAMPLER_REFILL];
    int first, filled; // the filter's first frame in `input`, and the end of that
    int fraction;      // of an input frame, in parts of to_rate
    int padding;       // frames of silence since the source's end
} Resampler;

void resampler_start(Resampler *resampler, int from_rate, int to_rate);

// One source channel goes to both sides. Samples keep their 16-bit scale. Returns fewer frames than
// asked only at the end.
int resampler_read(Resampler *resampler, Source *source, float (*output)[2], int frames);
