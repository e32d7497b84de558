// What every binary file of ours is wrapped in: its kind, its version, its game, and a checksum.
#pragma once

#include "content/game.h"
#include "world/archive.h"

typedef struct {
    char magic[9];
    const char *noun;
} FileKind;

typedef struct {
    int version;
    char identity[LONGEST_NAME + 1];
    Bytes map_set; // in the file; version 1 does not say
} Origin;

// Returns an archive for the contents, which envelope_seal then closes.
Archive envelope_begin(const FileKind *kind, const Game *game, Writer *writer);
void envelope_seal(Writer *writer);

bool envelope_is(const FileKind *kind, Bytes file);
// Where a file says that it comes from, unchecked.
Origin envelope_origin(Bytes file);
// Returns an archive of the contents. It has failed already, with the reason, if the file is
// damaged, newer than this engine, or from another game or set of maps.
Archive envelope_open(const FileKind *kind, const Game *game, Bytes file);
// The same without trying the checksum, which takes as long as the file is.
Archive envelope_peek(const FileKind *kind, const Game *game, Bytes file);
