// Writes the tables that the loader and the scripts work from as pages of the manual, and as files
// for makers' editors.
#pragma once

#include "content/schema/schema.h"

#define REFERENCE_MARK                                                                             \
    "<!-- `make reference` writes all that follows from src/content/schema. -->\n"

#define LUA_REFERENCE_MARK                                                                         \
    "<!-- `make reference` writes all that follows from src/script/bindings. -->\n"

// The page as it should be: its own text up to the mark, and then every element and attribute.
// False if it has no mark.
bool reference_write(Writer *out, const char *page);
void xsd_write(Writer *out);
// The same two for what scripts can call.
bool lua_reference_write(Writer *out, const char *page);
void lua_definitions_write(Writer *out);

// Escapes what would end a cell of a table, or start a tag.
void write_prose(Writer *out, const char *text);

// An element, with the first element that was found to hold it.
typedef struct {
    const Element *element, *parent;
    bool is_definition, is_single;
} Topic;

typedef LIST(Topic) Topics;

// All of them, each once, starting with <game>. The list lives in the arena.
Topics manual_topics(Arena *arena);
