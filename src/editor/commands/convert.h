// Turns a map from Tiled into one that the editor can paint.
#pragma once

#include "editor/document/document.h"

// Gives a <map tiled="..."> images, tiles and elements of its own, with which it looks and plays as
// it did. Tiled's files are left as they are.
//
// It settles the document, within the step that is under way. If it cannot carry everything over,
// it cancels that step, and returns false with errors that say why.
bool convert_tiled_map(Document *document, Tag *map, RcProblems *problems);
