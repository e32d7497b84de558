// Raising and lowering cells, by <heights> areas that are kept as few as they can simply be.
#pragma once

#include "editor/commands/cells.h"

typedef enum {
    HEIGHT_FLOOR,
    HEIGHT_CEILING,
    HEIGHT_TOP,
    HEIGHT_SURFACE, // no tool changes this or the next, but they go with a region
    HEIGHT_THICKNESS,
    HEIGHT_KINDS,
    HEIGHT_ROOF, // the top of a room that has a ceiling; a field of it is one of tops
} HeightKind;

// In place of a height: what the cell's tile gives it, and whatever it has now.
enum { TILES_HEIGHT = INT32_MIN, SAME_HEIGHT };

// One of the heights of some cells of the map, as they count from their storey's level.
typedef struct {
    Rect area;
    int storey;
    HeightKind kind;
    Fixed *values; // row by row; NULL if memory ran out
} HeightField;

// With every value SAME_HEIGHT. The area is cut down to the map.
HeightField heights_new(const MapEdit *edit, Rect area, int storey, HeightKind kind);
// What the map's areas state, and elsewhere TILES_HEIGHT.
HeightField heights_stated(const MapEdit *edit, Rect area, int storey, HeightKind kind);
// What they come to.
HeightField heights_of(const MapEdit *edit, Rect area, int storey, HeightKind kind);
Fixed *height_in(const HeightField *field, Site site);
// What it comes to in one cell.
Fixed height_of(const MapEdit *edit, Site site, HeightKind kind);
// Only once for each kind and storey until the document is settled.
void heights_write(MapEdit *edit, const HeightField *field);

// Whether a cell has such a height to be changed: a top is that of a wall or fitting, and the
// others a room's.
bool cell_has_height(const MapEdit *edit, Site site, HeightKind kind);
void heights_raise(MapEdit *edit, Rect area, int storey, HeightKind kind, Fixed by);
void heights_level(MapEdit *edit, Rect area, int storey, HeightKind kind, Fixed height);
