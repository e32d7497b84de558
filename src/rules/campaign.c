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

void campaign_arm(const World *world, Player *player)
{
    if (owns(player, player->weapon) && owns(player, player->chosen))
        return;
    player->weapon = player->chosen = NULL;
    FOR_EACH (const WeaponDef, weapon, world->game->weapons) {
        if (owns(player, weapon))
            player->weapon = player->chosen = weapon;
    }
}

static void equip(const World *world, Player *player, const World *ended, const Player *before)
{
    FOR_EACH (const CounterDef, counter, world->game->counters)
        player->counters[counter->id.index] =
            ended ? carried_value(ended, before, counter) : counter->start;
    campaign_arm(world, player);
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
    if (options.counters) {
        memcpy(world->players->counters, options.counters, sizeof world->players->counters);
        world->players->weapon = NULL;
        campaign_arm(world, world->players);
    }
    world->rules->begin(world, options.is_demo);
    pool_sweep(&world->actors);
    return world;
}

// NULL for a map that has none.
static const Spawn *find_start(const MapDef *map)
{
    FOR_EACH (const Spawn, spawn, map->spawns) {
        if (spawn->actor && spawn->actor->is_player)
            return spawn;
    }
    return NULL;
}

// After a death, it is by the same entrance again.
static void arrive(World *world, const World *ended)
{
    const Story *story = &ended->story;
    const Entrance *entrance = ended->outcome == RC_DIED && ended->map == world->map
                                   ? story->arrival
                               : ended->destination == world->map ? story->departure
                                                                  : NULL;
    const Spawn *start = world->story.has_returned ? find_start(world->map) : NULL;
    world->story.arrival = entrance;
    world->story.has_come_on_foot =
        ended->outcome == RC_DIED ? story->has_come_on_foot : story->is_leaving;
    if (!entrance && !start)
        return;
    Position position = entrance ? grid_position(&world->grid, entrance->at, entrance->storey)
                                 : world_spawn_position(world, start);
    Angle angle = entrance           ? entrance->angle
                  : start->has_angle ? start->angle
                                     : start->actor->angle;
    for (int i = 0; i < world->player_count; i++)
        operations_of(world)->place(world, player_actor(world, &world->players[i]), position, angle,
                                    PLACE_ARRIVING);
    world_settle(world);
}

static bool check_level(const World *world, RcProblems *problems)
{
    const MapDef *map = world->map;
    return (!world_lacks_memory(world) &&
            player_actor(world, &world->players[world->player_count - 1])) ||
           report_error(problems, map->plan ? in_file(map->plan->file) : node_place(map->id.node),
                        "the map \"%s\" %s", map->id.name,
                        world_lacks_memory(world) ? "does not fit in memory"
                                                  : "has no player start");
}

// As it was left, or else afresh. Dying leaves the memories as they were when the level began.
static World *open_level(const Game *game, NewGame options, const World *ended,
                         RcProblems *problems)
{
    if (!ended)
        return make_level(game, options, NULL, problems);
    Writer left = {0};
    if (ended->map->remembers && ended->outcome != RC_DIED)
        snapshot_write_memory((World *)ended, &left);
    const Memory *memory = options.map->remembers ? world_memory(ended, options.map) : NULL;
    Bytes past = options.map == ended->map && left.size ? writer_bytes(&left)
                 : memory                               ? memory->snapshot
                                                        : (Bytes){0};
    World *world = recall(game, options.map, past, problems);
    for (int i = 0; world && i < world->player_count; i++)
        welcome_back(world, &world->players[i], ended, &ended->players[i]);
    if (world || (world = make_level(game, options, ended, problems))) {
        world_copy_memories(world, ended);
        if (left.size)
            world_add_memory(world, (Memory){ended->map, writer_bytes(&left)});
        world->arena.failed |= left.failed;
    }
    writer_free(&left);
    return world;
}

static World *begin_level(const Game *game, NewGame options, const World *ended,
                          RcProblems *problems)
{
    World *world = open_level(game, options, ended, problems);
    if (world && game->scripting)
        game->scripting->begin(world, ended ? ended : options.scripted);
    if (!world || !check_level(world, problems)) {
        world_free(world);
        return NULL;
    }
    if (ended) {
        cheats_carry(world, ended->players);
        arrive(world, ended);
    }
    bool warped = ended && ended->outcome == RC_WARPED && !ended->story.is_leaving;
    for (int i = 0; i < world->player_count; i++)
        settle_in(world, &world->players[i],
                  !warped && !world->story.has_returned && !options.is_demo);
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
