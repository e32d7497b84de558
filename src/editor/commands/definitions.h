// Copying a definition, and telling whether the game could do without it.
#pragma once

#include "editor/document/document.h"

// Just after it, with a fresh name and colour. NULL if memory ran out.
Tag *definition_duplicate(Document *document, Tag *definition);
// What needs it, in words such as `the map "cellar"`; NULL if nothing does. Scripts and Tiled maps
// count if they have its name in quotes.
const char *definition_user(Document *document, const Tag *definition);
// The same for a file of the project.
const char *file_user(Document *document, const char *file);
// Whether its `color` stands for it in the images of maps.
bool definition_has_map_color(const Tag *tag);
// Gives it a colour of its own, as near as can be to the one wanted.
void definition_set_color(Document *document, Tag *definition, Color wanted);
