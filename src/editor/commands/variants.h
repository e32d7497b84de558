// Tiles that differ from others in a few attributes. A tile says both what a cell's floor and what
// its ceiling is, so painting one surface, or locking one door, calls for a tile of its own.
#pragma once

#include "editor/commands/cells.h"

// What a tile has for an attribute, be it its own or inherited; or NULL. Here and below, files are
// named from the game's folder.
const char *tile_attribute(Document *document, const TileDef *tile, const char *attribute);
// A tile that is as `base` but for the changes, in which a NULL value is one that is left out. It
// is one that the game has already, or else a new one, with `word` in its name.
Paint tile_variant(Document *document, const TileDef *base, const TagAttribute *changes, int count,
                   const char *word);

// Gives one surface of a cell the picture that another tile has as its wall or floor.
void cell_paint_surface(MapEdit *edit, Site site, const char *surface, const TileDef *source);
// Lays another floor, with all that it does, and keeps the cell's ceiling and its heights.
void cell_paint_floor(MapEdit *edit, Site site, const TileDef *floor);
// A door or window in an outer wall gets the floor and ceiling of the room, or else the sky would
// show over it. Any other tile is painted as it is.
void cell_paint_fitting(MapEdit *edit, Site site, const TileDef *tile);
