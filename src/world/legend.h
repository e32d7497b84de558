// Stores definitions so that a maker can add, remove, reorder and rename them afterwards.
//
// A legend describes a whole list once, and after it each definition is a number in that list.
// Reading a legend works out which of the game's definitions each entry is now. What is read
// belongs to the Legends' arena. Writing allocates nothing.
#pragma once

#include "content/identity.h"
#include "world/archive.h"

// What the legends of one archive share. The caller clears the arena.
typedef struct {
    Archive *archive;
    Arena arena;
    Renames renames; // that the legends read so far have found
} Legends;

typedef struct {
    const char *kind;
    int count;
    // The rest are only there after reading.
    const void **definitions; // NULL where the game no longer has it
    const char **names;       // of those; "" for some that the game still has
} Legend;

// Definitions go by their names, or by what they say they `was`.
#define ARCHIVE_LEGEND(legends, kind, list)                                                        \
    archive_legend(legends, kind, (list).items, (list).count, sizeof *(list).items)

Legend archive_legend(Legends *legends, const char *kind, const void *items, int count,
                      size_t size);

// The same for triggers, which need no name: one that has none is recognised by its occasion and
// place, then by its effects, and then by its order among equals. The definitions that triggers
// can name must have been read before. `element` is the one that they are written as.
Legend archive_trigger_legend(Legends *legends, const Triggers *triggers,
                              const struct Element *element);

// A definition's number in the legend, or -1 for NULL.
int archive_entry(Archive *archive, const Legend *legend, const void *definition);
// What an entry that was read stands for now. NULL for -1, and if the game no longer has it.
const void *legend_definition(const Legend *legend, int entry);
// Returns the definition, as given or as read. It may be NULL, and is if the game no longer has it.
const void *archive_if_defined(Archive *archive, const Legend *legend, const void *definition);
// Fails the archive, because the game lacks this entry of the legend.
void legend_refuse(Archive *archive, const Legend *legend, int entry);

// One of the states, which need no name either. Returns it as given, or when reading its nearest
// match; or NULL if its whole chain is gone.
const State *archive_state(Archive *archive, const States *states, const State *state);
