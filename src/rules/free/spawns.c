#include "rules/free/spawns.h"

#include "rules/free/body.h"
#include "rules/free/crowd.h"
#include "rules/free/things.h"
#include "world/snapshot.h"

bool spawn_is_present(const World *world, const Spawn *spawn)
{
    return spawn->actor && max_int(spawn->skill, spawn->actor->skill) <= world->skill;
}

static Angle angle_of(const Spawn *spawn)
{
    return spawn->has_angle ? spawn->angle : spawn->actor->angle;
}

// Where its storey has only air, it has been put on the floor below.
static void lift_into_air(const World *world, Thing *thing, Fixed level)
{
    Actor *actor = &thing->actor;
    if (level <= thing->floor)
        return;
    body_rise(world, thing, level - thing->floor);
    actor->previous.z = actor->pose.z;
    thing->is_standing = false;
}

static void settle_at_spawn(World *world, Thing *thing, const Spawn *spawn, Position position)
{
    if (!thing->actor.def->controller)
        return;
    body_place(world, thing, position, 2, false);
    if (spawn->storey && world->grid.heights)
        lift_into_air(world, thing, position.z);
}

Thing *spawn_place(World *world, const Spawn *spawn)
{
    const ActorDef *def = spawn->actor;
    Position position = world_spawn_position(world, spawn);
    Thing *thing = thing_spawn(world, def, position, angle_of(spawn));
    if (!thing)
        return NULL;
    if (spawn->faction_name)
        thing->faction = spawn->faction;
    thing->intent.spawn = spawn;
    settle_at_spawn(world, thing, spawn, position);
    thing_count_in(world, thing);
    return thing;
}

// ---- Which spawn is which after an edit ---------------------------------------------------------

// What has become of one of the old map's spawns.
typedef struct {
    const Spawn *then, *now; // `now` is NULL if the edit has removed it
    const ActorDef *kind;    // of `then` in the new game; NULL if that has lost it
    const Thing *thing;      // its actor in the old world, if that is still there
} Fate;

typedef struct {
    World *world;
    const World *old;
    LIST(Fate) fates; // like the old map's spawns; `then` is NULL for those that placed nothing
    bool *is_known;   // like the new map's spawns
    bool *is_claimed; // by the index of each old actor's UID
} Edit;

static bool is_edited_live(const World *world, const Spawn *spawn)
{
    return spawn_is_present(world, spawn) && !spawn->actor->is_player;
}

static bool places_match(const Spawn *a, const Spawn *b)
{
    return a->at.x == b->at.x && a->at.y == b->at.y && a->storey == b->storey &&
           a->is_on_top == b->is_on_top;
}

static bool routes_match(const Spawn *a, const Spawn *b)
{
    for (int i = 0; i < a->route.count && a->route.count == b->route.count; i++) {
        const Waypoint *one = &a->route.items[i], *other = &b->route.items[i];
        if (one->at.x != other->at.x || one->at.y != other->at.y || one->storey != other->storey)
            return false;
    }
    return a->route.count == b->route.count;
}

// From the surest sign to the weakest.
typedef enum { BY_NAME, BY_PLACE, BY_PLACE_ALONE, BY_KIND, SIGNS } Sign;

static bool is_same_spawn(const Fate *fate, const Spawn *now, const Spawn *named, Sign sign)
{
    switch (sign) {
    case BY_NAME: return now == named && (!fate->kind || fate->kind == now->actor);
    case BY_PLACE: return fate->kind == now->actor && places_match(fate->then, now);
    case BY_PLACE_ALONE: return !fate->kind && places_match(fate->then, now); // its kind is renamed
    default: return fate->kind == now->actor;
    }
}

// Each search starts after the last find, since an edit leaves most spawns in their order.
static void pair_spawns(Edit *edit, Sign sign)
{
    const MapDef *map = edit->world->map;
    int next = 0;
    FOR_EACH (Fate, fate, edit->fates) {
        if (!fate->then || (sign == BY_NAME && !fate->then->has_own_name))
            continue;
        const Spawn *named =
            sign == BY_NAME ? name_table_get(&map->named_spawns, fate->then->id.name) : NULL;
        for (int tries = 0; !fate->now && tries < map->spawns.count; tries++) {
            const Spawn *now = &map->spawns.items[next];
            if (!edit->is_known[next] && is_same_spawn(fate, now, named, sign)) {
                fate->now = now;
                edit->is_known[next] = true;
            }
            next = (next + 1) % map->spawns.count;
        }
    }
}

// ---- Which actor came from which spawn ----------------------------------------------------------

static void claim(Edit *edit, Fate *fate, const Thing *thing)
{
    fate->thing = thing;
    if (thing)
        edit->is_claimed[thing->actor.member.uid.index] = true;
}

// An actor forgets a spawn that has no name when it is saved. It is then taken to be the nearest of
// that kind, and with that route.
static void claim_nearest(Edit *edit, Fate *fate, Fixed reach)
{
    const Spawn *spawn = fate->then;
    const Thing *nearest = NULL;
    Position from = world_spawn_position(edit->old, spawn);
    int64_t least = INT64_MAX;
    Nearby near = crowd_near(edit->old, spawn->at, reach);
    for (const Thing *thing; (thing = crowd_next(&near));) {
        const Spawn *saved = thing->intent.spawn ? thing->intent.spawn : &(Spawn){0};
        int64_t rise = thing->floor - from.z;
        int64_t square = point_square(point_between(from.at, thing->actor.pose.at));
        if (thing->actor.def == spawn->actor && !edit->is_claimed[thing->actor.member.uid.index] &&
            (!spawn->actor->controller || routes_match(saved, spawn)) &&
            square <= (int64_t)reach * reach && square + rise * rise < least) {
            least = square + rise * rise;
            nearest = thing;
        }
    }
    claim(edit, fate, nearest);
}

static int faction_of(const Spawn *spawn)
{
    return spawn->faction_name ? spawn->faction : spawn->actor->faction;
}

static bool has_new_faction(const Edit *edit, const Fate *fate)
{
    return !names_match(edit->old->game->factions[faction_of(fate->then)],
                        edit->world->game->factions[faction_of(fate->now)]);
}

static bool is_unchanged(const Edit *edit, const Fate *fate)
{
    return fate->now && fate->kind && places_match(fate->then, fate->now) &&
           routes_match(fate->then, fate->now) && !has_new_faction(edit, fate);
}

static void find_things(Edit *edit)
{
    const World *old = edit->old;
    for (int i = 0; i < old->actors.order.count; i++) {
        const Thing *thing = thing_at(old, i);
        uintptr_t offset =
            (uintptr_t)(thing ? thing->intent.spawn : NULL) - (uintptr_t)old->map->spawns.items;
        if (offset / sizeof(Spawn) < (size_t)edit->fates.count)
            claim(edit, &edit->fates.items[offset / sizeof(Spawn)], thing);
    }
    FOR_EACH (Fate, fate, edit->fates) {
        if (fate->then && !fate->thing)
            claim_nearest(edit, fate, FIXED(0.25));
    }
    FOR_EACH (Fate, fate, edit->fates) {
        if (fate->then && !fate->thing && fate->then->actor->controller &&
            !is_unchanged(edit, fate))
            claim_nearest(edit, fate, FIXED(2 * MAX_MAP_SIDE));
    }
}

// ---- Following the edit -------------------------------------------------------------------------

static void move_to_spawn(World *world, Thing *thing, const Spawn *spawn)
{
    Position position = world_spawn_position(world, spawn);
    Space space = grid_space_at(&world->grid, position);
    crowd_move(world, thing, position.at);
    thing->floor = space.floor;
    thing->ceiling = space.ceiling;
    thing->actor.pose.z = space.floor + thing->actor.def->z;
    thing->intent.has_goal = thing->intent.has_next = false;
    settle_at_spawn(world, thing, spawn, position);
}

static void meet_fate(const Edit *edit, const Fate *fate)
{
    World *world = edit->world;
    const Spawn *then = fate->then, *now = fate->now;
    Thing *thing = pool_get(&world->actors, fate->thing->actor.member.uid);
    if (!thing && now && thing_is_alive(fate->thing))
        spawn_place(world, now); // its kind is gone, or the map had ended where it stood
    if (thing && !now)
        actor_remove(world, &thing->actor);
    if (!thing || !now)
        return;
    thing->intent.spawn = now;
    if (!thing_is_alive(thing) || world_player_of(world, &thing->actor))
        return;
    if (has_new_faction(edit, fate))
        thing->faction = faction_of(now);
    if (angle_of(then) != angle_of(now))
        operations_of(world)->turn(world, &thing->actor, angle_of(now));
    if (!places_match(then, now))
        move_to_spawn(world, thing, now);
}

void spawns_follow_edit(Snapshot *snapshot)
{
    World *world = snapshot->world;
    const World *old = snapshot->edited;
    Arena *scratch = &snapshot->legends.arena;
    Edit edit = {world,
                 old,
                 {ARENA_NEW(scratch, Fate, old->map->spawns.count), old->map->spawns.count},
                 ARENA_NEW(scratch, bool, world->map->spawns.count),
                 ARENA_NEW(scratch, bool, old->actors.slots.count)};
    if (scratch->failed)
        return;
    for (int i = 0; i < edit.fates.count; i++) {
        const Spawn *then = &old->map->spawns.items[i];
        if (is_edited_live(old, then))
            edit.fates.items[i] =
                (Fate){then, NULL, legend_definition(&snapshot->actors, then->actor->id.index)};
    }
    for (int i = 0; i < world->map->spawns.count; i++)
        edit.is_known[i] = !is_edited_live(world, &world->map->spawns.items[i]);
    for (Sign sign = 0; sign < SIGNS; sign++)
        pair_spawns(&edit, sign);
    find_things(&edit);
    FOR_EACH (const Fate, fate, edit.fates) {
        if (fate->then && fate->thing)
            meet_fate(&edit, fate);
    }
    for (int i = 0; i < world->map->spawns.count; i++) {
        if (!edit.is_known[i])
            spawn_place(world, &world->map->spawns.items[i]);
    }
}
