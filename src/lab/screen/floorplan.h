// Where everything on the lab's screen is, in points, for a frame of any size.
#pragma once

#include "lab/controls.h"
#include "ui/ink.h"

#define CARD_TITLE 28.0F // its height

typedef struct {
    float scale; // pixels to a point
    Box header, footer;
    Box map, overlays, picture, graph;
    Box casting, drawing, inspector; // the cards
    Box counts;                      // in the first of them
    Box controls[CONTROLS];          // empty for those that are not shown
} Floorplan;

// On the tour, the header makes room for the text.
Floorplan floorplan_make(int width, int height, bool is_touring);
// The part of a slider or a choice that can be pressed, beside its label.
Box floorplan_track(const Floorplan *plan, ControlId id);
// What is within a card's margins.
Box card_inside(Box card);
