#include "rules/carry_over.h"

#include "rules/campaign.h"
#include "rules/inventory.h"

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

World *carry_over(const World *old, const Game *game, RcProblems *problems)
{
    const MapDef *map = same_map(old, game);
    World *world = campaign_start(game, (NewGame){map, old->skill, old->random}, problems);
    if (!world)
        return NULL;
    carry_inventory(old, world);
    Pose pose = player_actor(old, old->players)->pose;
    const TileDef *tile = world_tile(world, fixed_floor(pose.at.x), fixed_floor(pose.at.y));
    if (tile && tile->shape != SHAPE_BLOCK && names_match(map->id.name, old->map->id.name)) {
        player_actor(world, world->players)->pose.pitch =
            clamp_int(pose.pitch, -game->camera.max_pitch, game->camera.max_pitch);
        campaign_place_player(world, pose.at, pose.angle);
    }
    return world;
}
