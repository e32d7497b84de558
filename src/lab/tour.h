// The guided tour: each stop sets the switches, explains one idea, and asks for one thing.
#pragma once

#include "lab/scenes.h"

typedef struct {
    const char *title, *text, *task;
    const char *moral; // shown for as long as the task is done
    ControlId control; // that the task needs, if any
    bool (*is_tried)(const Lab *lab);
    Setup setup;
    Vec at; // where to stand, if this is the lab's own room
    float heading;
    SceneTest *scene; // on any other map, what to have in view; or NULL
    float graph_top;  // in tiles; 0 for as far as the rays go
    // If the moral can be untrue of what is shown: whether it is true, and what to ask for if not.
    bool (*holds)(const Lab *lab);
    const char *otherwise;
    bool is_in_yard; // in the lab's own game
} TourStop;

extern const TourStop tour_stops[];
extern const int tour_length;

// Beyond the last stop, the tour ends.
void tour_go(Lab *lab, int stop);
// These are for a lab that is on the tour, as of its last fan. The remark is the stop's task, its
// moral or its `otherwise`.
bool tour_is_tried(const Lab *lab);
bool tour_is_done(const Lab *lab);
const char *tour_remark(const Lab *lab);
