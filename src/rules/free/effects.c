#include "rules/free/effects.h"

#include "rules/free/budget.h"
#include "rules/free/operations.h"

enum { SPAWNING_WORK = 8, STRIKING_WORK = 3 };

Rect area_on_map(const World *world, Rect area)
{
    const Grid *grid = &world->grid;
    int left = max_int(area.x, 0), top = max_int(area.y, 0);
    return (Rect){left, top, min_int(area.x + max_int(area.width, 1), grid->width) - left,
                  min_int(area.y + max_int(area.height, 1), grid->height) - top};
}

Zone effect_zone(const World *world, const Effect *effect, Cause cause, int storey)
{
    Point at = cause.position.at;
    bool is_everywhere = !effect->has_area && effect->tile;
    int wanted = effect->has_storey || effect->has_area ? effect->storey
                 : is_everywhere                        ? storey
                                                        : cause.storey;
    Rect area = effect->has_area ? effect->area
                : is_everywhere  ? (Rect){0, 0, world->grid.width, world->grid.height}
                                 : (Rect){fixed_floor(at.x), fixed_floor(at.y)};
    return (Zone){storey == wanted ? area_on_map(world, area) : (Rect){0}, storey, effect->tile};
}

static void work_tiles(World *world, const Effect *effect, Zone zone)
{
    const Operations *operations = operations_of(world);
    for (int y = zone.area.y; y < zone.area.y + zone.area.height; y++) {
        work_add(world, 1 + zone.area.width / 2);
        for (int x = zone.area.x; zone_finds_cell(world, zone, &x, y); x++) {
            Site site = {x, y, zone.storey};
            if (work_must_stop(world))
                return;
            if (effect->id.kind == EFFECT_OPEN)
                operations->open(world, site);
            else if (effect->id.kind == EFFECT_CLOSE)
                operations->close(world, site, effect->locks);
            else
                operations->set_tile(world, site, effect->to);
        }
    }
}

static void work_storeys(World *world, const Effect *effect, Cause cause)
{
    for (int storey = 0; storey < world->grid.storeys; storey++) {
        Zone zone = effect_zone(world, effect, cause, storey);
        if (effect->id.kind != EFFECT_MOVE)
            work_tiles(world, effect, zone);
        else if (zone.area.width > 0 && zone.area.height > 0)
            operations_of(world)->move(world, zone, &effect->motion);
    }
}

// Counts the living actors of a kind that `maker` has made, or all of them if that is NULL.
static int count_living(const World *world, const ActorDef *kind, const Actor *maker)
{
    int count = 0;
    work_add(world, world->actors.order.count);
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        count += thing_is_alive(thing) && thing->actor.def == kind &&
                 (!maker || pool_get(&world->actors, thing->owner) == maker);
    }
    return count;
}

// A <spawn> in progress.
typedef struct {
    const Effect *effect;
    Cause cause;
    int living; // that count towards its limit; -1 if they must be counted
} Brood;

static bool may_spawn(const World *world, Brood *brood)
{
    const Effect *effect = brood->effect;
    work_add(world, SPAWNING_WORK);
    if (work_must_stop(world) || world->actors.order.count >= MOST_THINGS)
        return false;
    if (effect->limit && brood->living < 0)
        brood->living = count_living(world, effect->actor, brood->cause.actor);
    return !effect->limit || brood->living < effect->limit;
}

// False if there was no room. An alert may set off anything, and a maker that is gone owns nothing.
static bool spawn_one(World *world, Brood *brood, Position place, Angle angle)
{
    const Operations *operations = operations_of(world);
    const Actor *maker = brood->cause.actor;
    Actor *actor =
        operations->spawn(world, brood->effect->actor,
                          (Position){on_the_map(world, place.at), place.z}, angle, maker);
    if (actor && brood->effect->alert) {
        operations->alert(world, actor, player_actor(world, brood->cause.player));
        brood->living = -1;
    } else if (actor && !(maker && actor_is_gone(maker))) {
        brood->living++;
    }
    return actor;
}

static void spawn(World *world, const Effect *effect, Cause cause)
{
    Brood brood = {effect, cause, -1};
    bool has_room = true;
    for (int made = 0; made < effect->amount && may_spawn(world, &brood); made++) {
        Position place = effect->has_at ? grid_position(&world->grid, effect->at, effect->storey)
                                        : cause.position;
        if (has_room)
            has_room = spawn_one(world, &brood, place, effect->angle);
        else
            free_spawn_in_vain(world, effect->actor, place);
    }
}

static void spawn_at_markers(World *world, const Effect *effect, Cause cause)
{
    Brood brood = {effect, cause, -1};
    for (int made = 0, count = world->actors.order.count; made < effect->amount; made++) {
        work_add(world, count);
        for (int i = 0; i < count; i++) {
            const Thing *marker = thing_at(world, i);
            if (!thing_is_alive(marker) || marker->actor.def != effect->marker)
                continue;
            if (!may_spawn(world, &brood))
                return;
            spawn_one(world, &brood, thing_position(marker),
                      marker->actor.pose.angle + effect->angle);
        }
    }
}

const Thing *effect_marker(const World *world, const Effect *effect)
{
    for (int i = 0; effect->marker && i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        work_add(world, 1);
        if (thing_is_alive(thing) && thing->actor.def == effect->marker)
            return thing;
    }
    return NULL;
}

Position effect_destination(const World *world, const Effect *effect)
{
    const Thing *marker = effect_marker(world, effect);
    Position to =
        marker ? thing_position(marker) : grid_position(&world->grid, effect->at, effect->storey);
    return (Position){on_the_map(world, to.at), to.z};
}

// Arriving on another teleporter does not set that one off.
static void teleport(World *world, const Effect *effect, Thing *thing)
{
    const Thing *marker = effect_marker(world, effect);
    if (thing->has_teleported || (effect->marker && !marker))
        return;
    operations_of(world)->place(world, &thing->actor, effect_destination(world, effect),
                                marker ? marker->actor.pose.angle : effect->angle, PLACE_NEARBY);
}

static void strike(World *world, const Effect *effect, Cause cause, Actor *actor)
{
    work_add(world, STRIKING_WORK);
    if (effect->id.kind == EFFECT_HURT)
        operations_of(world)->hurt(world, actor, effect->amount, cause.position.at);
    else
        operations_of(world)->remove(world, actor);
}

// Hurts or removes every actor of the kind that the effect names, or `usual` if it names none.
static void strike_all(World *world, const Effect *effect, Cause cause, Actor *usual)
{
    if (!effect->actor && usual)
        strike(world, effect, cause, usual);
    int count = effect->actor ? world->actors.order.count : 0;
    work_add(world, count);
    for (int i = 0; i < count && !work_must_stop(world); i++) {
        Thing *thing = thing_at(world, i);
        if (thing && thing->actor.def == effect->actor)
            strike(world, effect, cause, &thing->actor);
    }
}

void effect_apply(World *world, const Effect *effect, Cause cause)
{
    Thing *own = player_thing(world, cause.player);
    if (work_must_stop(world))
        return;
    switch (effect->id.kind) {
    case EFFECT_SPAWN: (effect->marker ? spawn_at_markers : spawn)(world, effect, cause); break;
    case EFFECT_TELEPORT: teleport(world, effect, own); break;
    case EFFECT_HURT: strike_all(world, effect, cause, &own->actor); break;
    case EFFECT_REMOVE: strike_all(world, effect, cause, cause.actor); break;
    case EFFECT_BECOME:
        if (cause.actor && !actor_is_gone(cause.actor))
            operations_of(world)->become(world, cause.actor, effect->actor);
        break;
    default: work_storeys(world, effect, cause); break;
    }
}
