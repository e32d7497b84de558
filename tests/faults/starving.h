// Makes one allocation fail, in a test that is linked with malloc, calloc and realloc wrapped.
//
// Of the allocations that one chain of calls makes, only the first is worth trying.
#pragma once

#include <execinfo.h>

#include "base/bytes.h"
#include "support/test.h"

enum { CHAIN = 8, MOST_ALLOCATIONS = 1 << 17, CHAINS = 1 << 18 };

static struct {
    bool is_counting, tries_all;
    int count, doomed; // from 1; with none doomed, it notes which are worth trying
    bool is_new[MOST_ALLOCATIONS];
    uint64_t chains[CHAINS];
} heap;

static bool is_new_chain(void)
{
    void *calls[CHAIN] = {0};
    backtrace(calls, CHAIN);
    uint64_t hash = hash_bytes(HASH_START, (Bytes){(const uint8_t *)calls, sizeof calls});
    bool is_new = heap.chains[hash % CHAINS] != hash;
    heap.chains[hash % CHAINS] = hash;
    return is_new;
}

static bool fails(void)
{
    if (!heap.is_counting)
        return false;
    if (++heap.count < MOST_ALLOCATIONS && !heap.doomed)
        heap.is_new[heap.count] = heap.tries_all || is_new_chain();
    return heap.count == heap.doomed;
}

// NOLINTBEGIN(*-reserved-identifier, cert-dcl*, readability-identifier-naming): the linker's names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return fails() ? NULL : __real_realloc(block, size);
}
// NOLINTEND(*-reserved-identifier, cert-dcl*, readability-identifier-naming)

static inline void starving_begin(int doomed)
{
    heap.count = 0;
    heap.doomed = doomed;
    heap.is_counting = true;
}

// Returns how many there have been.
static inline int starving_end(void)
{
    heap.is_counting = false;
    return heap.count;
}
