// From one version of a game to the next, for a maker who edits it while playing.
#include <string.h>

#include "content/identity.h"
#include "rules/campaign.h"
#include "rules/cheats.h"
#include "rules/inventory.h"
#include "world/snapshot.h"

// The level in play, and how it starts in a new game before the edit and after it.
typedef struct {
    const World *old;
    World *then, *now;
} Versions;

static bool was_called(const Id *id, const char *name)
{
    for (FormerNames names = {id}; next_former_name(&names);) {
        if (names_match(names.name, name))
            return true;
    }
    return false;
}

static bool is_same(const Id *then, const Id *now)
{
    return names_match(then->name, now->name) || was_called(now, then->name);
}

static const MapDef *same_map(const World *old, const Game *game)
{
    const MapDef *found = GAME_FIND(game->maps, old->map->id.name);
    FOR_EACH (const MapDef, map, game->maps)
        found = !found && was_called(&map->id, old->map->id.name) ? map : found;
    for (int i = 0; (!found || !found->width) && i < game->maps.count; i++)
        found = &game->maps.items[i];
    return found;
}

// Its index in the old game, or -1.
static int counter_before(const World *old, const CounterDef *counter)
{
    FOR_EACH (const CounterDef, then, old->game->counters) {
        if (is_same(&then->id, &counter->id))
            return then->id.index;
    }
    return -1;
}

// ---- Whether the level can go on ----------------------------------------------------------------

static bool spawns_match(const Spawn *then, const Spawn *now)
{
    return then->at.x == now->at.x && then->at.y == now->at.y && then->angle == now->angle &&
           then->skill == now->skill && then->stance == now->stance &&
           !then->actor == !now->actor &&
           (!now->actor || is_same(&then->actor->id, &now->actor->id));
}

static bool plans_match(const World *then, const World *now)
{
    bool match = then->grid.width == now->grid.width && then->grid.height == now->grid.height &&
                 then->map->spawns.count == now->map->spawns.count;
    for (int i = 0; match && i < grid_size(&now->grid); i++) {
        const Cell *a = &then->grid.cells[i], *b = &now->grid.cells[i];
        match = a->area == b->area && is_same(&cell_tile(then, a)->id, &cell_tile(now, b)->id) &&
                cell_tile(then, a)->behaviour == cell_tile(now, b)->behaviour;
    }
    for (int i = 0; match && i < now->map->spawns.count; i++)
        match = spawns_match(&then->map->spawns.items[i], &now->map->spawns.items[i]);
    return match;
}

static uint64_t print_of_scripts(const Game *game)
{
    uint64_t print = HASH_START;
    FOR_EACH (const ScriptDef, script, game->scripts)
        print = hash_bytes(print, script->file->text.markup);
    return print;
}

// Of a level's state after its first step, whatever it has said by then.
static uint64_t print_of_start(const World *start)
{
    RcProblems ignored = {0};
    World *world = campaign_start(start->game, (NewGame){start->map, start->skill}, &ignored);
    problems_clear(&ignored);
    if (!world)
        return 0;
    world_step(world, (RcCommand[MAX_PLAYERS]){0}, 1);
    world->story.dialogs.count = 0;
    uint64_t print = snapshot_hash(world) + world->faults.errors;
    world_free(world);
    return print;
}

// NULL if the level can go on. A map that remembers an earlier visit would pay for that again.
static const char *reason_to_restart(Versions versions)
{
    const World *old = versions.old, *then = versions.then, *now = versions.now;
    if (!is_same(&old->map->id, &now->map->id))
        return "its map is gone";
    if (old->outcome != RC_PLAYING)
        return "it had ended";
    if (old->rules != now->rules)
        return "the rules have changed";
    if (!is_same(&player_actor(then, then->players)->def->id,
                 &player_actor(now, now->players)->def->id))
        return "the player is another actor";
    if (!now->rules->follow_edit && !plans_match(then, now))
        return "these rules cannot redraw a map in play";
    if (print_of_scripts(old->game) != print_of_scripts(now->game) &&
        !world_memory(old, old->map) && print_of_start(then) != print_of_start(now))
        return "its scripts now start it differently";
    return NULL;
}

// ---- Going on -----------------------------------------------------------------------------------

// The level's totals follow what has been added to the map or taken off it.
static void follow_totals(Versions versions, int *counters)
{
    for (int total = COUNTER_KILLS_TOTAL; total < COUNTER_KILLS_TOTAL + TALLIES; total++) {
        int change =
            versions.now->players->counters[total] - versions.then->players->counters[total];
        int found = counters[total - TALLIES];
        counters[total] = versions.old->players->counters[total] + change;
        if (change < 0)
            counters[total] = max_int(counters[total], found);
    }
}

// What the player still has as it was at the start takes the new starting value, so that editing
// that shows.
static void follow_counters(Versions versions, World *world)
{
    const Player *left = versions.old->players, *then = versions.then->players;
    const Player *now = versions.now->players;
    Player *player = world->players;
    FOR_EACH (const CounterDef, counter, world->game->counters) {
        int is = counter->id.index, was = counter_before(versions.old, counter);
        if (was < 0 || left->counters[was] == then->counters[was])
            player->counters[is] = now->counters[is];
        if (was < 0 || left->checkpoint[was] == then->checkpoint[was])
            player->checkpoint[is] = now->checkpoint[is];
        player->counters[is] = min_int(player->counters[is], counter->max);
    }
    follow_totals(versions, player->counters);
    campaign_arm(world, player);
}

// ---- Starting again -----------------------------------------------------------------------------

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

// The level is about to pay all that it has paid once more, so the player gives that back. A key
// that can only be held once stays, or they might be locked in.
static int counter_brought(const World *old, const CounterDef *counter)
{
    int was = counter_before(old, counter);
    if (was < 0 || counter_is_tally(was))
        return counter->start;
    const Player *player = old->players;
    int value = counter->is_key && counter->max == 1
                    ? max_int(player->counters[was], player->checkpoint[was])
                    : player->checkpoint[was];
    bool is_fresh =
        value == old->game->counters.items[was].start ||
        (was == COUNTER_HEALTH && value == player_actor(old, player)->def->health[old->skill]);
    return is_fresh ? counter->start : min_int(value, counter->max);
}

static World *restart(const World *old, const Game *game, const MapDef *map, RcProblems *problems)
{
    int counters[MAX_COUNTERS] = {0};
    FOR_EACH (const CounterDef, counter, game->counters)
        counters[counter->id.index] = counter_brought(old, counter);
    World dead = *old; // a death puts `game` back as it was when the level began
    dead.outcome = RC_DIED;
    World *world = campaign_start(
        game, (NewGame){map, old->skill, old->random, .counters = counters, .scripted = &dead},
        problems);
    if (!world)
        return NULL;
    world_copy_memories(world, old);
    cheats_carry(world, old->players);
    Pose pose = player_actor(old, old->players)->pose;
    if (has_room_at(world, pose) && is_same(&old->map->id, &map->id)) {
        Angle limit = game_max_pitch(game, map);
        player_actor(world, world->players)->pose.pitch = clamp_int(pose.pitch, -limit, limit);
        campaign_place_player(world, (Position){pose.at, pose.z + HIGHER_FLOOR}, pose.angle);
    }
    return world;
}

static World *go_on(Versions versions, RcProblems *problems)
{
    const World *old = versions.old, *now = versions.now;
    RcProblems refusal = {0};
    const char *reason = reason_to_restart(versions);
    World *world = reason ? NULL : snapshot_carry(old, now->game, &refusal);
    if (world) {
        follow_counters(versions, world);
    } else {
        report_warning(problems, in_file(NULL), "the level starts again, since %s",
                       reason               ? reason
                       : refusal.list.count ? refusal.list.items->message
                                            : "memory ran out");
        world = restart(old, now->game, now->map, problems);
    }
    problems_clear(&refusal);
    return world;
}

World *campaign_carry_over(const World *old, const Game *game, RcProblems *problems)
{
    const MapDef *map = same_map(old, game);
    if (!map) {
        report_error(problems, in_file(NULL), "the game has no <map>");
        return NULL;
    }
    Versions versions = {old, campaign_start(old->game, (NewGame){old->map, old->skill}, problems),
                         campaign_start(game, (NewGame){map, old->skill}, problems)};
    World *world = versions.then && versions.now ? go_on(versions, problems) : NULL;
    world_free(versions.then);
    world_free(versions.now);
    return world;
}
