#include "world/snapshot.h"

#include <string.h>

#include "content/schema/schema.h"

enum { LONGEST_TIMER = 1 << 24 };

void snapshot_site(Snapshot *s, Site *site)
{
    const Grid *grid = &s->world->grid;
    archive_int(s->archive, &site->x, 0, grid->width - 1);
    archive_int(s->archive, &site->y, 0, grid->height - 1);
    if (s->has_heights)
        archive_int(s->archive, &site->storey, 0, grid->storeys - 1);
}

void snapshot_height(Snapshot *s, Fixed *z)
{
    if (s->has_heights)
        archive_int(s->archive, z, BEDROCK, OPEN_SKY);
}

// ---- Triggers ----------------------------------------------------------------------------------

int snapshot_trigger_count(Snapshot *s, const Legend *legend, int most)
{
    if (s->archive->version == 1)
        return archive_number(s->archive, 0, 0, most);
    return legend->count;
}

int snapshot_trigger_now(const Snapshot *s, const Legend *legend, const Triggers *triggers,
                         int place)
{
    if (!archive_reads(s->archive) || s->archive->version == 1)
        return place < triggers->count ? place : -1;
    const Trigger *trigger = legend_definition(legend, place);
    return trigger ? trigger->id.index : -1;
}

// A legend for each kind of actor, like the legend of those. NULL unless it reads.
static Legend *archive_actor_triggers(Snapshot *s)
{
    bool reads = archive_reads(s->archive);
    Legend *all = reads ? ARENA_NEW(&s->legends.arena, Legend, s->actors.count) : NULL;
    if (reads && !all)
        archive_fail(s->archive, "out of memory");
    for (int i = 0; i < s->actors.count && s->archive->version > 1 && archive_ok(s->archive); i++) {
        const ActorDef *def =
            reads ? legend_definition(&s->actors, i) : &s->world->game->actors.items[i];
        Legend legend = archive_trigger_legend(&s->legends, def ? &def->triggers : &(Triggers){0},
                                               &actor_trigger_element);
        if (all)
            all[i] = legend;
    }
    return all;
}

// ---- Actors ------------------------------------------------------------------------------------

static bool is_dead(const World *world, const Actor *actor)
{
    return actor->health <= 0 && actor->def->health[world->skill] > 0;
}

// Scenery and corpses. A save can do without them, should the game lose their kind.
static bool is_for_show(World *world, const Actor *actor)
{
    const ActorDef *def = actor->def;
    bool may_yet_act = actor->timer && (def->has_actions || def->blast.radius);
    return def->is_scenery ||
           (is_dead(world, actor) && !may_yet_act && !world_player_of(world, actor));
}

// For an actor whose whole chain of states the game has lost.
static void start_afresh(const World *world, Actor *actor)
{
    static const Entry living[] = {ENTRY_STAND, ENTRY_CHASE}, dead[] = {ENTRY_DEAD, ENTRY_DIE};
    const Entry *wanted = is_dead(world, actor) ? dead : living;
    const State *const *entries = actor->def->entries;
    actor_enter(actor, actor->def->states.items);
    actor_enter(actor, entries[wanted[entries[wanted[0]] ? 0 : 1]]);
}

// False if the actor is to be left out. It is then read as one of any kind, to get past it.
static bool archive_kind(Snapshot *s, Actor *actor, int entry)
{
    Archive *archive = s->archive;
    bool reads = archive_reads(archive);
    bool can_go = archive->version > 1 &&
                  archive_number(archive, !reads && is_for_show(s->world, actor), 0, 1);
    if (!reads)
        return true;
    const ActorDef *def = legend_definition(&s->actors, entry);
    actor->def = def ? def : s->world->game->actors.items;
    if (!def && (entry < 0 || !(can_go || s->edited) || !s->world->game->actors.count))
        legend_refuse(archive, &s->actors, entry);
    return def;
}

static void archive_actor(Snapshot *s, Actor *actor, const Legend *triggers)
{
    Archive *archive = s->archive;
    int entry = archive_entry(archive, &s->actors, actor->def);
    bool stays = archive_kind(s, actor, entry);
    if (!archive_ok(archive))
        return;
    actor->state = archive_state(archive, &actor->def->states, actor->state);
    archive_int(archive, &actor->timer, 0, LONGEST_TIMER);
    archive_int(archive, &actor->health, -MAX_AMOUNT, MAX_AMOUNT);
    archive_int(archive, &actor->flash, 0, HIT_FLASH);
    archive_int(archive, &actor->muzzle, 0, MUZZLE_FLASH);
    archive_int(archive, &actor->walked, 0, LONGEST_WALK);
    archive_point(archive, &actor->pose.at);
    archive_int(archive, &actor->pose.z, BEDROCK, OPEN_SKY);
    snapshot_height(s, &actor->pose.stoop);
    snapshot_height(s, &actor->pose.glide);
    archive_int(archive, &actor->pose.angle, 0, FULL_TURN - 1);
    archive_int(archive, &actor->pose.pitch, -FIXED(80), FIXED(80));
    if (archive_reads(archive))
        actor->previous = actor->pose;
    if (!actor->state)
        start_afresh(s->world, actor);
    Legend written = {.count = actor->def->triggers.count};
    s->world->rules->archive_actor(s, actor, triggers ? &triggers[entry] : &written);
    if (!stays)
        pool_remove(&s->world->actors, &actor->member);
}

static void archive_actors(Snapshot *s)
{
    Pool *actors = &s->world->actors;
    const Legend *triggers = archive_actor_triggers(s);
    pool_archive(actors, s->archive);
    for (int i = 0; i < actors->order.count && archive_ok(s->archive); i++)
        archive_actor(s, pool_at(actors, i), triggers);
    if (archive_reads(s->archive))
        pool_sweep(actors);
}

// A script's function may be renamed or dropped, and its actor then takes what its kind has now.
static void restore_kind(Snapshot *s, Controller *controller, const char *name)
{
    const Actor *actor = pool_get(&s->world->actors, controller->actor);
    controller->kind = game_find_controller(s->world->game, name);
    if (controller->kind)
        return;
    if (strncmp(name, LUA_PREFIX, strlen(LUA_PREFIX)) != 0)
        archive_fail(s->archive, "the game has no controller \"%.60s\"", name);
    else if (actor && actor->def->controller && !actor->def->is_player)
        controller->kind = actor->def->controller;
    else
        pool_remove(&s->world->controllers, &controller->member);
}

// The offer that its last command bought is left out: it is only a number, and has had its effect.
static void archive_controller(Snapshot *s, Controller *controller)
{
    char buffer[LONGEST_NAME + 1];
    const char *name =
        archive_name(s->archive, controller->kind ? controller->kind->name : "", buffer);
    archive_uid(s->archive, &controller->actor);
    if (archive_reads(s->archive))
        restore_kind(s, controller, name);
    controller->command.buy = 0;
    archive_command(s->archive, &controller->command);
    archive_bits(s->archive, &controller->held);
}

static void archive_controllers(Snapshot *s)
{
    Pool *controllers = &s->world->controllers;
    pool_archive(controllers, s->archive);
    for (int i = 0; i < controllers->order.count && archive_ok(s->archive); i++)
        archive_controller(s, pool_at(controllers, i));
    if (archive_reads(s->archive))
        pool_sweep(controllers);
}

// ---- Players -----------------------------------------------------------------------------------

// Counters that the game has lost are dropped, and those that it has gained start afresh. Where
// several have become one, that takes the sum.
static void archive_counters(Snapshot *s, int *values)
{
    const Game *game = s->world->game;
    bool reads = archive_reads(s->archive), is_read[MAX_COUNTERS] = {0};
    for (int i = 0; reads && i < game->counters.count; i++)
        values[i] = game->counters.items[i].start;
    for (int i = 0; i < s->counters.count && archive_ok(s->archive); i++) {
        int value = archive_number(s->archive, reads ? 0 : values[i], -MAX_AMOUNT, MAX_AMOUNT);
        const CounterDef *counter = reads ? legend_definition(&s->counters, i) : NULL;
        if (!counter)
            continue;
        int index = counter->id.index;
        values[index] = is_read[index] ? clamp_int(values[index] + value, 0, counter->max) : value;
        is_read[index] = true;
    }
}

// For one that the game has lost, the player takes up the last that they have.
static const WeaponDef *archive_weapon(Snapshot *s, const Player *player, const WeaponDef *weapon)
{
    int entry = archive_entry(s->archive, &s->counters, weapon ? weapon->counter : NULL);
    if (!archive_reads(s->archive) || entry < 0)
        return weapon;
    const CounterDef *counter = legend_definition(&s->counters, entry);
    if (counter && counter->weapon)
        return counter->weapon;
    FOR_EACH (const WeaponDef, other, s->world->game->weapons) {
        if (player->counters[other->counter->id.index])
            weapon = other;
    }
    return weapon;
}

// During an attack that is written as states, the phase says which.
static void archive_phase(Snapshot *s, Player *player)
{
    Archive *archive = s->archive;
    const States *states = player->weapon ? &player->weapon->states : &(States){0};
    archive_int(archive, &player->phase, 0, UINT16_MAX);
    if (archive->version == 1 ||
        !archive_number(archive, player->attacking && player->phase < states->count, 0, 1))
        return;
    const State *state = archive_state(
        archive, states, archive_reads(archive) ? NULL : &states->items[player->phase]);
    player->phase = state ? state->id.index : player->phase;
}

static void archive_player(Snapshot *s, Player *player)
{
    Archive *archive = s->archive;
    archive_uid(archive, &player->controller);
    if (!player_actor(s->world, player))
        archive_fail(archive, "a player in it has no actor");
    else if (player_controller(s->world, player)->kind !=
             game_find_controller(s->world->game, "player"))
        archive_fail(archive, "a player in it has a monster's controller");
    archive_counters(s, player->counters);
    archive_counters(s, player->checkpoint);
    player->weapon = archive_weapon(s, player, player->weapon);
    player->chosen = archive_weapon(s, player, player->chosen);
    player->drawn = archive_weapon(s, player, player->drawn);
    archive_int(archive, &player->raising, 0, LONGEST_TIMER);
    archive_flag(archive, &player->attacking);
    archive_flag(archive, &player->unarmed);
    archive_phase(s, player);
    archive_int(archive, &player->attack_timer, -RC_MAX_TICS, LONGEST_TIMER);
    archive_int(archive, &player->damage_flash, 0, LONGEST_TIMER);
    archive_int(archive, &player->bonus_flash, 0, LONGEST_TIMER);
    archive_point(archive, &player->hurt_from);
}

static void archive_players(Snapshot *s)
{
    archive_int(s->archive, &s->world->player_count, 1, MAX_PLAYERS);
    for (int i = 0; i < s->world->player_count && archive_ok(s->archive); i++)
        archive_player(s, &s->world->players[i]);
}

// Only a game with cheats has the section, so that no other's hash depends on it.
static void archive_cheats(Archive *archive, World *world)
{
    bool is_wanted = archive_reads(archive);
    for (int i = 0; i < world->player_count; i++)
        is_wanted |= world->players[i].cheats.were_used;
    if (!is_wanted)
        return;
    IN_OPTIONAL_SECTION (archive, "cheats") {
        for (int i = 0; i < world->player_count; i++) {
            Cheats *cheats = &world->players[i].cheats;
            archive_flag(archive, &cheats->no_harm);
            archive_flag(archive, &cheats->no_walls);
            archive_int(archive, &cheats->added_time, 0, MOST_ADDED_TIME);
            cheats->were_used = true;
        }
    }
}

// ---- The whole ---------------------------------------------------------------------------------

// NULL if there is none, and after a fault.
static const MapDef *archive_map(Snapshot *s, const MapDef *map, bool is_required)
{
    int entry = archive_entry(s->archive, &s->maps, map);
    if (!archive_reads(s->archive))
        return map;
    map = legend_definition(&s->maps, entry);
    if (!map && (is_required || entry >= 0))
        legend_refuse(s->archive, &s->maps, entry);
    return map;
}

// Returns the world's map.
static const MapDef *archive_names(Snapshot *s, const Game *game, const MapDef *map)
{
    char buffer[LONGEST_NAME + 1];
    const char *rules = archive_name(s->archive, game->rules->name, buffer);
    if (!names_match(rules, game->rules->name))
        archive_fail(s->archive, "it was played by the %.60s rules", rules);
    s->tiles = ARCHIVE_LEGEND(&s->legends, "tile", game->tiles);
    s->actors = ARCHIVE_LEGEND(&s->legends, "actor", game->actors);
    s->counters = ARCHIVE_LEGEND(&s->legends, "counter", game->counters);
    s->sounds = ARCHIVE_LEGEND(&s->legends, "sound", game->sound_files);
    s->maps = ARCHIVE_LEGEND(&s->legends, "map", game->maps);
    return archive_map(s, map, true);
}

static void archive_level(Snapshot *s)
{
    Archive *archive = s->archive;
    World *world = s->world;
    archive_int(archive, &world->skill, 0, SKILLS - 1);
    if (archive->version == 1)
        archive_flag(archive, &s->old_flags[0]);
    archive_bits(archive, &world->random);
    archive_int(archive, &world->time, 0, 1 << 30);
    archive_int(archive, &world->outcome, RC_PLAYING, RC_DIED);
    world->destination = archive_map(s, world->destination, false);
    world->music = archive_if_defined(archive, &s->sounds, world->music);
    if (!s->compared_with) // it depends on the order of the game's tiles, and play does not
        archive_bits(archive, &world->layout);
    archive_flag(archive, &world->cut_scene);
    if (archive->version == 1)
        archive_flag(archive, &s->old_flags[1]);
}

// In the order of version 1, which has nothing between them.
static void archive_world(Snapshot *s)
{
    IN_SECTION (s->archive, "level")
        archive_level(s);
    snapshot_storeys(s);
    IN_SECTION (s->archive, "map")
        snapshot_map(s);
    if (s->has_heights && archive_ok(s->archive)) {
        IN_SECTION (s->archive, "heights")
            snapshot_heights(s);
    }
    IN_SECTION (s->archive, "actors")
        archive_actors(s);
    IN_SECTION (s->archive, "controllers")
        archive_controllers(s);
    IN_SECTION (s->archive, "players")
        archive_players(s);
    archive_cheats(s->archive, s->world);
    if (archive_ok(s->archive))
        snapshot_story(s);
    if (archive_ok(s->archive))
        s->world->rules->archive_state(s);
    if (archive_ok(s->archive) && s->world->game->scripting)
        s->world->game->scripting->archive(s);
}

// Version 1 starts with the length of the rules' name, and every later one with a zero and its
// number.
static Archive open_snapshot(Bytes snapshot)
{
    Archive archive = {.reader = reader_at(snapshot, 0), .version = 1};
    if (snapshot.size && *snapshot.data)
        return archive;
    read_u8(&archive.reader);
    archive.version = archive_number(&archive, 0, 2, INT32_MAX);
    if (archive.version > FORMAT_VERSION)
        archive_fail(&archive, "it is from a newer version of raycastle");
    return archive;
}

static void write_world(World *world, Writer *writer, int compared_with, bool is_memory)
{
    Archive archive = {writer, .version = FORMAT_VERSION};
    Snapshot s = {
        &archive, world, NULL, {&archive}, .compared_with = compared_with, .is_memory = is_memory};
    write_u8(writer, 0);
    archive_number(&archive, FORMAT_VERSION, 0, 0);
    IN_SECTION (&archive, "names")
        archive_names(&s, world->game, world->map);
    archive_world(&s);
}

void snapshot_write(World *world, Writer *writer)
{
    write_world(world, writer, 0, false);
}

void snapshot_write_memory(World *world, Writer *writer)
{
    write_world(world, writer, 0, true);
}

static World *read_world(const Game *game, Bytes snapshot, const World *edited, const char *file,
                         RcProblems *problems)
{
    Archive archive = open_snapshot(snapshot);
    Snapshot s = {&archive, .edited = edited, .legends = {&archive}};
    const MapDef *map = NULL;
    IN_SECTION (&archive, "names")
        map = archive_names(&s, game, NULL);
    s.world = map && archive_ok(&archive) ? world_new(game, map, problems) : NULL;
    if (s.world)
        archive_world(&s);
    if (s.world && edited && archive_ok(&archive) && !world_lacks_memory(s.world))
        s.world->rules->follow_edit(&s);
    bool is_short_of_memory = s.legends.arena.failed || (s.world && world_lacks_memory(s.world));
    arena_clear(&s.legends.arena);
    if (archive_ok(&archive) && !is_short_of_memory)
        return s.world;
    report_error(problems, in_file(file), "%s",
                 is_short_of_memory ? "out of memory" : archive.fault);
    world_free(s.world);
    return NULL;
}

World *snapshot_read(const Game *game, Bytes snapshot, const char *file, RcProblems *problems)
{
    return read_world(game, snapshot, NULL, file, problems);
}

World *snapshot_carry(const World *old, const Game *game, RcProblems *problems)
{
    Writer snapshot = {0};
    snapshot_write((World *)old, &snapshot);
    World *world = NULL;
    if (snapshot.failed)
        report_error(problems, in_file(NULL), "out of memory");
    else
        world = read_world(game, writer_bytes(&snapshot), old->rules->follow_edit ? old : NULL,
                           NULL, problems);
    writer_free(&snapshot);
    return world;
}

static uint64_t hash_world(World *world, int compared_with)
{
    Writer writer = {0};
    write_world(world, &writer, compared_with, false);
    uint64_t hash = hash_bytes(HASH_START, writer_bytes(&writer));
    writer_free(&writer);
    return hash;
}

uint64_t snapshot_hash(World *world)
{
    return hash_world(world, 0);
}

bool snapshot_agrees(World *world, World *restored, Bytes snapshot)
{
    int version = open_snapshot(snapshot).version;
    return hash_world(world, version) == hash_world(restored, version);
}
