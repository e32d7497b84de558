// Blends four pixels at once, in the 128-bit vectors that every processor has.
#pragma once

#include "content/image.h"

// It may lie anywhere in a frame.
typedef Color Quad __attribute__((vector_size(16), aligned(4), may_alias));

static inline Quad quad_of(uint32_t value)
{
    return (Quad){0} + value;
}

// Each pixel takes its share of `over`, from 0 to 256, and the rest of `under`.
static inline Quad quad_blend(Quad under, Color over, Quad shares)
{
    typedef uint16_t Pairs __attribute__((vector_size(16)));
    Pairs below = (Pairs)under, above = (Pairs)quad_of(over);
    Pairs share = (Pairs)(shares | shares << 16), rest = 256 - share;
    Pairs low = (below & 255) * rest + (above & 255) * share;
    Pairs high = (below >> 8) * rest + (above >> 8) * share;
    return (Quad)(low >> 8 | (high & 0xff00)) | OPAQUE;
}
