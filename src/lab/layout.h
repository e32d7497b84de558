// Where everything on the lab's screen is, in points, for a frame of any size.
//
// Where all the cards together would make the text too small, or are for fingers, one is shown at
// a time.
#pragma once

#include "lab/panel.h"

#define FINGER 48.0F // what FINGER_POINTS come to in a layout for fingers

// The box of anything that is not shown is empty.
typedef struct {
    float scale; // pixels to a point
    bool is_for_fingers;
    Box header, footer;
    Box title, lesson; // in the header; the second only on the tour
    Box map, picture, graph;
    Box cards[CARDS];
    Box counts; // in the first of them
    Box controls[CONTROLS];
} LabLayout;

// `density` is as in a Display. On the tour, the header makes room for the text.
LabLayout lab_layout(int width, int height, float density, bool is_touring, Card card);
// It keeps to the display's clear part. Only where that is too small for it do its targets shrink.
LabLayout lab_layout_for_fingers(Display display, bool is_touring, Card card);
