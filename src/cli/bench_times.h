// Timings of the same things in several rounds. Each thing counts with the median of its rounds, so
// that what other programs do to the machine drops out, but a frame that is slow every time stays.
//
// A zeroed Times is empty, and grows in the caller's arena. All times are in milliseconds.
#pragma once

#include "platform/system.h"

enum { MAX_ROUNDS = 5 };

typedef struct {
    double rounds[MAX_ROUNDS];
    int count;
} Timing;

typedef struct {
    LIST(Timing) things;
    int next;
} Times;

// Adds the next thing's time in this round.
void times_add(Times *times, Arena *arena, double time);
void times_end_round(Times *times);
// Both are 0 when there are no times.
double times_mean(const Times *times);
double times_percentile(const Times *times, int percent);
