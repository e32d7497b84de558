// Stairs and lifts between two floors: of one storey, or through a hole that they make in the one
// above.
#pragma once

#include "editor/commands/cells.h"

typedef struct {
    Site foot, head; // the squares before the first step and after the last
    Rect area;       // of the steps
    Side way;        // upwards
    int count;
    Fixed from, to; // the heights of the foot and the head, in the map
    int needed;     // steps, if there is no room for so many
} Stairs;

// For a drag between two squares of the storey that is being worked on. It leads to a floor of
// another height there, or else to the storey above or below; with none, it just climbs. Its foot
// moves back over level ground if the steps would be too high. It has no steps if there is no room
// for them.
Stairs stairs_between(const MapEdit *edit, Site from, Site to);
// It settles the document on the way.
void stairs_lay(MapEdit *edit, Stairs stairs);

// `stop` is the floor's other height. Returns the <lift>, or NULL. It settles the document on the
// way.
Tag *lift_build(MapEdit *edit, Rect area, int storey, Fixed stop);
