// The public face of a world, in floating point and plain names.
#include <math.h>

#include "rules/campaign.h"
#include "rules/inventory.h"
#include "world/ray.h"
#include "world/snapshot.h"

static double from_fixed(Fixed value)
{
    return (double)value / FIXED_ONE;
}

static Fixed to_fixed(double value)
{
    return (Fixed)floor(fmin(fmax(value, -4096), 4096) * FIXED_ONE + 0.5);
}

RcWorld *rc_world_new(const RcGame *game, int map, int skill, uint32_t seed, RcProblems *problems)
{
    if (map >= 0 && map < game->maps.count)
        return campaign_start(game, (NewGame){&game->maps.items[map], skill, seed}, problems);
    report_error(problems, in_file(NULL), "the game has no map %d", map + 1);
    return NULL;
}

void rc_world_free(RcWorld *world)
{
    world_free(world);
}

void rc_world_step(RcWorld *world, const RcCommand *commands, int tics)
{
    world_step(world, commands, tics);
}

RcOutcome rc_world_outcome(const RcWorld *world)
{
    return world->outcome;
}

bool rc_world_place_player(RcWorld *world, double x, double y, double angle)
{
    Point at = {to_fixed(x), to_fixed(y)};
    bool inside = grid_contains(&world->grid, fixed_floor(at.x), fixed_floor(at.y));
    if (inside)
        campaign_place_player(world, at, to_fixed(fmod(angle, 360)));
    return inside;
}

static RcActor describe(const Actor *actor)
{
    const Pose *pose = &actor->pose;
    return (RcActor){actor->member.uid,       actor->def->id.name,     actor->state->id.name,
                     from_fixed(pose->at.x),  from_fixed(pose->at.y),  from_fixed(pose->z),
                     from_fixed(pose->angle), from_fixed(pose->pitch), actor->health};
}

RcActor rc_world_player(const RcWorld *world)
{
    return describe(player_actor(world, world->players));
}

int rc_world_actor_count(const RcWorld *world)
{
    return world->actors.order.count;
}

RcActor rc_world_actor(const RcWorld *world, int index)
{
    bool exists = index >= 0 && index < world->actors.order.count;
    return exists ? describe(pool_at(&world->actors, index)) : (RcActor){0};
}

int rc_world_counter(const RcWorld *world, const char *name)
{
    const CounterDef *counter = GAME_FIND(world->game->counters, name);
    return counter ? counter_value(world, world->players, counter->id.index) : 0;
}

bool rc_world_cast_ray(const RcWorld *world, double x, double y, double angle, double range,
                       RcHit *hit)
{
    RayHit found = ray_cast(world, (Point){to_fixed(x), to_fixed(y)}, to_fixed(fmod(angle, 360)),
                            to_fixed(range));
    const TileDef *tile = world_tile(world, found.x, found.y);
    if (found.hit)
        *hit = (RcHit){from_fixed(found.distance), from_fixed(found.at.x), from_fixed(found.at.y),
                       tile ? tile->id.name : NULL};
    return found.hit;
}

void *rc_world_snapshot(RcWorld *world, size_t *size)
{
    Writer writer = {0};
    snapshot_write(world, &writer);
    if (writer.failed)
        writer_free(&writer);
    *size = writer.size;
    return writer.data;
}

RcWorld *rc_world_restore(const RcGame *game, const void *snapshot, size_t size,
                          RcProblems *problems)
{
    return snapshot_read(game, (Bytes){snapshot, size}, NULL, problems);
}

uint64_t rc_world_hash(RcWorld *world)
{
    return snapshot_hash(world);
}
