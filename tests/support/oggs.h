// Ogg files made from others, with the changes that editors, cutters and ill-wishers make. Each
// lives in the arena.
#pragma once

#include "support/test.h"

// Zeroed, it only lays the same packets out on new pages.
typedef struct {
    const char *comments; // a line for each, in place of its own
    Bytes headers[3];     // in place of its own, where they are not empty
    int shift;            // is added to the frame at which each page of sound says that it ends
    int page_packets;     // by default 8
    const char *beside;   // the first packet of a further stream, whose pages lie among its own
} OggChanges;

Bytes test_ogg_changed(Arena *arena, Bytes file, OggChanges changes);
// Puts the checksums of a file's pages right, as far as it has pages.
void test_ogg_mend(uint8_t *file, size_t size);
