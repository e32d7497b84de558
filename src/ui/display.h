// What a frame is shown on: how large its pixels are, and which of them nothing else covers.
#pragma once

#include "content/definition.h"
#include "raycastle.h"

// A point is the unit in which text and fingers have their size, as a CSS pixel is.
#define FINGER_POINTS 44.0F     // the least that a target for a finger may be
#define LEAST_LINE_POINTS 12.0F // the least that a line of text may be

// In the window's own pixels.
typedef struct {
    int width, height;
    float density; // pixels to a point; 0 for 1
    Rect clear;    // what the host's own buttons and the screen's notches leave; empty for all
} WindowShape;

// The same in the pixels of a frame that is stretched over the window.
typedef struct {
    float density;
    Rect clear;
} Display;

// With a window of no size, the frame is the window.
Display display_of(WindowShape window, RcFrame frame);
