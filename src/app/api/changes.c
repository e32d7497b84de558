// The public ways to change a world, between its steps or within one.
#include "app/api/convert.h"
#include "rules/campaign.h"
#include "rules/free/body.h"
#include "rules/free/effects.h"
#include "rules/free/harm.h"
#include "rules/free/saving.h"
#include "rules/free/tiles.h"
#include "rules/inventory.h"
#include "rules/rule_sets.h"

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
        counter_add(world, world->players, def->id.index,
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
        world->outcome = outcome;
}

// The classic rules keep an index into their table there, which any number will do for.
int rc_world_random(RcWorld *world, int low, int high)
{
    return random_between(&world->random, min_int(low, high), max_int(low, high));
}

// ---- What only the free rules allow ------------------------------------------------------------

static bool is_free(const World *world)
{
    return world->rules == &free_rules;
}

static Thing *find_thing(const World *world, RcUid uid)
{
    return is_free(world) ? pool_get(&world->actors, uid) : NULL;
}

// Leaves the world as the end of a step would, unless one is under way. Returns true.
static bool settle(World *world)
{
    if (!world->is_stepping) {
        free_of(world)->nested = 0;
        free_take_stock(world);
        pool_sweep(&world->actors);
        pool_sweep(&world->controllers);
    }
    return true;
}

RcUid rc_world_spawn(RcWorld *world, const char *kind, double x, double y, double angle)
{
    Effect effect = {.id.kind = EFFECT_SPAWN,
                     .amount = 1,
                     .actor = GAME_FIND(world->game->actors, kind),
                     .angle = to_angle(angle)};
    if (!is_free(world) || !effect.actor || !is_on_map(world, to_point(x, y)))
        return (RcUid){0};
    int place = world->actors.order.count;
    effect_apply(world, &effect, (Cause){world->players, .at = to_point(x, y)});
    RcUid uid = rc_world_actor(world, place).uid;
    settle(world);
    return uid;
}

bool rc_world_place(RcWorld *world, RcUid actor, double x, double y, double angle)
{
    Thing *thing = find_thing(world, actor);
    if (!thing || !is_on_map(world, to_point(x, y)) ||
        !body_place(world, thing, to_point(x, y), 0, thing_is_solid(thing)))
        return false;
    thing->actor.pose.angle = thing->actor.previous.angle = thing->intent.facing = to_angle(angle);
    return settle(world);
}

bool rc_world_hurt(RcWorld *world, RcUid actor, int damage)
{
    Thing *thing = find_thing(world, actor);
    if (!thing)
        return false;
    thing_hurt(world, thing,
               (Blow){min_int(damage, GREATEST_DAMAGE), .from = thing->actor.pose.at});
    return settle(world);
}

bool rc_world_remove(RcWorld *world, RcUid actor)
{
    Thing *thing = find_thing(world, actor);
    if (!thing || world_player_of(world, &thing->actor))
        return false;
    effect_apply(world, &(Effect){.id.kind = EFFECT_REMOVE},
                 (Cause){world->players, &thing->actor, thing->actor.pose.at});
    return settle(world);
}

bool rc_world_set_tile(RcWorld *world, int x, int y, const char *tile)
{
    const TileDef *def = GAME_FIND(world->game->tiles, tile);
    if (!is_free(world) || !def || !world_tile(world, x, y))
        return false;
    tile_change(world, x, y, def);
    return settle(world) && world_tile(world, x, y) == def;
}
