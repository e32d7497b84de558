// The guided tour: each stop sets the switches, explains one idea, and asks for one thing.
#pragma once

#include "lab/state.h"

typedef struct {
    const char *title, *text, *task;
    const char *moral; // shown once the task is done
    ControlId control; // that the task needs, if any
    bool (*is_done)(const Lab *lab);
    Setup setup;
    Vec at; // where to stand, if this is the lab's own room
    float heading;
} TourStop;

extern const TourStop tour_stops[];
extern const int tour_length;

// Beyond the last stop, the tour ends.
void tour_go(Lab *lab, int stop);
// Notices that the task has been done.
void tour_check(Lab *lab);
