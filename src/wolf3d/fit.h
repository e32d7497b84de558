// How well a data file fits another that it cannot be read without, judged by structure alone.
#pragma once

#include "wolf3d/wolf3d.h"

typedef enum {
    FIT_GOOD,  // whatever is wrong is damage
    FIT_SHORT, // it ends too soon, but what it has fits
    FIT_LONG,  // it has more than the other lists
    FIT_BAD,
} FitKind;

typedef struct {
    FitKind kind;
    size_t offset; // in the data file, where that shows
} Fit;
