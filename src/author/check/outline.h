// Goes through a linked game element by element, each with the XML that it was made from.
//
// An outline, and all that it points to but the game, lasts only for the call that it is given to.
#pragma once

#include "content/schema/schema.h"

typedef LIST(const Node *) Nodes;

typedef struct Outline {
    const Game *game;
    const Element *element;
    const void *definition;
    Nodes nodes; // its own first, and then those that it inherits from
    const struct Outline *parent;
} Outline;

// Returns whether to go on to the element's children.
typedef bool OutlineVisitor(void *context, const Outline *outline);

// Leaves out what is abstract or replaced, and what the game's rules ignore. False if memory ran
// out.
bool outline_visit(const Game *game, OutlineVisitor *visitor, void *context);

// The element itself or the nearest round it that has this name; or NULL.
const Outline *outline_enclosing(const Outline *outline, const char *name);
// The attribute that gives a field its value, with its node; or NULL.
const Attribute *outline_attribute(const Outline *outline, const char *name, const Node **node);
bool outline_has_child(const Outline *outline, const char *name);
// Whether the field has come out as more than nothing, 0 or false.
bool outline_is_set(const Outline *outline, const Field *field);
// Whether a choice, an occasion, a controller or a text has come out as this word.
bool outline_is(const Outline *outline, const Field *field, const char *word);
