#include "content/mosaic.h"

#include <string.h>

enum { AIR_A_UNIT = 8 }; // texels of air that take as long to decode as one that is not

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
    if (!mosaic || !table || !texels)
        return NULL;
    *mosaic =
        (Mosaic){width, height, across, down, air, table, texels, BLOCK_SIZE, .ready_rows = height};
    for (int i = 0; i < MOSAIC_COLORS; i++)
        mosaic->palette[i] = i < colors ? palette[i] : OPAQUE;
    memset(texels, max_int(air, 0), BLOCK_SIZE);
    return mosaic;
}

uint8_t *mosaic_add_block(Mosaic *mosaic, int place)
{
    mosaic->table[place] = mosaic->used;
    mosaic->used += BLOCK_SIZE;
    return memcpy(mosaic->texels + mosaic->table[place], mosaic->texels, BLOCK_SIZE);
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

static void store_row(Mosaic *mosaic, int y, const uint8_t *row)
{
    int first = y / BLOCK_SIDE * mosaic->across, end = first + mosaic->across;
    const uint32_t *table = mosaic->table;
    uint8_t *texels = mosaic->texels + y % BLOCK_SIDE * BLOCK_SIDE;
    bool has_air = mosaic->air != NO_AIR;
    for (int place = first; place < end; place++, row += BLOCK_SIDE) {
        if (!table[place] && has_air && memcmp(row, texels, BLOCK_SIDE) == 0)
            continue;
        if (!table[place])
            mosaic_add_block(mosaic, place);
        memcpy(texels + table[place], row, BLOCK_SIDE);
    }
}

// Decodes a row of blocks, and returns the work that this was.
static int decode_blocks(Mosaic *mosaic)
{
    uint8_t row[MAX_IMAGE_SIDE];
    uint32_t used = mosaic->used;
    int top = mosaic->ready_rows, end = min_int(top + BLOCK_SIDE, mosaic->height);
    memset(row + mosaic->width, *mosaic->texels, mosaic->across * BLOCK_SIDE - mosaic->width);
    for (int y = top; y < end && !(mosaic->fault = mosaic->source->read(mosaic->source, row)); y++)
        store_row(mosaic, y, row);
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

bool backlog_is_done(const Backlog *backlog)
{
    return !backlog || backlog->done == backlog->mosaics.count;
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
