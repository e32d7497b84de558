// Stores definitions by name: a legend gives the names of a whole list once, and after it each
// definition is a number. A legend that was read lives in the scratch arena.
#pragma once

#include "content/game.h"
#include "world/archive.h"

// The names of one list of definitions, as they were when the archive was written.
typedef struct {
    const char *kind;
    int count;
    const void **definitions; // NULL where the game no longer has the name
    const char **names;
} Legend;

#define ARCHIVE_LEGEND(archive, scratch, kind, list)                                               \
    archive_legend(archive, scratch, kind, (list).items, (list).count, sizeof *(list).items)

Legend archive_legend(Archive *archive, Arena *scratch, const char *kind, const void *items,
                      int count, size_t size);
// A definition, or NULL: for none if that is allowed, and otherwise after a fault.
const void *archive_definition(Archive *archive, const Legend *legend, const void *definition,
                               bool optional);
