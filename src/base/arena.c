#include "base/arena.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    bool fits = size == 0 || count <= SIZE_MAX / 2 / size;
    ArenaBlock *block = fits ? calloc(1, sizeof *block + count * size) : NULL;
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->next = arena->blocks;
    block->size = count * size;
    arena->blocks = block;
    return block->data;
}

void *arena_alloc_aligned(Arena *arena, size_t size)
{
    char *room = arena_alloc(arena, size / CACHE_LINE + 2, CACHE_LINE);
    return room ? room + -(uintptr_t)room % CACHE_LINE : NULL;
}

void *arena_copy(Arena *arena, const void *data, size_t size)
{
    void *copy = arena_alloc(arena, 1, size);
    return copy && size ? memcpy(copy, data, size) : copy;
}

char *arena_string(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc(arena, length + 1, 1);
    return copy && length ? memcpy(copy, text, length) : copy;
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)max_int(vsnprintf(NULL, 0, format, arguments), 0) + 1;
    va_end(arguments);
    char *text = arena_alloc(arena, size, 1);
    if (text) {
        va_start(arguments, format);
        vsnprintf(text, size, format, arguments);
        va_end(arguments);
    }
    return text;
}

void arena_return(Arena *arena, const ArenaBlock *newest)
{
    while (arena->blocks != newest) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
}

void arena_clear(Arena *arena)
{
    arena_return(arena, NULL);
    arena->failed = false;
}

void *arena_reserve(Arena *arena, void *items, int *capacity, int wanted, size_t size)
{
    if (wanted <= *capacity)
        return items;
    // What is outgrown stays in the arena, so a list must not grow by small steps.
    wanted = max_int(wanted, *capacity < INT_MAX / 2 ? *capacity + *capacity / 2 : 0);
    void *moved = arena_alloc(arena, wanted, size);
    if (!moved)
        return items;
    if (*capacity)
        memcpy(moved, items, *capacity * size);
    *capacity = wanted;
    return moved;
}

void *arena_extend(Arena *arena, void *items, int count, int *capacity, size_t size)
{
    if (count < *capacity) {
        memset((char *)items + count * size, 0, size);
        return items;
    }
    int larger = count < INT_MAX / 2 ? max_int(8, count * 2) : INT_MAX;
    return arena_reserve(arena, items, capacity, larger, size);
}
