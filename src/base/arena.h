// Memory freed by lifetime: an arena owns all that was taken from it until it is cleared.
//
// A zeroed Arena is ready to use. When memory runs out a call returns NULL and `failed` stays set,
// so code deep in a loader only has to give up, and the arena's owner reports the cause once.
#pragma once

#include "base/util.h"

enum { CACHE_LINE = 64 };

// One block an allocation, so that sanitizers see the edges of each.
typedef struct ArenaBlock {
    struct ArenaBlock *next; // which is older
    size_t size;
    max_align_t data[];
} ArenaBlock;

typedef struct {
    ArenaBlock *blocks;
    bool failed;
} Arena;

// Zeroed memory for `count` things of `size` bytes.
void *arena_alloc(Arena *arena, size_t count, size_t size);
// The same, starting on a line of the processor's cache.
void *arena_alloc_aligned(Arena *arena, size_t size);
void *arena_copy(Arena *arena, const void *data, size_t size);
// A string of the first `length` bytes of `text`.
char *arena_string(Arena *arena, const char *text, size_t length);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
// Frees all that was taken since that block was its newest.
void arena_return(Arena *arena, const ArenaBlock *newest);
void arena_clear(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))

// A growing array in an arena. Adding to it may move its items.
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        int count, capacity;                                                                       \
    }

// A new zeroed item at the end of the list, or NULL.
#define LIST_ADD(arena, list)                                                                      \
    ((list).items =                                                                                \
         arena_extend(arena, (list).items, (list).count, &(list).capacity, sizeof *(list).items),  \
     (list).count < (list).capacity ? &(list).items[(list).count++] : NULL)

// Makes room for `wanted` items in all, so that adding them later allocates nothing.
#define LIST_RESERVE(arena, list, wanted)                                                          \
    ((list).items =                                                                                \
         arena_reserve(arena, (list).items, &(list).capacity, wanted, sizeof *(list).items))

// Runs with `item` pointing at each item in turn. The list must not grow meanwhile.
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration
#define FOR_EACH(Type, item, list)                                                                 \
    for (Type *item = (list).items; item && item < (list).items + (list).count; item++)
// NOLINTEND(bugprone-macro-parentheses)

// Behind LIST_ADD: makes room for one more item, if it can, and zeroes it.
void *arena_extend(Arena *arena, void *items, int count, int *capacity, size_t size);
// Behind LIST_RESERVE.
void *arena_reserve(Arena *arena, void *items, int *capacity, int wanted, size_t size);
