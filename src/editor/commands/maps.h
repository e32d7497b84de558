// Whole maps and storeys: adding them, removing them, and changing their size.
#pragma once

#include "editor/commands/cells.h"

// A new one after the last, with the open one's sky, light and ground, and a player in the middle.
// The document goes over to it. NULL if it could not be made.
Tag *map_add(Document *document);
// An empty one, just clear of all that is below it. NULL if the map can have no more.
Tag *storey_add(MapEdit *edit);
// The highest, with all that is on it. False if it is Tiled's, or that of a map which this is like.
bool storey_remove(MapEdit *edit);
// It grows or shrinks at the east and the south. False if it cannot be painted, or would be beyond
// the limits.
bool map_resize(MapEdit *edit, int width, int height);
