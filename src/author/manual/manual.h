// Writes the table that the loader works from as a page of the manual, and as an XML Schema.
#pragma once

#include "content/schema/schema.h"

#define REFERENCE_MARK                                                                             \
    "<!-- `make reference` writes all that follows from src/content/schema. -->\n"

// The page as it should be: its own text up to the mark, and then every element and attribute.
// False if it has no mark.
bool reference_write(Writer *out, const char *page);
void xsd_write(Writer *out);

// An element, with the first element that was found to hold it.
typedef struct {
    const Element *element, *parent;
    bool is_definition, is_single;
} Topic;

typedef LIST(Topic) Topics;

// All of them, each once, starting with <game>. The list lives in the arena.
Topics manual_topics(Arena *arena);
