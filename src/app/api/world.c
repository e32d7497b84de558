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

bool rc_world_dialog(const RcWorld *world, RcDialog *dialog)
{
    const Dialog *first = world_dialog(world, world->players);
    if (!first)
        return false;
    *dialog = (RcDialog){first->speaker ? first->speaker->label : NULL, first->text,
                         .choice_count = first->choice_count, first->digits};
    for (int i = 0; i < first->choice_count; i++)
        dialog->choices[i] = first->choices[i];
    return true;
}

const char *rc_world_printed(const RcWorld *world, size_t *size)
{
    *size = world->printed.size;
    return *size ? (const char *)world->printed.data : "";
}

const RcProblems *rc_world_problems(const RcWorld *world)
{
    return &world->faults;
}

const char *rc_world_message(const RcWorld *world)
{
    for (int i = world->event_count - 1; i >= 0; i--) {
        if (world->events[i].kind == EVENT_MESSAGE)
            return world->events[i].text;
    }
    return NULL;
}

int rc_world_storeys(const RcWorld *world)
{
    return world->grid.storeys;
}

const char *rc_world_tile_on(const RcWorld *world, int x, int y, int storey)
{
    const TileDef *tile = site_tile(world, (Site){x, y, storey});
    return tile && tile != game_air(world->game) ? tile->id.name : NULL;
}

const char *rc_world_tile(const RcWorld *world, int x, int y)
{
    return rc_world_tile_on(world, x, y, 0);
}

bool rc_world_space(const RcWorld *world, double x, double y, double z, RcSpace *space)
{
    Position position = to_position(x, y, z);
    if (!grid_contains(&world->grid, fixed_floor(position.at.x), fixed_floor(position.at.y)))
        return false;
    Space found = grid_space_at(&world->grid, position);
    const Cell *cell = grid_at(&world->grid, found.site);
    bool is_roofed = world->map->ceiling.count || cell_ground(world, cell)->ceiling.count;
    *space = (RcSpace){from_fixed(found.floor),
                       found.ceiling != OPEN_SKY           ? from_fixed(found.ceiling)
                       : !world->grid.heights && is_roofed ? 1
                                                           : INFINITY,
                       found.site.storey};
    return true;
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

bool rc_world_line_is_clear(const RcWorld *world, const double from[3], const double to[3])
{
    return !ray_cast_between(world, to_position(from[0], from[1], from[2]),
                             to_position(to[0], to[1], to[2]), RAY_SIGHT)
                .hit;
}
