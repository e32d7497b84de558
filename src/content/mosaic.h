// A large picture of few colours: a byte for each texel, in square blocks, of which those that are
// all air take no room.
//
// Its rows may be left in their file until they are needed. Whoever reads a row first decodes as
// far as that, on any thread, and that allocates nothing. A mosaic belongs to the arena that it was
// made in, and its source to it.
#pragma once

#include <stdatomic.h>

#include "base/problems.h"
#include "content/image.h"

enum { BLOCK_SIDE = 16, BLOCK_SIZE = BLOCK_SIDE * BLOCK_SIDE, MOSAIC_COLORS = 256, NO_AIR = -1 };

typedef struct RowSource {
    // Gives the next row, a byte a texel. Returns why it cannot, or NULL.
    const char *(*read)(struct RowSource *source, uint8_t *row);
    void (*close)(struct RowSource *source); // may be NULL
} RowSource;

typedef struct Mosaic {
    int width, height;
    int across, down;      // in blocks
    int air;               // as air_of gives it
    uint32_t *table;       // where each block is in `texels`, row by row; 0 for one of air
    uint8_t *texels;       // the blocks, each row by row
    uint32_t used;         // of those
    uint64_t print;        // tells it from any that has other texels
    atomic_int ready_rows; // which no longer change
    atomic_bool is_busy;   // a thread is decoding it
    RowSource *source;     // of the other rows
    const char *file;
    const char *fault;       // why its last rows are missing; or NULL
    struct Backlog *backlog; // or NULL
    bool can_wait;           // it is needed only as a level is loaded
    Color palette[MOSAIC_COLORS];
} Mosaic;

// Smaller pictures gain too little.
static inline bool suits_a_mosaic(int width, int height)
{
    return width * height > 128 * 128;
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
// The texels of a new block, for that place in the table.
uint8_t *mosaic_add_block(Mosaic *mosaic, int place);
// Its rows will come from there. It must have room for all its blocks.
void mosaic_set_source(Mosaic *mosaic, RowSource *source);
// Returns once so many rows are ready.
void mosaic_decode(Mosaic *mosaic, int rows);
// Decodes until the work is used up, unless another thread is at it. Returns what is left. A unit
// is about what a texel that is not air takes.
int mosaic_advance(Mosaic *mosaic, int work);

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

typedef struct Backlog {
    LIST(Mosaic *) mosaics;
    atomic_int done;                 // so many, from the first, are whole or can wait
    _Atomic(const Mosaic *) damaged; // one that has turned out to be so; or NULL
} Backlog;

// If memory runs out, the mosaic is decoded at once.
void backlog_add(Backlog **backlog, Mosaic *mosaic, Arena *arena);
bool backlog_is_done(const Backlog *backlog);
void backlog_advance(Backlog *backlog, int work);
// Decodes all that is left. False, with errors, if any is damaged.
bool backlog_finish(Backlog *backlog, RcProblems *problems);
// Whether none has turned out to be damaged so far. Otherwise it tells `problems`, if not NULL.
bool backlog_is_sound(const Backlog *backlog, RcProblems *problems);
// Closes the sources that are still open, before the arena is cleared.
void backlog_close(Backlog *backlog);
