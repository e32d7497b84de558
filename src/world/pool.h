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
// NULL once it is gone.
void *pool_get(const Pool *pool, RcUid uid);
// The member at a place in `order`, or NULL if it is gone.
void *pool_at(const Pool *pool, int place);
void pool_remove(Pool *pool, Member *member);
void pool_sweep(Pool *pool);
// Saves or restores which members there are, but not what is in them. The pool has been swept.
void pool_archive(Pool *pool, Archive *archive);
