#include "rules/campaign.h"

#include <string.h>

#include "rules/cheats.h"
#include "rules/inventory.h"

static int carried_value(const World *ended, const Player *player, const CounterDef *counter)
{
    int index = counter->id.index;
    bool died = ended->outcome == RC_DIED, warped = ended->outcome == RC_WARPED;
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

static World *begin_level(const Game *game, NewGame options, const World *ended,
                          RcProblems *problems)
{
    const MapDef *map = options.map;
    World *world = world_new(game, map, problems);
    if (!world)
        return NULL;
    world->skill = clamp_int(options.skill, 0, SKILLS - 1);
    world->random = options.seed;
    world->player_count = ended ? ended->player_count : 1;
    for (int i = 0; i < world->player_count; i++)
        equip(world, &world->players[i], ended, ended ? &ended->players[i] : NULL);
    if (game->scripting)
        game->scripting->begin(world, ended);
    world->rules->begin(world, options.is_demo);
    pool_sweep(&world->actors);
    if (world->arena.failed || !player_actor(world, &world->players[world->player_count - 1])) {
        report_error(problems, map->plan ? in_file(map->plan->file) : node_place(map->id.node),
                     "the map \"%s\" %s", map->id.name,
                     world->arena.failed ? "does not fit in memory" : "has no player start");
        world_free(world);
        return NULL;
    }
    if (ended)
        cheats_carry(world, ended);
    bool warped = ended && ended->outcome == RC_WARPED;
    for (int i = 0; i < world->player_count; i++)
        settle_in(world, &world->players[i], !warped && !options.is_demo);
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
    if (ended->outcome == RC_VICTORIOUS || map->is_last)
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
    if (world && ended->outcome == RC_WARPED &&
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

World *campaign_carry_over(const World *old, const Game *game, RcProblems *problems)
{
    const MapDef *map = same_map(old, game);
    if (!map) {
        report_error(problems, in_file(NULL), "the game has no <map>");
        return NULL;
    }
    World *world = campaign_start(game, (NewGame){map, old->skill, old->random}, problems);
    if (!world)
        return NULL;
    carry_inventory(old, world);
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
