// A digest of how a world plays: where every actor is, its health, and the counters. It rests on
// nothing that a later release may change, such as the layout of a snapshot.
#pragma once

#include <math.h>

#include "support/fidget.h"
#include "support/games.h"

static inline void digest_number(uint32_t *digest, double value)
{
    *digest = (*digest ^ (uint32_t)llround(value * 65536)) * 16777619U;
    *digest ^= *digest >> 15;
}

// `then` is the game as it was, and only its counters count.
static inline void digest_world_as(uint32_t *digest, const RcWorld *world, const RcGame *then)
{
    static const char *const built_in[] = {"score",   "lives",         "kills",
                                           "secrets", "treasure",      "kills-total",
                                           "weapon",  "secrets-total", "treasure-total"};
    for (int i = 0; i < rc_world_actor_count(world); i++) {
        RcActor actor = rc_world_actor(world, i);
        const double values[] = {actor.x,     actor.y,     actor.z,
                                 actor.angle, actor.pitch, actor.health / 65536.0};
        for (int j = 0; j < COUNT_OF(values); j++)
            digest_number(digest, values[j]);
    }
    for (int i = 0; i < COUNT_OF(built_in); i++)
        digest_number(digest, rc_world_counter(world, built_in[i]) / 65536.0);
    for (int i = BUILT_IN_COUNTERS; i < then->counters.count; i++)
        digest_number(digest, rc_world_counter(world, then->counters.items[i].id.name) / 65536.0);
    digest_number(digest, rc_world_outcome(world));
}

static inline void digest_world(uint32_t *digest, const RcWorld *world)
{
    digest_world_as(digest, world, world->game);
}

// Of every step of random play, in which steps are from 1 to `longest` tics long.
static inline uint32_t digest_fidgeting(RcWorld *world, uint32_t seed, int steps, int longest)
{
    uint32_t digest = 0;
    digest_world(&digest, world);
    for (int step = 0; step < steps; step++) {
        RcCommand command = fidget(seed, step);
        rc_world_step(world, &command, 1 + step % longest);
        digest_world(&digest, world);
    }
    return digest;
}
