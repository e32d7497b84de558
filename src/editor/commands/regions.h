// A part of a map with all that is in it, to be moved, copied, turned, mirrored or cleared.
#pragma once

#include "editor/commands/heights.h"

typedef struct {
    Rect area; // of no width if it is nothing
    int storey, storeys;
} Region;

// Where a region goes: it is mirrored from east to west, then turned, and then put there.
typedef struct {
    int x, y, storey;
    int turns; // by a quarter, clockwise
    bool is_mirrored;
} Destination;

// A copy of a region. It names tiles and actors, so it outlasts any edit. A zeroed one is empty.
typedef struct {
    Arena arena;
    Region from;
    const char **tiles;           // for each cell; NULL for air
    Fixed *heights[HEIGHT_KINDS]; // the same
    LIST(const char *) things;    // as XML
} Clipping;

// What a region covers once it is placed.
Region region_placed(Region region, Destination destination);
// Fills an empty clipping, which has no width if memory ran out.
void region_copy(MapEdit *edit, Region region, Clipping *clipping);
void clipping_free(Clipping *clipping);

// These settle the document on the way. What is beyond the map is left out.
void region_paste(MapEdit *edit, const Clipping *clipping, Destination destination);
void region_clear(MapEdit *edit, Region region);
// Whatever points into it from elsewhere, as a switch does at its door, follows.
void region_move(MapEdit *edit, Region region, Destination destination);
