// How hard each of Brimstone's levels is for the autopilot, begun with nothing but the pistol.
#include "measure.h"
#include "rules/free/autopilot.h"

enum { NORMAL = 2, FLIGHTS = 15 };

static void measure(const Game *game, const MapDef *map)
{
    double seconds[FLIGHTS], damage[FLIGHTS], ammunition[FLIGHTS];
    int won = 0;
    for (int i = 0; i < FLIGHTS; i++) {
        World *world = rc_world_new(game, map->id.index, NORMAL, i + 1, &(RcProblems){0});
        assert_non_null(world);
        Flight flight = autopilot_play(world);
        won += flight.result == FLIGHT_FINISHED;
        seconds[i] = (double)flight.tics / TICS_PER_SECOND;
        damage[i] = flight.damage;
        ammunition[i] = flight.ammunition;
        rc_world_free(world);
    }
    printf("| Brimstone, %s: the autopilot's median of %d | %.0f s, %.0f damage, %.0f shots left; "
           "won %d | rising |\n",
           map->title, FLIGHTS, median(seconds, FLIGHTS), median(damage, FLIGHTS),
           median(ammunition, FLIGHTS), won);
}

int main(void)
{
    RcGame *game = test_open_game("brimstone");
    FOR_EACH (const MapDef, map, game->maps)
        measure(game, map);
    rc_game_close(game);
    return 0;
}
