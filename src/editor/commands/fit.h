// Fits tiles that have just been painted to their place. A tile's heights count from its storey, so
// on raised ground its ceiling would lie under the floor, and its wall would be buried.
#pragma once

#include "editor/commands/cells.h"

// Each settles the document, and compares one storey with how `before`, which painted it, saw it.

// Puts back the tiles of cells that have come to overlap another storey. False if none has.
bool cells_take_back_overlaps(const MapEdit *before, int storey);
// Ceilings and tops go as far above the ground as they usually are, where there is room. With
// `is_level`, all count from the highest ground, as those of one room do.
void cells_lift_onto_ground(const MapEdit *before, int storey, bool is_level);
