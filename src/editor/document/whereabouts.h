// Where in a document a problem is, as something that the editor can go to.
#pragma once

#include "editor/document/document.h"
#include "world/grid.h"

// Each part may be missing. Its pointers last until document_tidy.
typedef struct {
    Tag *tag;
    const MapDef *map; // with `site`
    Site site;
    bool is_text; // its file is one of the project's that a text editor can open
} Whereabouts;

Whereabouts problem_whereabouts(Document *document, const RcProblem *problem);
// The element that it is in, or NULL. The game may be NULL.
const Node *problem_node(const Game *game, const RcProblem *problem);
