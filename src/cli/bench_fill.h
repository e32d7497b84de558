// Plain fills of a frame: the limit that no renderer can beat.
#pragma once

#include "base/util.h"

// The pixels start at a multiple of FILL_BLOCK pixels in memory, and `count` is one too.
enum { FILL_BLOCK = 16 };

typedef struct {
    const char *name;
    void (*run)(uint32_t *pixels, size_t count);
} Fill;

// The ways to fill that this processor has; NULL past the end. Which is fastest depends on the
// processor and on the frame's size.
const Fill *fill_at(int index);
