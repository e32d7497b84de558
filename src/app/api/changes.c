// The public ways to change a world, between its steps or within one.
#include "app/api/convert.h"
#include "base/random.h"
#include "rules/campaign.h"

enum { GREATEST_DAMAGE = 1000000, FASTEST_MOTION = 70 * FIXED_ONE }; // as in definitions

static bool is_on_map(const World *world, Point at)
{
    return grid_contains(&world->grid, fixed_floor(at.x), fixed_floor(at.y));
}

// The height of the ground's floor there.
static double ground_at(const World *world, double x, double y)
{
    return from_fixed(grid_position(&world->grid, to_point(x, y), 0).z);
}

bool rc_world_place_player_at(RcWorld *world, double x, double y, double z, double angle)
{
    bool is_there = is_on_map(world, to_point(x, y));
    if (is_there)
        campaign_place_player(world, to_position(x, y, z), to_angle(angle));
    return is_there;
}

bool rc_world_place_player(RcWorld *world, double x, double y, double angle)
{
    return rc_world_place_player_at(world, x, y, ground_at(world, x, y), angle);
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

RcUid rc_world_spawn_at(RcWorld *world, const char *kind, double x, double y, double z,
                        double angle)
{
    const ActorDef *def = GAME_FIND(world->game->actors, kind);
    if (world->rules->is_exact || !def || !is_on_map(world, to_point(x, y)))
        return (RcUid){0};
    const Actor *actor =
        operations_of(world)->spawn(world, def, to_position(x, y, z), to_angle(angle), NULL);
    world_settle(world);
    return describe_actor(actor).uid;
}

RcUid rc_world_spawn(RcWorld *world, const char *kind, double x, double y, double angle)
{
    return rc_world_spawn_at(world, kind, x, y, ground_at(world, x, y), angle);
}

bool rc_world_place_at(RcWorld *world, RcUid actor, double x, double y, double z, double angle)
{
    Actor *found = changeable_actor(world, actor);
    Position at = to_position(x, y, z);
    return found && is_on_map(world, at.at) &&
           settled(world,
                   operations_of(world)->place(world, found, at, to_angle(angle), PLACE_IF_FREE));
}

// A wall is in the way, as it always was, and not something to stand on.
bool rc_world_place(RcWorld *world, RcUid actor, double x, double y, double angle)
{
    Space space = grid_space_at(&world->grid, to_position(x, y, ground_at(world, x, y)));
    return space.is_floor && rc_world_place_at(world, actor, x, y, from_fixed(space.floor), angle);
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

bool rc_world_set_tile_on(RcWorld *world, int x, int y, int storey, const char *tile)
{
    const TileDef *def = tile     ? GAME_FIND(world->game->tiles, tile)
                         : storey ? game_air(world->game)
                                  : NULL;
    Site site = {x, y, storey};
    return !world->rules->is_exact && def && site_tile(world, site) &&
           settled(world, operations_of(world)->set_tile(world, site, def));
}

bool rc_world_set_tile(RcWorld *world, int x, int y, const char *tile)
{
    return rc_world_set_tile_on(world, x, y, 0, tile);
}

bool rc_world_move(RcWorld *world, RcArea area, RcPart part, double z, double speed)
{
    const Grid *grid = &world->grid;
    if (world->rules->is_exact || !grid_at(grid, (Site){area.x, area.y, area.storey}) ||
        area.width < 1 || area.width > grid->width - area.x || area.height < 1 ||
        area.height > grid->height - area.y || !(fabs(z) <= from_fixed(MAX_HEIGHT)) ||
        !(speed >= 0))
        return false;
    Fixed to = to_fixed(z) - grid->levels[area.storey];
    bool is_floor = part == RC_FLOOR;
    Motion motion = {
        {to, to, to, .has_floor = is_floor, .has_ceiling = part == RC_CEILING, .has_top = is_floor},
        speed > 0 ? clamp_int(to_fixed(speed), 1, FASTEST_MOTION) : 0};
    Zone zone = {{area.x, area.y, area.width, area.height}, area.storey};
    return settled(world, operations_of(world)->move(world, zone, &motion));
}
