#include "content/mosaic.h"

#include <stdlib.h>
#include <string.h>

enum { AIR_A_UNIT = 8 }; // texels of air that take as long to decode as one that is not
enum { MOST_RECENT = 2048 };

int air_of(const Color *palette, int colors)
{
    for (int i = 0; i < colors; i++) {
        if (!(palette[i] & OPAQUE))
            return i;
    }
    return NO_AIR;
}

// The system gives no memory to the room for blocks until they are written.
Mosaic *mosaic_new(int width, int height, const Color *palette, int colors, int blocks,
                   Arena *arena)
{
    int across = blocks_for(width), down = blocks_for(height), air = air_of(palette, colors);
    Mosaic *mosaic = ARENA_NEW(arena, Mosaic, 1);
    uint32_t *table = ARENA_NEW(arena, uint32_t, (size_t)across * down);
    uint8_t *texels = arena_alloc_aligned(arena, ((size_t)blocks + 1) * BLOCK_SIZE);
    int recent_count = min_int(blocks / 2 + 1, MOST_RECENT);
    uint32_t *recent = ARENA_NEW(arena, uint32_t, recent_count);
    if (!mosaic || !table || !texels || !recent)
        return NULL;
    *mosaic = (Mosaic){width,
                       height,
                       across,
                       down,
                       air,
                       table,
                       texels,
                       BLOCK_SIZE,
                       recent,
                       recent_count,
                       .ready_rows = height};
    for (int i = 0; i < MOSAIC_COLORS; i++)
        mosaic->palette[i] = i < colors ? palette[i] : OPAQUE;
    memset(texels, max_int(air, 0), BLOCK_SIZE);
    return mosaic;
}

static uint32_t hash_of_block(const uint8_t *block)
{
    uint64_t hash = 0, word;
    for (int i = 0; i < BLOCK_SIZE; i += sizeof word) {
        memcpy(&word, block + i, sizeof word);
        hash = (hash << 5 | hash >> 59) + word;
    }
    return (uint32_t)((hash ^ hash >> 32) * UINT64_C(0x9e3779b97f4a7c15) >> 32);
}

// The block may lie in the room that is not yet used.
void mosaic_set_block(Mosaic *mosaic, int place, const uint8_t *block)
{
    if (mosaic->air != NO_AIR && memcmp(block, mosaic->texels, BLOCK_SIZE) == 0)
        return;
    uint32_t *known = &mosaic->recent[hash_of_block(block) % mosaic->recent_count];
    if (!*known || memcmp(block, mosaic->texels + *known, BLOCK_SIZE) != 0) {
        memmove(mosaic->texels + mosaic->used, block, BLOCK_SIZE);
        *known = mosaic->used;
        mosaic->used += BLOCK_SIZE;
    }
    mosaic->table[place] = *known;
}

void mosaic_set_source(Mosaic *mosaic, RowSource *source)
{
    mosaic->source = source;
    mosaic->ready_rows = 0;
}

// ---- Decoding -----------------------------------------------------------------------------------

static void close_source(Mosaic *mosaic)
{
    if (mosaic->source && mosaic->source->close)
        mosaic->source->close(mosaic->source);
    mosaic->source = NULL;
}

// Reads a row of blocks into the room that is not yet used, with air beyond the picture.
static const char *read_blocks(Mosaic *mosaic, int rows)
{
    uint8_t row[MAX_IMAGE_SIDE], *blocks = mosaic->texels + mosaic->used;
    size_t across = mosaic->across;
    memset(row + mosaic->width, *mosaic->texels, across * BLOCK_SIDE - mosaic->width);
    for (int y = 0; y < BLOCK_SIDE; y++, blocks += BLOCK_SIDE) {
        const char *fault = y < rows ? mosaic->source->read(mosaic->source, row) : NULL;
        if (fault)
            return fault;
        if (y == rows)
            memset(row, *mosaic->texels, mosaic->width);
        for (size_t i = 0; i < across; i++)
            memcpy(blocks + i * BLOCK_SIZE, row + i * BLOCK_SIDE, BLOCK_SIDE);
    }
    return NULL;
}

// Decodes a row of blocks, and returns the work that this was.
static int decode_blocks(Mosaic *mosaic)
{
    uint32_t used = mosaic->used;
    int top = mosaic->ready_rows, end = min_int(top + BLOCK_SIDE, mosaic->height);
    mosaic->fault = read_blocks(mosaic, end - top);
    for (int i = 0; i < mosaic->across && !mosaic->fault; i++)
        mosaic_set_block(mosaic, top / BLOCK_SIDE * mosaic->across + i,
                         mosaic->texels + used + (size_t)i * BLOCK_SIZE);
    if (mosaic->fault && mosaic->backlog)
        mosaic->backlog->damaged = mosaic;
    if (mosaic->fault || end == mosaic->height)
        close_source(mosaic);
    atomic_store_explicit(&mosaic->ready_rows, mosaic->source ? end : mosaic->height,
                          memory_order_release);
    return (int)(mosaic->used - used) + mosaic->width * BLOCK_SIDE / AIR_A_UNIT;
}

int mosaic_advance(Mosaic *mosaic, int work)
{
    if (mosaic_has_rows(mosaic, mosaic->height) || atomic_exchange(&mosaic->is_busy, true))
        return work;
    while (work > 0 && mosaic->source)
        work -= decode_blocks(mosaic);
    mosaic->is_busy = false;
    return work;
}

// A thread that finds another at it has only a row of blocks to wait for, and so does not sleep.
void mosaic_decode(Mosaic *mosaic, int rows)
{
    while (!mosaic_has_rows(mosaic, rows))
        mosaic_advance(mosaic, 1);
}

static RowSource *copy_source(Mosaic *mosaic)
{
    if (atomic_exchange(&mosaic->is_busy, true))
        return NULL;
    RowSource *own = mosaic->source, *copy = own && own->copy ? own->copy(own) : NULL;
    mosaic->is_busy = false;
    return copy;
}

bool mosaic_decode_aside(Mosaic *mosaic, Color *colors, size_t stride)
{
    RowSource *source = copy_source(mosaic);
    if (!source)
        return false;
    uint8_t row[MAX_IMAGE_SIDE];
    int y = 0;
    for (; y < mosaic->height && !source->read(source, row); y++, colors += stride) {
#pragma GCC unroll 8
        for (int x = 0, width = mosaic->width; x < width; x++)
            colors[x] = mosaic->palette[row[x]];
    }
    source->close(source);
    return y == mosaic->height;
}

// ---- Backlogs -----------------------------------------------------------------------------------

void backlog_add(Backlog **backlog, Mosaic *mosaic, Arena *arena)
{
    *backlog = *backlog ? *backlog : ARENA_NEW(arena, Backlog, 1);
    Mosaic **slot = *backlog ? LIST_ADD(arena, (*backlog)->mosaics) : NULL;
    mosaic->backlog = *backlog;
    if (slot)
        *slot = mosaic;
    else
        mosaic_decode(mosaic, mosaic->height);
}

static int compare_sizes(const void *a, const void *b)
{
    const Mosaic *first = *(Mosaic *const *)a, *second = *(Mosaic *const *)b;
    return first->across * first->down - second->across * second->down;
}

void backlog_sort(Backlog *backlog)
{
    if (backlog && backlog->mosaics.count)
        qsort(backlog->mosaics.items, backlog->mosaics.count, sizeof(Mosaic *), compare_sizes);
}

void backlog_advance(Backlog *backlog, int work)
{
    for (int i = backlog ? backlog->done : 0; backlog && i < backlog->mosaics.count; i++) {
        Mosaic *mosaic = backlog->mosaics.items[i];
        work = mosaic->can_wait ? work : mosaic_advance(mosaic, work);
        if (!mosaic->can_wait && !mosaic_has_rows(mosaic, mosaic->height))
            return;
        backlog->done = i + 1;
    }
}

static bool is_sound(const Mosaic *mosaic, RcProblems *problems)
{
    if (mosaic->fault && problems)
        report_error(problems, in_file(mosaic->file), "cannot decode the PNG image (%s)",
                     mosaic->fault);
    return !mosaic->fault;
}

bool backlog_finish(Backlog *backlog, RcProblems *problems)
{
    bool are_sound = true;
    for (int i = 0; backlog && i < backlog->mosaics.count; i++) {
        Mosaic *mosaic = backlog->mosaics.items[i];
        mosaic_decode(mosaic, mosaic->height);
        are_sound &= is_sound(mosaic, problems);
    }
    return are_sound;
}

bool backlog_is_sound(const Backlog *backlog, RcProblems *problems)
{
    const Mosaic *damaged = backlog ? backlog->damaged : NULL;
    return !damaged || is_sound(damaged, problems);
}

void backlog_close(Backlog *backlog)
{
    for (int i = 0; backlog && i < backlog->mosaics.count; i++)
        close_source(backlog->mosaics.items[i]);
}
