#include "rules/cheats.h"

#include <stdlib.h>

#include "rules/inventory.h"

enum { PLENTY = 999 }; // of something that has no limit
enum { MLI_TICS = 10 * 60 * TICS_PER_SECOND };

// ---- Coming out of a wall ----------------------------------------------------------------------

static bool place_if_free(World *world, Actor *actor, Point at)
{
    return grid_contains(&world->grid, fixed_floor(at.x), fixed_floor(at.y)) &&
           operations_of(world)->place(world, actor, (Position){at, actor->pose.z},
                                       actor->pose.angle, PLACE_IF_FREE);
}

// Of the middles, edges and corners of tiles that lie on a square round `from`, takes the nearest
// that has room.
static bool place_on_ring(World *world, Actor *actor, Point from, int ring)
{
    Point centre = point_of_tile(fixed_floor(from.x), fixed_floor(from.y));
    Fixed nearest = -1;
    for (int dy = -ring; dy <= ring; dy++) {
        for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
            Point at = {centre.x + dx * FIXED_HALF, centre.y + dy * FIXED_HALF};
            Point way = point_between(from, at);
            if ((nearest < 0 || point_length(way) < nearest) && place_if_free(world, actor, at))
                nearest = point_length(way);
        }
    }
    return nearest >= 0;
}

// On a map that has no room anywhere, the cheat stays on.
static void restore_walls(World *world, Player *player)
{
    Actor *actor = player_actor(world, player);
    Point from = actor->pose.at;
    player->cheats.no_walls = false;
    bool has_room = !cheats_can_apply(world) || place_if_free(world, actor, from);
    for (int ring = 0; !has_room && ring < 2 * max_int(world->grid.width, world->grid.height);
         ring++)
        has_room = place_on_ring(world, actor, from, ring);
    player->cheats.no_walls = !has_room;
    world_settle(world);
}

// ---- Gifts -------------------------------------------------------------------------------------

static void fill(World *world, Player *player, const CounterDef *counter)
{
    int index = counter->id.index;
    int full = counter->max < MAX_AMOUNT || index == COUNTER_HEALTH ? counter->max
               : counter->is_key || counter->weapon                 ? 1
                                                                    : PLENTY;
    int lacking = full - counter_value(world, player, index);
    if (lacking > 0)
        operations_of(world)->give(world, player, index, lacking);
}

static void arm(World *world, Player *player)
{
    FOR_EACH (const CounterDef, counter, world->game->counters) {
        if (counter->id.index == COUNTER_HEALTH || counter->absorbs)
            fill(world, player, counter);
    }
    FOR_EACH (const WeaponDef, weapon, world->game->weapons) {
        if (weapon->is_for_monsters)
            continue;
        if (weapon->ammo)
            fill(world, player, weapon->ammo);
        if (weapon->reserve)
            fill(world, player, weapon->reserve);
        fill(world, player, weapon->counter);
    }
}

// An offer that is only shown to those who have its currency is a sale of goods.
static bool is_money(const Game *game, const CounterDef *counter)
{
    FOR_EACH (const Offer, offer, game->offers) {
        if (offer->currency == counter && offer->condition.needs != counter)
            return counter->id.index >= BUILT_IN_COUNTERS;
    }
    return false;
}

static void give_all(World *world, Player *player)
{
    arm(world, player);
    FOR_EACH (const CounterDef, counter, world->game->counters) {
        if (counter->is_key || is_money(world->game, counter))
            fill(world, player, counter);
    }
}

static bool can_be_found(const Game *game, const CounterDef *counter)
{
    FOR_EACH (const ActorDef, def, game->actors) {
        if (pickup_amount(def, counter->id.index))
            return true;
    }
    return false;
}

// The original has doors for two more keys, which neither its pickups nor this cheat give.
static void trade_score_for_arms(World *world, Player *player)
{
    arm(world, player);
    FOR_EACH (const CounterDef, counter, world->game->counters) {
        if (counter->is_key && can_be_found(world->game, counter))
            fill(world, player, counter);
    }
    operations_of(world)->give(world, player, COUNTER_SCORE,
                               -counter_value(world, player, COUNTER_SCORE));
    player->cheats.added_time = min_int(player->cheats.added_time + MLI_TICS, MOST_ADDED_TIME);
}

// ---- Using them --------------------------------------------------------------------------------

bool cheats_can_apply(const World *world)
{
    return world->outcome == RC_PLAYING && !world->cut_scene;
}

void cheat_apply(World *world, Player *player, Cheat cheat)
{
    world_begin_step(world);
    if (!cheats_can_apply(world))
        return;
    player->cheats.were_used = true;
    if (cheat == CHEAT_NO_HARM)
        player->cheats.no_harm = !player->cheats.no_harm;
    else if (cheat == CHEAT_NO_WALLS && player->cheats.no_walls)
        restore_walls(world, player);
    else if (cheat == CHEAT_NO_WALLS)
        player->cheats.no_walls = true;
    else if (cheat == CHEAT_GIVE_ALL)
        give_all(world, player);
    else if (cheat == CHEAT_MLI)
        trade_score_for_arms(world, player);
}

// The time that was added belongs to the level.
void cheats_carry(World *world, const Player from[MAX_PLAYERS])
{
    for (int i = 0; i < world->player_count; i++) {
        Player *player = &world->players[i];
        Cheats wanted = from[i].cheats;
        player->cheats.were_used |= wanted.were_used;
        player->cheats.no_harm = wanted.no_harm;
        if (player->cheats.no_walls && !wanted.no_walls)
            restore_walls(world, player);
        else
            player->cheats.no_walls = wanted.no_walls;
    }
}
