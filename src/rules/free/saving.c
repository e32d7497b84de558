#include "rules/free/saving.h"

#include <stdio.h>

#include "rules/free/crowd.h"
#include "rules/free/paths.h"
#include "rules/kits/kits.h"

enum { LONGEST_WAIT = 1 << 24, MOST_TRIGGERS = 1 << 20, FURTHEST_GOAL = 2 * MAX_MAP_SIDE };

bool free_prepare(World *world)
{
    Free *state = free_of(world);
    Arena *arena = &world->arena;
    state->triggers = ARENA_NEW(arena, TriggerState, world->map->triggers.count);
    crowd_prepare(world);
    paths_prepare(world);
    kits_prepare(world);
    return !world_lacks_memory(world);
}

void free_take_stock(World *world)
{
    crowd_gather(world);
    paths_update(world);
}

static void archive_tics(Archive *archive, int *tics)
{
    archive_int(archive, tics, 0, LONGEST_WAIT);
}

static void archive_vector(Archive *archive, Point *vector, Fixed longest)
{
    archive_int(archive, &vector->x, -longest, longest);
    archive_int(archive, &vector->y, -longest, longest);
}

static int archive_storey(Snapshot *snapshot, int storey)
{
    return snapshot->has_heights ? archive_number(snapshot->archive, storey, 0, MAX_STOREYS - 1)
                                 : 0;
}

// Returns a spawn that holds only the name and the route, or NULL if it would have neither.
static const Spawn *read_spawn(Snapshot *snapshot, const char *name, int waypoints)
{
    Archive *archive = snapshot->archive;
    Arena *arena = &snapshot->world->arena;
    if ((size_t)waypoints > reader_left(&archive->reader))
        archive_fail(archive, "it is cut short");
    Spawn *spawn = archive_ok(archive) && (*name || waypoints) ? ARENA_NEW(arena, Spawn, 1) : NULL;
    if (!spawn)
        return NULL;
    spawn->id.name = arena_format(arena, "%s", name);
    spawn->has_own_name = *name;
    spawn->route.items = ARENA_NEW(arena, Waypoint, waypoints);
    spawn->route.count = spawn->route.items ? waypoints : 0;
    return spawn;
}

// A patrol's route is saved with it, so that it needs no spawn to go on. One whose spawn has a name
// follows the route that the spawn has now. Version 1 has only the spawn's place, from 1.
static const Spawn *archive_spawn(Snapshot *snapshot, const Spawn *spawn)
{
    Archive *archive = snapshot->archive;
    const MapDef *map = snapshot->world->map;
    if (archive->version == 1) {
        int number = archive_number(archive, 0, 0, INT32_MAX);
        return number && number <= map->spawns.count ? &map->spawns.items[number - 1] : NULL;
    }
    char buffer[LONGEST_NAME + 1];
    const char *name =
        archive_name(archive, spawn && spawn->has_own_name ? spawn->id.name : "", buffer);
    int waypoints = archive_number(archive, spawn ? spawn->route.count : 0, 0, INT32_MAX);
    if (archive_reads(archive))
        spawn = read_spawn(snapshot, name, waypoints);
    for (int i = 0; spawn && i < spawn->route.count; i++) {
        Waypoint waypoint = spawn->route.items[i];
        archive_vector(archive, &waypoint.at, INT32_MAX);
        waypoint.storey = archive_storey(snapshot, waypoint.storey);
        if (archive_reads(archive))
            spawn->route.items[i] = waypoint;
    }
    const Spawn *named = archive_reads(archive) ? name_table_get(&map->named_spawns, name) : NULL;
    return named ? named : spawn;
}

static void archive_intent(Snapshot *snapshot, Intent *intent)
{
    Archive *archive = snapshot->archive;
    archive_uid(archive, &intent->enemy);
    archive_flag(archive, &intent->sees_enemy);
    archive_flag(archive, &intent->has_goal);
    archive_tics(archive, &intent->next_thought);
    archive_tics(archive, &intent->waiting);
    archive_tics(archive, &intent->unseen);
    archive_tics(archive, &intent->hindered);
    archive_tics(archive, &intent->swerving);
    archive_vector(archive, &intent->goal.at, FIXED(FURTHEST_GOAL));
    intent->spawn = archive_spawn(snapshot, intent->spawn);
    archive_int(archive, &intent->waypoint, 0, LONGEST_WAIT);
    archive_int(archive, &intent->pace, PACE_STILL, PACE_RUN);
    archive_vector(archive, &intent->way, 2 * FIXED_ONE);
    archive_int(archive, &intent->facing, 0, FULL_TURN - 1);
    archive_flag(archive, &intent->has_next);
    if (intent->has_next)
        archive_vector(archive, &intent->next, FIXED(FURTHEST_GOAL));
    archive_uid(archive, &intent->carried);
    if (snapshot->has_heights)
        archive_flag(archive, &intent->may_drop);
    snapshot_height(snapshot, &intent->goal.z);
    snapshot_height(snapshot, &intent->opening.low);
    snapshot_height(snapshot, &intent->opening.high);
}

static const char *faction_name(const World *world, int faction)
{
    const char *name = world->game->factions[faction];
    return name ? name : free_of(world)->lost_factions[faction];
}

// -1 if neither the game nor the save so far has it.
static int find_faction(const World *world, const char *name)
{
    for (int i = 0; i < MAX_FACTIONS; i++) {
        if (faction_name(world, i) && names_match(faction_name(world, i), name))
            return i;
    }
    return -1;
}

// Those who share a faction that the game has lost stay allies.
static int keep_lost_faction(Snapshot *snapshot, const char *name)
{
    World *world = snapshot->world;
    int faction = find_faction(world, name);
    for (int i = 0; faction < 0 && i < MAX_FACTIONS; i++) {
        if (!faction_name(world, i))
            free_of(world)->lost_factions[faction = i] = arena_format(&world->arena, "%s", name);
    }
    if (faction < 0)
        archive_fail(snapshot->archive, "the game has no room for the faction \"%.60s\"", name);
    return max_int(faction, 0);
}

// Version 1 has the faction's number, or -1 for that of the actor's kind.
static int read_old_faction(Snapshot *snapshot, const ActorDef *def)
{
    int faction = archive_number(snapshot->archive, 0, -1, MAX_FACTIONS - 1);
    if (faction < 0 || snapshot->world->game->factions[faction])
        return faction < 0 ? def->faction : faction;
    char name[32];
    snprintf(name, sizeof name, "(faction %d)", faction);
    return keep_lost_faction(snapshot, name);
}

// Only a faction that is not its kind's is stored: by name, and by a kind of actor that is in it,
// which shows what it is called now if it has been renamed.
static int archive_faction(Snapshot *snapshot, const Thing *thing)
{
    Archive *archive = snapshot->archive;
    const World *world = snapshot->world;
    const ActorDef *def = thing->actor.def, *member = NULL;
    if (archive->version == 1)
        return read_old_faction(snapshot, def);
    if (!archive_number(archive, thing->faction != def->faction, 0, 1))
        return def->faction;
    for (int i = 0; !member && i < world->game->actors.count; i++)
        member = world->game->actors.items[i].faction == thing->faction
                     ? &world->game->actors.items[i]
                     : NULL;
    char buffer[LONGEST_NAME + 1];
    const char *name = archive_name(archive, faction_name(world, thing->faction), buffer);
    member = archive_if_defined(archive, &snapshot->actors, member);
    if (!archive_reads(archive))
        return thing->faction;
    return member && find_faction(world, name) < 0 ? member->faction
                                                   : keep_lost_faction(snapshot, name);
}

static void archive_fired(Snapshot *snapshot, Thing *thing, const Legend *triggers)
{
    int count = snapshot_trigger_count(snapshot, triggers, MAX_ACTOR_TRIGGERS);
    for (int i = 0; i < count && archive_ok(snapshot->archive); i++) {
        int now = snapshot_trigger_now(snapshot, triggers, &thing->actor.def->triggers, i);
        int fired =
            archive_number(snapshot->archive, now < 0 ? 0 : thing->fired[now], 0, UINT16_MAX);
        if (now >= 0)
            thing->fired[now] = (uint16_t)fired;
    }
}

static void archive_footing(Snapshot *snapshot, Thing *thing)
{
    if (!snapshot->has_heights) {
        thing->ceiling = OPEN_SKY;
        thing->is_standing = true;
        return;
    }
    snapshot_height(snapshot, &thing->floor);
    snapshot_height(snapshot, &thing->ceiling);
    archive_flag(snapshot->archive, &thing->is_standing);
    thing->tile.storey = archive_storey(snapshot, thing->tile.storey);
}

void free_archive_actor(Snapshot *snapshot, Actor *actor, const Legend *triggers)
{
    Archive *archive = snapshot->archive;
    Thing *thing = (Thing *)actor;
    archive_uid(archive, &thing->owner);
    thing->faction = archive_faction(snapshot, thing);
    archive_vector(archive, &thing->velocity, 2 * FASTEST);
    archive_int(archive, &thing->climb, -2 * FASTEST, 2 * FASTEST);
    archive_flag(archive, &thing->is_shot);
    archive_flag(archive, &thing->is_dead);
    archive_flag(archive, &thing->blast_is_due);
    archive_flag(archive, &thing->uses_close_weapon);
    archive_flag(archive, &thing->has_teleported);
    archive_int(archive, &thing->age, 0, 1 << 30);
    archive_tics(archive, &thing->cooldown);
    archive_tics(archive, &thing->windup);
    archive_tics(archive, &thing->sting);
    archive_tics(archive, &thing->burn);
    archive_int(archive, &thing->tile.x, -1, MAX_MAP_SIDE);
    archive_int(archive, &thing->tile.y, -1, MAX_MAP_SIDE);
    archive_footing(snapshot, thing);
    archive_fired(snapshot, thing, triggers);
    // Scenery that may come to life keeps its facing and its route, which version 1 forgot.
    bool has_intent =
        actor->def->controller || (actor->def->may_change && snapshot->compared_with != 1);
    if (archive_number(archive, has_intent, 0, 1))
        archive_intent(snapshot, &thing->intent);
}

static void archive_map_triggers(Snapshot *snapshot)
{
    Archive *archive = snapshot->archive;
    const Triggers *triggers = &snapshot->world->map->triggers;
    Legend legend = archive->version == 1 ? (Legend){0}
                                          : archive_trigger_legend(&snapshot->legends, triggers,
                                                                   &map_trigger_element);
    int count = snapshot_trigger_count(snapshot, &legend, MOST_TRIGGERS);
    for (int i = 0; i < count && archive_ok(archive); i++) {
        int now = snapshot_trigger_now(snapshot, &legend, triggers, i);
        TriggerState *state =
            now < 0 ? &(TriggerState){0} : &free_of(snapshot->world)->triggers[now];
        archive_int(archive, &state->fired, 0, UINT16_MAX);
        archive_tics(archive, &state->clock);
        archive_tics(archive, &state->pending);
        archive_flag(archive, &state->was_met);
        archive_point(archive, &state->position.at);
        snapshot_height(snapshot, &state->position.z);
        state->storey = archive_storey(snapshot, state->storey);
    }
}

// Few worlds have any, and the others are stored without the section.
static void archive_turns(Archive *archive, Free *state)
{
    if (!archive_reads(archive) && !state->first_controller && !state->first_thing)
        return;
    IN_OPTIONAL_SECTION (archive, "turns") {
        archive_int(archive, &state->first_controller, 0, MAX_MEMBERS);
        archive_int(archive, &state->first_thing, 0, MAX_MEMBERS);
    }
}

void free_archive_state(Snapshot *snapshot)
{
    Archive *archive = snapshot->archive;
    if (archive_reads(archive) && !free_prepare(snapshot->world)) {
        archive_fail(archive, "out of memory");
        return;
    }
    IN_SECTION (archive, "triggers")
        archive_map_triggers(snapshot);
    archive_turns(archive, free_of(snapshot->world));
    FOR_EACH_KIT (kit) {
        if (kit->archive)
            kit->archive(snapshot);
    }
    if (archive_reads(archive) && archive_ok(archive))
        free_take_stock(snapshot->world);
}
