// The vector kernels. They are one body of code, from bands.h down, which each of avx512.c, avx2.c,
// sse4.c, neon.c and simd128.c compiles with its own form of the few operations in lanes.h.
#pragma once

#include "render/vector/collage.h"

typedef struct {
    const char *name;
    // Turns a layout's walls and the sky into strips.
    void (*build_strips)(Layout *layout, Arena *arena);
    // The same for a map with heights. It also drops the layout's patches that are plainly hidden.
    void (*build_collage)(Collage *collage, Layout *layout);
    // Bands may be painted in any order, and at the same time.
    void (*paint_band)(const Layout *layout, int band);
    void (*tint)(RcFrame frame, Shade shade);
} Kernel;

// Each is NULL unless this processor can run it.
const Kernel *kernel_avx512(void);
const Kernel *kernel_avx2(void);
const Kernel *kernel_sse4(void);
const Kernel *kernel_neon(void);
const Kernel *kernel_simd128(void);
