// From one version of a game to the next, for a maker who edits it while playing.
#include <string.h>

#include "rules/campaign.h"
#include "rules/cheats.h"
#include "rules/inventory.h"
#include "world/snapshot.h"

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
    world_copy_memories(world, old);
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
