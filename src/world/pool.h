// Storage for things that come and go, and that others refer to by UID.
//
// A member stays at its address for as long as the pool's arena lives. Removing one takes effect
// at once for every UID, but it stays in `order`, marked, until the next sweep; so a loop over
// `order` by index may add and remove as it goes.
#pragma once

#include "world/archive.h"

enum { MAX_MEMBERS = 65536 };

typedef enum { MEMBER_SPARE, MEMBER_LIVE, MEMBER_GONE } Membership;

// The first field of everything in a pool.
typedef struct {
    RcUid uid;
    Membership membership;
    int place; // in `order`
} Member;

typedef struct {
    Arena *arena;
    size_t size; // of each member
    LIST(Member *) slots;
    LIST(Member *) order; // of creation
    int first_spare;      // no slot before this one is spare
    bool needs_sweep;
} Pool;

// A zeroed member, or NULL if the pool or the memory is full.
void *pool_add(Pool *pool);
void pool_remove(Pool *pool, Member *member);
void pool_sweep(Pool *pool);
// Saves or restores which members there are, but not what is in them. The pool has been swept.
void pool_archive(Pool *pool, Archive *archive);

// NULL once it is gone.
static inline void *pool_get(const Pool *pool, RcUid uid)
{
    Member *member = uid.index < (uint32_t)pool->slots.count ? pool->slots.items[uid.index] : NULL;
    bool current =
        member && member->membership == MEMBER_LIVE && member->uid.generation == uid.generation;
    return current ? member : NULL;
}

// The member at a place in `order`, or NULL if it is gone.
static inline void *pool_at(const Pool *pool, int place)
{
    Member *member = pool->order.items[place];
    return member->membership == MEMBER_LIVE ? member : NULL;
}
