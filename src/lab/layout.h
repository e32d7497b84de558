// Where everything on the lab's screen is, in points, for a frame of any size.
#pragma once

#include "lab/panel.h"

typedef struct {
    float scale; // pixels to a point
    Box header, footer;
    Box map, overlays, picture, graph;
    Box casting, drawing, inspector; // the cards
    Box counts;                      // in the first of them
    Box controls[CONTROLS];          // empty for those that are not shown
} LabLayout;

// On the tour, the header makes room for the text.
LabLayout lab_layout(int width, int height, bool is_touring);
