// A file cut into numbered chunks by a list of offsets in a second file, as the graphics and the
// sounds are. Chunks borrow the file.
#pragma once

#include "wolf3d/fit.h"

typedef struct {
    const WolfFile *file;
    RcProblems *problems;
    struct Chunk {
        size_t offset;
        Bytes bytes;
    } * items;
    int count;
    size_t listed_size; // of the file; 0 unless the list has been read
} Chunks;

// An offset has `width` bytes, 3 or 4. One with all its bits set marks an absent chunk.
bool chunks_open(Chunks *chunks, const WolfFile *head, int width, const WolfFile *file,
                 Arena *arena, RcProblems *problems);
// Also for chunks that did not open. `is_possible` tells whether some bytes can be a chunk.
Fit chunks_fit(const Chunks *chunks, bool (*is_possible)(Bytes chunk));
// Empty if there is no such chunk.
Bytes chunks_get(const Chunks *chunks, int number);
// Reports "KIND (chunk NUMBER) is damaged: FAULT" at the chunk's offset, and returns false.
bool chunks_damaged(const Chunks *chunks, int number, const char *kind, const char *fault);
