// The public ways to change a world, between its steps or within one.
#include "app/api/convert.h"
#include "base/random.h"
#include "rules/campaign.h"

enum { GREATEST_DAMAGE = 1000000 }; // as in definitions

static bool is_on_map(const World *world, Point at)
{
    return grid_contains(&world->grid, fixed_floor(at.x), fixed_floor(at.y));
}

bool rc_world_place_player(RcWorld *world, double x, double y, double angle)
{
    bool is_there = is_on_map(world, to_point(x, y));
    if (is_there)
        campaign_place_player(world, to_point(x, y), to_angle(angle));
    return is_there;
}

bool rc_world_give(RcWorld *world, const char *counter, int amount)
{
    const CounterDef *def = GAME_FIND(world->game->counters, counter);
    if (def)
        operations_of(world)->give(world, world->players, def->id.index,
                                   clamp_int(amount, -MAX_AMOUNT, MAX_AMOUNT));
    return def;
}

bool rc_world_play_sound(RcWorld *world, const char *sound, double x, double y)
{
    const SoundDef *def = GAME_FIND(world->game->sound_files, sound);
    if (def)
        world_emit(world, (Event){EVENT_SOUND, def, true, to_point(x, y)});
    return def;
}

void rc_world_end(RcWorld *world, RcOutcome outcome)
{
    if (world->outcome == RC_PLAYING && outcome > RC_PLAYING && outcome <= RC_DIED)
        operations_of(world)->end(world, outcome, world->destination);
}

// The classic rules keep an index into their table there, which any number will do for.
int rc_world_random(RcWorld *world, int low, int high)
{
    return random_between(&world->random, min_int(low, high), max_int(low, high));
}

// ---- What exact rules do not allow -------------------------------------------------------------

static Actor *changeable_actor(const World *world, RcUid uid)
{
    return world->rules->is_exact ? NULL : pool_get(&world->actors, uid);
}

static bool settled(World *world, bool result)
{
    world_settle(world);
    return result;
}

RcUid rc_world_spawn(RcWorld *world, const char *kind, double x, double y, double angle)
{
    const ActorDef *def = GAME_FIND(world->game->actors, kind);
    if (world->rules->is_exact || !def || !is_on_map(world, to_point(x, y)))
        return (RcUid){0};
    const Actor *actor =
        operations_of(world)->spawn(world, def, to_point(x, y), to_angle(angle), NULL);
    world_settle(world);
    return describe_actor(actor).uid;
}

bool rc_world_place(RcWorld *world, RcUid actor, double x, double y, double angle)
{
    Actor *found = changeable_actor(world, actor);
    Point at = to_point(x, y);
    return found && is_on_map(world, at) &&
           settled(world,
                   operations_of(world)->place(world, found, at, to_angle(angle), PLACE_IF_FREE));
}

bool rc_world_hurt(RcWorld *world, RcUid actor, int damage)
{
    Actor *found = changeable_actor(world, actor);
    if (found)
        operations_of(world)->hurt(world, found, min_int(damage, GREATEST_DAMAGE), found->pose.at);
    return settled(world, found);
}

bool rc_world_remove(RcWorld *world, RcUid actor)
{
    Actor *found = changeable_actor(world, actor);
    return found && settled(world, operations_of(world)->remove(world, found));
}

bool rc_world_set_tile(RcWorld *world, int x, int y, const char *tile)
{
    const TileDef *def = GAME_FIND(world->game->tiles, tile);
    return !world->rules->is_exact && def && world_tile(world, x, y) &&
           settled(world, operations_of(world)->set_tile(world, x, y, def));
}
