// A large picture of few colours: a byte for each texel, in square blocks. Those that are all air
// take no room, and most that are alike share theirs.
//
// Its rows may be left in their file until they are needed. Whoever reads a row first decodes as
// far as that, on any thread. A mosaic belongs to the arena that it was made in, and its source to
// it.
#pragma once

#include <stdatomic.h>

#include "base/problems.h"
#include "content/image.h"

enum { BLOCK_SIDE = 16, BLOCK_SIZE = BLOCK_SIDE * BLOCK_SIDE, MOSAIC_COLORS = 256, NO_AIR = -1 };

typedef struct RowSource {
    // Gives the next row, a byte a texel. Returns why it cannot, or NULL.
    const char *(*read)(struct RowSource *source, uint8_t *row);
    void (*close)(struct RowSource *source); // may be NULL
    // Another of the same rows, from the first; NULL if memory ran out. May be NULL.
    struct RowSource *(*copy)(const struct RowSource *source);
} RowSource;

typedef struct Mosaic {
    int width, height;
    int across, down; // in blocks
    int air;          // as air_of gives it
    uint32_t *table;  // where each block is in `texels`, row by row; 0 for one of air
    uint8_t *texels;  // the blocks, each row by row
    uint32_t used;    // of those
    uint32_t *recent; // where some blocks are, by their hash
    uint32_t recent_count;
    uint64_t print;        // tells it from any that has other texels
    atomic_int ready_rows; // which no longer change
    atomic_bool is_busy;   // a thread is decoding it
    RowSource *source;     // of the other rows
    const char *file;
    const char *fault;       // why its last rows are missing; or NULL
    struct Backlog *backlog; // or NULL
    bool can_wait;           // it is first needed as a level or a screen begins
    Color palette[MOSAIC_COLORS];
} Mosaic;

// Smaller pictures gain too little.
static inline bool suits_a_mosaic(int width, int height)
{
    return width * height > 64 * 64;
}

static inline int blocks_for(int texels)
{
    return (texels + BLOCK_SIDE - 1) / BLOCK_SIDE;
}

// The first colour with no alpha, or NO_AIR.
int air_of(const Color *palette, int colors);

// One of air, with room for so many other blocks. A texel beyond its colours is black, as in a PNG
// image. NULL if memory ran out.
Mosaic *mosaic_new(int width, int height, const Color *palette, int colors, int blocks,
                   Arena *arena);
// Gives a place in the table a copy of those texels.
void mosaic_set_block(Mosaic *mosaic, int place, const uint8_t *block);
// Its rows will come from there. It must have room for all its blocks.
void mosaic_set_source(Mosaic *mosaic, RowSource *source);
// Returns once so many rows are ready.
void mosaic_decode(Mosaic *mosaic, int rows);
// Decodes until the work is used up, unless another thread is at it. Returns what is left. A unit
// is about what a texel that is not air takes.
int mosaic_advance(Mosaic *mosaic, int work);

// Decodes all its rows as colours, `stride` apart, and keeps nothing of them. False if it has been
// decoded already, or anything else is in the way.
bool mosaic_decode_aside(Mosaic *mosaic, Color *colors, size_t stride);

static inline bool mosaic_has_rows(const Mosaic *mosaic, int rows)
{
    return atomic_load_explicit(&mosaic->ready_rows, memory_order_acquire) >= rows;
}

static inline void mosaic_need_rows(Mosaic *mosaic, int rows)
{
    if (!mosaic_has_rows(mosaic, rows))
        mosaic_decode(mosaic, rows);
}

// The entries of the table for the blocks that a row goes through.
static inline const uint32_t *mosaic_blocks_at(const Mosaic *mosaic, unsigned y)
{
    return mosaic->table + (size_t)(y / BLOCK_SIDE) * mosaic->across;
}

// A texel of a row that is ready. Those to its right follow, as far as its block goes.
static inline const uint8_t *mosaic_texel(const Mosaic *mosaic, unsigned x, unsigned y)
{
    return mosaic->texels + (mosaic_blocks_at(mosaic, y)[x / BLOCK_SIDE] +
                             y % BLOCK_SIDE * BLOCK_SIDE + x % BLOCK_SIDE);
}

static inline Image mosaic_image(Mosaic *mosaic)
{
    return (Image){NULL, mosaic->width, mosaic->height, .mosaic = mosaic};
}

// ---- The mosaics of a game that were left to be decoded later. Each function takes NULL too. ----

enum { BRIEF_DECODING = 16000 }; // work that a frame or a step can spare

typedef struct Backlog {
    LIST(Mosaic *) mosaics;
    atomic_int done;                 // so many, from the first, are whole or can wait
    _Atomic(const Mosaic *) damaged; // one that has turned out to be so; or NULL
} Backlog;

// If memory runs out, the mosaic is decoded at once.
void backlog_add(Backlog **backlog, Mosaic *mosaic, Arena *arena);
// Puts the smaller first, which are mostly needed sooner. For before the game is shared.
void backlog_sort(Backlog *backlog);
void backlog_advance(Backlog *backlog, int work);
// Decodes all that is left. False, with errors, if any is damaged.
bool backlog_finish(Backlog *backlog, RcProblems *problems);
// Whether none has turned out to be damaged so far. Otherwise it tells `problems`, if not NULL.
bool backlog_is_sound(const Backlog *backlog, RcProblems *problems);
// Closes the sources that are still open, before the arena is cleared.
void backlog_close(Backlog *backlog);
