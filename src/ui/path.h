// Follows the path of a round pen, written as ui/typeface.h describes, in short straight strokes.
#pragma once

#include "ui/vec.h"

typedef struct {
    void *context;
    Vec (*place)(void *context, Vec at); // where a point of the path is to lie; may be NULL
    void (*stroke)(void *context, Vec from, Vec to, bool is_dot);
} Tracer;

void path_trace(Tracer tracer, const char *path);
