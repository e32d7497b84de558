// Measuring sound in tests.
#pragma once

#include <math.h>

#include "base/util.h"

// One channel of interleaved samples.
typedef struct {
    const int16_t *data;
    int count, stride, rate;
} Signal;

static inline double signal_rms(Signal signal)
{
    double sum = 0;
    for (int i = 0; i < signal.count; i++)
        sum += pow(signal.data[i * signal.stride], 2);
    return sqrt(sum / signal.count);
}

// Of the sine wave of that pitch within it. Exact if the signal holds a whole number of waves.
static inline double signal_amplitude(Signal signal, double hertz)
{
    double real = 0, imaginary = 0;
    for (int i = 0; i < signal.count; i++) {
        double angle = 2 * M_PI * hertz * i / signal.rate;
        real += signal.data[i * signal.stride] * cos(angle);
        imaginary += signal.data[i * signal.stride] * sin(angle);
    }
    return 2 * hypot(real, imaginary) / signal.count;
}

// The root mean square of all but that pitch.
static inline double signal_noise(Signal signal, double hertz)
{
    return sqrt(fmax(0, pow(signal_rms(signal), 2) - pow(signal_amplitude(signal, hertz), 2) / 2));
}

static inline int signal_largest_step(Signal signal)
{
    int largest = 0;
    for (int i = 1; i < signal.count; i++) {
        int step = signal.data[i * signal.stride] - signal.data[(i - 1) * signal.stride];
        largest = max_int(largest, max_int(step, -step));
    }
    return largest;
}
