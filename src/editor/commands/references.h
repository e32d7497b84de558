// The places where tags name definitions and files, as the schema has them. Lua is not looked into.
//
// Lists and names are in the document's scratch.
#pragma once

#include "content/schema/schema.h"
#include "editor/document/document.h"

typedef struct {
    Tag *tag;
    const char *attribute;
    const Element *element; // of the definition that is named; NULL for a file
    const char *name;       // as it is written
    int offset;             // in the attribute's value
} Reference;

typedef LIST(Reference) References;

// What a tag is, by its name and its place. NULL if the schema has no such thing there.
const Element *tag_element(const Tag *tag);

// Those of a tag and all that is in it, in the order in which they are written.
References references_in(Document *document, Tag *tag);
// Those of the whole game.
References references_all(Document *document);
// Whether it names this definition. A weapon is a counter too.
bool reference_means(const Reference *reference, const Tag *definition);
// Writes another name there. That moves the later ones of its attribute, so work from the last.
void reference_set(Document *document, const Reference *reference, const char *name);
