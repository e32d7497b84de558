// How hard each of Brimstone's levels is for the autopilot, begun with nothing but the pistol.
#include "measure.h"
#include "rules/free/autopilot.h"

enum { NORMAL = 2, FLIGHTS = 10 };

static void measure(const Game *game, const MapDef *map)
{
    int won = 0, winning_tics = 0, damage = 0, ammunition = 0, least_ammunition = MAX_AMOUNT;
    for (int seed = 1; seed <= FLIGHTS; seed++) {
        World *world = rc_world_new(game, map->id.index, NORMAL, seed, &(RcProblems){0});
        assert_non_null(world);
        Flight flight = autopilot_play(world);
        won += flight.result == FLIGHT_FINISHED;
        winning_tics += flight.result == FLIGHT_FINISHED ? flight.tics : 0;
        damage += flight.damage;
        ammunition += flight.ammunition;
        least_ammunition = min_int(least_ammunition, flight.ammunition);
        rc_world_free(world);
    }
    printf(
        "| Brimstone, %s: the autopilot's mean | won %d of %d, in %d s; %d damage; %d shots left, "
        "at least %d | damage rises |\n",
        map->title, won, FLIGHTS, winning_tics / max_int(won, 1) / TICS_PER_SECOND,
        damage / FLIGHTS, ammunition / FLIGHTS, least_ammunition);
}

int main(void)
{
    RcGame *game = test_open_game("brimstone");
    FOR_EACH (const MapDef, map, game->maps)
        measure(game, map);
    rc_game_close(game);
    return 0;
}
