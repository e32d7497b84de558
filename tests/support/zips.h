// Zips for tests, which can be made to lie.
#pragma once

#include "base/arena.h"
#include "base/bytes.h"

typedef struct {
    const char *name;
    Bytes contents;
    bool is_stored;           // and not deflated
    uint16_t flags;           // 1 says that it is encrypted
    uint16_t method;          // unless 0, stated in place of the true one
    uint32_t stated_size;     // the same
    const char *unicode_name; // in an extra field of its line in the list; may be NULL
} Zipped;

// It lives in the arena.
Bytes zip_of(Arena *arena, const Zipped *files, int count);
