// The public face of a world, in floating point and plain names.
#include "app/api/convert.h"
#include "rules/campaign.h"
#include "rules/inventory.h"
#include "world/ray.h"

RcWorld *rc_world_new(const RcGame *game, int map, int skill, uint32_t seed, RcProblems *problems)
{
    if (map >= 0 && map < game->maps.count)
        return campaign_start(game, (NewGame){&game->maps.items[map], skill, seed}, problems);
    report_error(problems, in_file(NULL), "the game has no map %lld", map + 1LL);
    return NULL;
}

// The bonus goes to a copy, so that asking twice does not earn it twice.
RcWorld *rc_world_next(const RcWorld *ended, RcProblems *problems)
{
    if (ended->outcome == RC_PLAYING || !campaign_next_map(ended))
        return NULL;
    World scored = *ended;
    if (ended->outcome == RC_COMPLETED || ended->outcome == RC_SECRET)
        campaign_score(&scored);
    return campaign_continue(&scored, problems);
}

void rc_world_free(RcWorld *world)
{
    world_free(world);
}

void rc_world_step(RcWorld *world, const RcCommand *command, int tics)
{
    if (!world->is_stepping)
        world_step(world, (RcCommand[MAX_PLAYERS]){*command}, tics);
}

RcOutcome rc_world_outcome(const RcWorld *world)
{
    return world->outcome;
}

int rc_world_map(const RcWorld *world)
{
    return world->map->id.index;
}

int rc_world_time(const RcWorld *world)
{
    return world->time;
}

const char *rc_world_message(const RcWorld *world)
{
    for (int i = world->event_count - 1; i >= 0; i--) {
        if (world->events[i].kind == EVENT_MESSAGE)
            return world->events[i].text;
    }
    return NULL;
}

const char *rc_world_tile(const RcWorld *world, int x, int y)
{
    const TileDef *tile = world_tile(world, x, y);
    return tile ? tile->id.name : NULL;
}

RcActor rc_world_player(const RcWorld *world)
{
    return describe_actor(player_actor(world, world->players));
}

int rc_world_actor_count(const RcWorld *world)
{
    return world->actors.order.count;
}

RcActor rc_world_actor(const RcWorld *world, int index)
{
    bool exists = index >= 0 && index < world->actors.order.count;
    return exists ? describe_actor(pool_at(&world->actors, index)) : (RcActor){0};
}

RcActor rc_world_find_actor(const RcWorld *world, RcUid uid)
{
    return describe_actor(pool_get(&world->actors, uid));
}

int rc_world_counter(const RcWorld *world, const char *name)
{
    const CounterDef *counter = GAME_FIND(world->game->counters, name);
    return counter ? counter_value(world, world->players, counter->id.index) : 0;
}

bool rc_world_cast_ray(const RcWorld *world, double x, double y, double angle, double range,
                       RcHit *hit)
{
    RayHit found = ray_cast(world, to_point(x, y), to_angle(angle), to_fixed(range));
    if (found.hit)
        *hit = (RcHit){from_fixed(found.distance),
                       from_fixed(found.at.x),
                       from_fixed(found.at.y),
                       rc_world_tile(world, found.x, found.y),
                       found.x,
                       found.y};
    return found.hit;
}
