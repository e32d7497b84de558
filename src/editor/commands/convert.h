// Turns a map from Tiled into one that the editor can paint.
#pragma once

#include "editor/document/document.h"

// Gives a <map tiled="..."> images, tiles and elements of its own, with which it looks and plays as
// it did, and makes it the map that is being worked on. Tiled's files are left as they are. The
// floor that is hidden under a wall may become that of its neighbours; a warning then says so.
//
// It settles the document, within the step that is under way. If it cannot carry everything over,
// it cancels that step, and returns false with errors that say why.
bool convert_tiled_map(Document *document, Tag *map, RcProblems *problems);
