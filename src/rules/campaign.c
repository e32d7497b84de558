#include "rules/campaign.h"

#include <string.h>

#include "rules/cheats.h"
#include "rules/inventory.h"
#include "world/snapshot.h"

static int carried_value(const World *ended, const Player *player, const CounterDef *counter)
{
    int index = counter->id.index;
    bool died = ended->outcome == RC_DIED, warped = ended->outcome == RC_WARPED;
    if (counter->is_key && counter->keep == KEEP_LEVEL && died && ended->story.has_come_on_foot)
        return player->checkpoint[index];
    if ((counter->keep == KEEP_LEVEL && !(warped && counter->is_key)) ||
        (counter->keep == KEEP_LIFE && died))
        return counter->start;
    if (counter->keep == KEEP_CHECKPOINT && died)
        return player->checkpoint[index];
    return max_int(counter_value(ended, player, index) - (died && index == COUNTER_LIVES), 0);
}

static bool owns(const Player *player, const WeaponDef *weapon)
{
    return weapon && player->counters[weapon->counter->id.index];
}

static void equip(const World *world, Player *player, const World *ended, const Player *before)
{
    FOR_EACH (const CounterDef, counter, world->game->counters)
        player->counters[counter->id.index] =
            ended ? carried_value(ended, before, counter) : counter->start;
    FOR_EACH (const WeaponDef, weapon, world->game->weapons) {
        if (owns(player, weapon))
            player->weapon = player->chosen = weapon;
    }
    if (ended && ended->outcome != RC_DIED && owns(player, before->weapon) &&
        owns(player, before->chosen)) {
        player->weapon = before->weapon;
        player->chosen = before->chosen;
    }
    if (ended && before->item && player->counters[before->item->id.index])
        player->item = before->item;
}

static void settle_in(World *world, Player *player, bool takes_gifts)
{
    Actor *actor = player_actor(world, player);
    if (player->counters[COUNTER_HEALTH] > 0)
        actor->health = player->counters[COUNTER_HEALTH];
    player->counters[COUNTER_HEALTH] = actor->health;
    memcpy(player->checkpoint, player->counters, sizeof player->checkpoint);
    if (takes_gifts)
        effects_apply(world, player, &world->map->effects);
}

// ---- Maps that remember -------------------------------------------------------------------------

// Dying leaves the memories as they were when the level began.
static void carry_memories(World *world, const World *from)
{
    const Game *game = world->game;
    FOR_EACH (const Memory, memory, from->story.memories) {
        const MapDef *map = GAME_FIND(game->maps, memory->map->id.name);
        if (map && map->remembers)
            world_add_memory(world, (Memory){map, memory->snapshot});
    }
}

// As the map was when it was left, be that just now. It has no bytes if the map starts afresh.
static Bytes memory_of(const World *from, const MapDef *map, const Writer *just_left)
{
    const Memory *memory = from && map->remembers ? world_memory(from, map) : NULL;
    return from && map == from->map && just_left->size ? writer_bytes(just_left)
           : memory                                    ? memory->snapshot
                                                       : (Bytes){0};
}

// NULL if there is no memory. One that an edit has made unreadable is told of, and the map starts
// afresh.
static World *recall(const Game *game, const MapDef *map, Bytes memory, RcProblems *problems)
{
    RcProblems why = {0};
    World *world = memory.size ? snapshot_read(game, memory, NULL, &why) : NULL;
    if (why.list.count)
        report_warning(problems, in_file(NULL), "the map \"%s\" starts afresh, since %s",
                       map->id.name, why.list.items->message);
    problems_clear(&why);
    if (world && world->map != map) {
        world_free(world);
        return NULL;
    }
    if (world) {
        Story story = world->story;
        world->story =
            (Story){.dimmers = story.dimmers, .ambient = story.ambient, .has_returned = true};
        world->cut_scene = false;
        world_end(world, RC_PLAYING, NULL);
    }
    return world;
}

// The level's own counters are as they were left, but for the keys that a player brings along.
static void welcome_back(World *world, Player *player, const World *ended, const Player *before)
{
    Player left = *player;
    bool brings_keys =
        ended->outcome == RC_DIED ? ended->story.has_come_on_foot : ended->outcome == RC_WARPED;
    *player = (Player){left.controller, .unarmed = left.unarmed};
    equip(world, player, ended, before);
    FOR_EACH (const CounterDef, counter, world->game->counters) {
        if (counter->keep == KEEP_LEVEL && !(counter->is_key && brings_keys))
            player->counters[counter->id.index] = left.counters[counter->id.index];
    }
    player->drawn = player->weapon;
}

// ---- Starting a level ---------------------------------------------------------------------------

static World *make_level(const Game *game, NewGame options, const World *ended,
                         RcProblems *problems)
{
    World *world = world_new(game, options.map, problems);
    if (!world)
        return NULL;
    world->skill = clamp_int(options.skill, 0, SKILLS - 1);
    world->random = options.seed;
    world->player_count = ended ? ended->player_count : 1;
    for (int i = 0; i < world->player_count; i++)
        equip(world, &world->players[i], ended, ended ? &ended->players[i] : NULL);
    world->rules->begin(world, options.is_demo);
    pool_sweep(&world->actors);
    return world;
}

// False for a map that has none.
static bool find_start(const MapDef *map, Entrance *start)
{
    FOR_EACH (const Spawn, spawn, map->spawns) {
        if (spawn->actor && spawn->actor->is_player) {
            *start = (Entrance){{0},
                                spawn->at,
                                spawn->storey,
                                spawn->has_angle ? spawn->angle : spawn->actor->angle};
            return true;
        }
    }
    return false;
}

// After a death, it is by the same entrance again.
static void arrive(World *world, const World *ended, bool returns)
{
    const Story *story = &ended->story;
    const Entrance *entrance = ended->outcome == RC_DIED && ended->map == world->map
                                   ? story->arrival
                               : ended->destination == world->map ? story->departure
                                                                  : NULL;
    Entrance place = entrance ? *entrance : (Entrance){0};
    world->story.arrival = entrance;
    world->story.has_come_on_foot =
        ended->outcome == RC_DIED ? story->has_come_on_foot : story->is_leaving;
    if (!entrance && !(returns && find_start(world->map, &place)))
        return;
    for (int i = 0; i < world->player_count; i++)
        operations_of(world)->place(world, player_actor(world, &world->players[i]),
                                    grid_position(&world->grid, place.at, place.storey),
                                    place.angle, PLACE_ARRIVING);
    world_settle(world);
}

static bool check_level(const World *world, RcProblems *problems)
{
    const MapDef *map = world->map;
    return (!world->arena.failed &&
            player_actor(world, &world->players[world->player_count - 1])) ||
           report_error(problems, map->plan ? in_file(map->plan->file) : node_place(map->id.node),
                        "the map \"%s\" %s", map->id.name,
                        world->arena.failed ? "does not fit in memory" : "has no player start");
}

static World *begin_level(const Game *game, NewGame options, const World *ended,
                          RcProblems *problems)
{
    Writer left = {0};
    if (ended && ended->map->remembers && ended->outcome != RC_DIED)
        snapshot_write_memory((World *)ended, &left);
    World *world = recall(game, options.map, memory_of(ended, options.map, &left), problems);
    bool returns = world;
    for (int i = 0; returns && i < world->player_count; i++)
        welcome_back(world, &world->players[i], ended, &ended->players[i]);
    world = returns ? world : make_level(game, options, ended, problems);
    if (world && game->scripting)
        game->scripting->begin(world, ended);
    if (world && ended)
        carry_memories(world, ended);
    if (world && left.size)
        world_add_memory(world, (Memory){ended->map, writer_bytes(&left)});
    if (world)
        world->arena.failed |= left.failed;
    writer_free(&left);
    if (!world || !check_level(world, problems)) {
        world_free(world);
        return NULL;
    }
    if (ended) {
        cheats_carry(world, ended);
        arrive(world, ended, returns);
    }
    bool warped = ended && ended->outcome == RC_WARPED && !ended->story.is_leaving;
    for (int i = 0; i < world->player_count; i++)
        settle_in(world, &world->players[i], !warped && !returns && !options.is_demo);
    return world;
}

World *campaign_start(const Game *game, NewGame options, RcProblems *problems)
{
    return begin_level(game, options, NULL, problems);
}

// The points for the time left under par.
static int time_bonus(const World *world)
{
    int seconds = counter_value(world, world->players, COUNTER_TIME);
    return max_int(world->map->par - seconds, 0) * world->game->scoring.per_second;
}

void campaign_score(World *world)
{
    for (Player *player = world->players; player < world->players + world->player_count; player++) {
        int bonus = world->map->bonus;
        if (!bonus) {
            bonus = time_bonus(world);
            counter_add(world, player, COUNTER_TOTAL_TIME,
                        counter_value(world, player, COUNTER_TIME));
            for (int tally = 0; tally < TALLIES; tally++) {
                int ratio = counter_value(world, player, COUNTER_KILL_RATIO + tally);
                bonus += ratio == 100 ? world->game->scoring.perfect : 0;
                counter_add(world, player, COUNTER_KILL_SUM + tally, ratio);
            }
        }
        counter_add(world, player, COUNTER_BONUS, bonus);
        counter_add(world, player, COUNTER_SCORE, bonus);
    }
}

const MapDef *campaign_next_map(const World *ended)
{
    const MapDef *map = ended->map;
    if (ended->outcome == RC_DIED) {
        bool endless = ended->game->counters.items[COUNTER_LIVES].start == 0;
        return endless || ended->players[0].counters[COUNTER_LIVES] > 0 ? map : NULL;
    }
    if (ended->outcome == RC_VICTORIOUS || (map->is_last && !ended->story.is_leaving))
        return NULL;
    const MapDef *next = ended->destination            ? ended->destination
                         : ended->outcome == RC_SECRET ? map->secret
                                                       : map->next;
    return next && next->width ? next : NULL;
}

World *campaign_jump(const World *from, const MapDef *map, RcProblems *problems)
{
    return begin_level(from->game, (NewGame){map, from->skill, from->random + from->time}, from,
                       problems);
}

// A player who comes from another map, or another version of this one, may stand this much higher.
#define HIGHER_FLOOR FIXED(0.5)

World *campaign_continue(const World *ended, RcProblems *problems)
{
    const MapDef *map = campaign_next_map(ended);
    if (!map) {
        report_error(problems, in_file(NULL), "the game is over");
        return NULL;
    }
    World *world = campaign_jump(ended, map, problems);
    Pose pose = player_actor(ended, ended->players)->pose;
    if (world && ended->outcome == RC_WARPED && !ended->story.is_leaving &&
        grid_contains(&world->grid, fixed_floor(pose.at.x), fixed_floor(pose.at.y)))
        campaign_place_player(world, (Position){pose.at, pose.z + HIGHER_FLOOR}, pose.angle);
    return world;
}

void campaign_place_player(World *world, Position position, Angle angle)
{
    operations_of(world)->place(world, player_actor(world, world->players), position, angle,
                                PLACE_ANYWAY);
}

// ---- From one version of a game to the next -----------------------------------------------------

static const MapDef *same_map(const World *old, const Game *game)
{
    const MapDef *map = GAME_FIND(game->maps, old->map->id.name);
    for (int i = 0; (!map || !map->width) && i < game->maps.count; i++)
        map = &game->maps.items[i];
    return map;
}

// The level's tallies start again with the level. What the player still had as it was at the start
// takes the new game's starting value, so that editing that shows.
static void carry_inventory(const World *old, World *world)
{
    const Player *before = old->players;
    Player *player = world->players;
    FOR_EACH (const CounterDef, counter, world->game->counters) {
        const CounterDef *same = GAME_FIND(old->game->counters, counter->id.name);
        int index = counter->id.index, value = same ? before->counters[same->id.index] : 0;
        if (same && !counter_is_tally(index) && index != COUNTER_HEALTH && value != same->start)
            player->counters[index] = min_int(value, counter->max);
    }
    const WeaponDef *weapon =
        before->weapon ? GAME_FIND(world->game->weapons, before->weapon->id.name) : NULL;
    if (weapon && player->counters[weapon->counter->id.index])
        player->weapon = player->chosen = weapon;
    const Actor *was = player_actor(old, before);
    Actor *actor = player_actor(world, player);
    if (was->health > 0 && was->health != was->def->health[old->skill])
        actor->health = was->health;
}

// A floor that has been raised takes the player up, but a new wall does not.
static bool has_room_at(const World *world, Pose pose)
{
    Space space = grid_space_at(&world->grid, (Position){pose.at, pose.z + HIGHER_FLOOR});
    if (!grid_contains(&world->grid, fixed_floor(pose.at.x), fixed_floor(pose.at.y)))
        return false;
    if (!world->grid.heights)
        return site_tile(world, space.site)->shape != SHAPE_BLOCK;
    return (space.is_floor || space.floor <= pose.z + HIGHER_FLOOR) &&
           space.ceiling - space.floor >= player_actor(world, world->players)->def->headroom;
}

// Of its state after its first step, and of what it has said by then. 0 if it does not start.
static uint64_t print_of_start(const Game *game, const MapDef *map, int skill)
{
    RcProblems ignored = {0};
    World *world = campaign_start(game, (NewGame){map, skill}, &ignored);
    problems_clear(&ignored);
    if (!world)
        return 0;
    world_step(world, (RcCommand[MAX_PLAYERS]){0}, 1);
    uint64_t print =
        hash_bytes(snapshot_hash(world), writer_bytes(&world->printed)) + world->faults.errors;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == EVENT_MESSAGE)
            print = hash_bytes(print, (Bytes){(const uint8_t *)event->text, strlen(event->text)});
    }
    world_free(world);
    return print;
}

// As if it had been saved and loaded. NULL if the edit has changed how the level starts.
static World *keep_level(const World *old, const Game *game, const MapDef *map)
{
    if (!game->scripting || old->outcome != RC_PLAYING ||
        print_of_start(old->game, old->map, old->skill) != print_of_start(game, map, old->skill))
        return NULL;
    Writer snapshot = {0};
    RcProblems ignored = {0};
    snapshot_write((World *)old, &snapshot);
    World *world =
        snapshot.failed ? NULL : snapshot_read(game, writer_bytes(&snapshot), NULL, &ignored);
    problems_clear(&ignored);
    writer_free(&snapshot);
    return world;
}

World *campaign_carry_over(const World *old, const Game *game, RcProblems *problems)
{
    const MapDef *map = same_map(old, game);
    if (!map) {
        report_error(problems, in_file(NULL), "the game has no <map>");
        return NULL;
    }
    World *world = keep_level(old, game, map);
    if (world)
        return world;
    world = campaign_start(game, (NewGame){map, old->skill, old->random}, problems);
    if (!world)
        return NULL;
    carry_inventory(old, world);
    carry_memories(world, old);
    if (game->scripting)
        game->scripting->begin(world, old);
    cheats_carry(world, old);
    Pose pose = player_actor(old, old->players)->pose;
    if (has_room_at(world, pose) && names_match(map->id.name, old->map->id.name)) {
        player_actor(world, world->players)->pose.pitch =
            clamp_int(pose.pitch, -game->camera.max_pitch, game->camera.max_pitch);
        campaign_place_player(world, (Position){pose.at, pose.z + HIGHER_FLOOR}, pose.angle);
    }
    return world;
}
