#include "audio/resampler.h"

#include <math.h>
#include <string.h>

enum { LANES = 4 }; // separate sums, which the compiler turns into one vector

// As a part of the highest frequency that the slower rate can carry. It leaves the filter room to
// fall by 70 dB before anything folds back.
#define PASSBAND 0.9

static void design_filter(Resampler *resampler)
{
    double pi = acos(-1), stretch = fmax(1, (double)resampler->from_rate / resampler->to_rate);
    double cutoff = resampler->from_rate == resampler->to_rate ? 1 : PASSBAND / stretch;
    int taps = resampler->taps = LANES * (int)ceil(RESAMPLER_TAPS * stretch / LANES);
    int rows = resampler->rows = COUNT_OF(resampler->bank) / taps, middle = taps / 2 - 1;
    for (int i = 0; i < rows * taps; i++) {
        int row = i / taps;
        double x = pi * (i % taps - middle - (double)row / (rows - 1));
        double wave = cos(2 * x / taps), blackman = 0.34 + wave * (0.5 + 0.16 * wave);
        resampler->bank[i] = (float)(blackman * (x == 0 ? cutoff : sin(cutoff * x) / x));
    }
}

void resampler_start(Resampler *resampler, int from_rate, int to_rate)
{
    if (resampler->from_rate != from_rate || resampler->to_rate != to_rate) {
        resampler->from_rate = from_rate;
        resampler->to_rate = to_rate;
        design_filter(resampler);
    }
    // Silence before the start puts the first frame under the filter's middle.
    resampler->filled = resampler->taps / 2 - 1;
    resampler->first = resampler->fraction = resampler->padding = 0;
    for (int channel = 0; channel < 2; channel++)
        memset(resampler->input[channel], 0, sizeof(float) * resampler->filled);
}

static void refill(Resampler *resampler, Source *source)
{
    int16_t fresh[2 * RESAMPLER_REFILL] = {0};
    int frames = resampler->padding ? 0 : source_read(source, fresh, RESAMPLER_REFILL);
    int kept = resampler->filled - resampler->first;
    for (int channel = 0; channel < source->channels; channel++) {
        float *input = resampler->input[channel];
        memmove(input, input + resampler->first, sizeof *input * kept);
        for (int i = 0; i < RESAMPLER_REFILL; i++)
            input[kept + i] = fresh[i * source->channels + channel];
    }
    resampler->first = 0;
    resampler->filled = kept + RESAMPLER_REFILL;
    resampler->padding += RESAMPLER_REFILL - frames;
}

// Filters by the two rows around the exact offset, and blends the results.
static float convolve(const float *input, const float *row, int taps, float blend)
{
    float below[LANES] = {0}, above[LANES] = {0};
    for (const float *end = input + taps; input < end; input += LANES, row += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            below[lane] += input[lane] * row[lane];
            above[lane] += input[lane] * row[taps + lane];
        }
    }
    float sum = 0;
    for (int lane = 0; lane < LANES; lane++)
        sum += below[lane] + blend * (above[lane] - below[lane]);
    return sum;
}

int resampler_read(Resampler *resampler, Source *source, float (*output)[2], int frames)
{
    int taps = resampler->taps, to_rate = resampler->to_rate;
    int whole_step = resampler->from_rate / to_rate, part_step = resampler->from_rate % to_rate;
    double rows_per_part = (resampler->rows - 1.0) / to_rate;
    for (int i = 0; i < frames; i++) {
        while (resampler->first + taps > resampler->filled)
            refill(resampler, source);
        if (resampler->first >= resampler->filled - resampler->padding)
            return i;
        double place = resampler->fraction * rows_per_part;
        const float *row = &resampler->bank[(int)place * taps];
        float blend = (float)(place - (int)place);
        output[i][0] = convolve(&resampler->input[0][resampler->first], row, taps, blend);
        output[i][1] = source->channels == 1
                           ? output[i][0]
                           : convolve(&resampler->input[1][resampler->first], row, taps, blend);
        bool carries = resampler->fraction + part_step >= to_rate;
        resampler->fraction += part_step - carries * to_rate;
        resampler->first += whole_step + carries;
    }
    return frames;
}
