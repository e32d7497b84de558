// The table of when an attribute or an element has no effect. It is constant.
//
// It speaks in terms, with spaces between them:
//   name            that attribute has a value other than nothing, 0 or false
//   name=one|other  it has one of these values
//   <name>          the element has such a child
//   screen.name     any of those, but of the <screen> round the element
//   itself          the element as a whole
#pragma once

#include "author/check/outline.h"

#define ITSELF "itself"

typedef struct {
    const char *element;  // "trigger", "map/trigger" for one in a <map>, or NULL for any
    const char *subjects; // the terms that have no effect...
    const char *without;  // ...if none of these holds,
    const char *beside;   // or if any of these does,
    // or if this gives the rest of a sentence about them. `text` is the attribute's, or NULL.
    const char *(*fault)(const Outline *outline, const char *text);
    bool is_open_to_scripts; // so that in a game with Lua it may have an effect after all
} Proviso;

extern const Proviso provisos[]; // ends with one that has no subjects
