#include "world/pool.h"

#include <string.h>

static Member *add_slot(Pool *pool)
{
    Member *member =
        pool->slots.count < MAX_MEMBERS ? arena_alloc(pool->arena, 1, pool->size) : NULL;
    Member **slot = member ? LIST_ADD(pool->arena, pool->slots) : NULL;
    if (!slot)
        return NULL;
    member->uid.index = pool->slots.count - 1;
    return *slot = member;
}

static bool enlist(Pool *pool, Member *member)
{
    Member **place = LIST_ADD(pool->arena, pool->order);
    if (place) {
        *place = member;
        member->place = pool->order.count - 1;
        member->membership = MEMBER_LIVE;
    }
    return place;
}

void *pool_add(Pool *pool)
{
    while (pool->first_spare < pool->slots.count &&
           pool->slots.items[pool->first_spare]->membership != MEMBER_SPARE)
        pool->first_spare++;
    Member *member = pool->first_spare < pool->slots.count ? pool->slots.items[pool->first_spare]
                                                           : add_slot(pool);
    if (!member)
        return NULL;
    RcUid uid = {member->uid.index, member->uid.generation % UINT32_MAX + 1};
    memset(member, 0, pool->size);
    member->uid = uid;
    return enlist(pool, member) ? member : NULL;
}

void pool_remove(Pool *pool, Member *member)
{
    member->membership = MEMBER_GONE;
    pool->needs_sweep = true;
}

void pool_sweep(Pool *pool)
{
    if (!pool->needs_sweep)
        return;
    int kept = 0;
    for (int i = 0; i < pool->order.count; i++) {
        Member *member = pool->order.items[i];
        if (member->membership == MEMBER_LIVE) {
            member->place = kept;
            pool->order.items[kept++] = member;
        } else {
            member->membership = MEMBER_SPARE;
            pool->first_spare = min_int(pool->first_spare, (int)member->uid.index);
        }
    }
    pool->order.count = kept;
    pool->needs_sweep = false;
}

void pool_archive(Pool *pool, Archive *archive)
{
    bool reads = archive_reads(archive);
    int slots = archive_number(archive, pool->slots.count, 0, MAX_MEMBERS);
    for (int i = 0; i < slots && archive_ok(archive); i++) {
        Member *member = reads ? add_slot(pool) : pool->slots.items[i];
        if (member)
            archive_bits(archive, &member->uid.generation);
        else
            archive_fail(archive, "out of memory");
    }
    int live = archive_number(archive, pool->order.count, 0, slots);
    for (int i = 0; i < live && archive_ok(archive); i++) {
        int index =
            archive_number(archive, reads ? 0 : (int)pool->order.items[i]->uid.index, 0, slots - 1);
        if (reads && pool->slots.items[index]->membership != MEMBER_SPARE)
            archive_fail(archive, "its list of actors is damaged");
        else if (reads && !enlist(pool, pool->slots.items[index]))
            archive_fail(archive, "out of memory");
    }
}
