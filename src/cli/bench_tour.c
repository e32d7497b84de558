#include "cli/bench_tour.h"

#include <math.h>

#include "base/random.h"

enum { DEMOS = 4, STEPS_IN_ALL = 3600, STEPS_A_STOP = 40, DEGREES_A_STEP = 3, MOST_PITCH = 20 };

static RcReplay *open_demo(const RcGame *game, int number)
{
    RcProblems ignored = {0}; // an edition may have fewer demos, and another game has none
    RcReplay *replay = rc_replay_open_built_in(game, number, RC_DEMO_DEFAULTS, &ignored);
    problems_clear(&ignored);
    return replay;
}

Tour tour_new(const RcGame *game, RcProblems *problems)
{
    RcReplay *demo = open_demo(game, 0);
    Tour tour = {game, problems, .has_demos = demo != NULL, .leg = -1};
    rc_replay_close(demo);
    return tour;
}

static void add_stop(Tour *tour, bool *seen, int x, int y)
{
    const TileDef *tile = world_tile(tour->world, x, y);
    int cell = y * tour->world->grid.width + x;
    if (!tile || seen[cell] || (tile->shape != SHAPE_OPEN && tile->shape != SHAPE_DOOR))
        return;
    seen[cell] = true;
    int *stop = LIST_ADD(&tour->arena, tour->stops);
    if (stop)
        *stop = cell;
}

static void find_stops(Tour *tour)
{
    int width = tour->world->grid.width;
    bool *seen = ARENA_NEW(&tour->arena, bool, (size_t)width * tour->world->grid.height);
    RcActor player = rc_world_player(tour->world);
    if (seen)
        add_stop(tour, seen, (int)player.x, (int)player.y);
    int open = 0;
    for (int i = 0; i < tour->stops.count; i++) {
        int cell = tour->stops.items[i], x = cell % width, y = cell / width;
        for (Side side = 0; side < SIDES; side++)
            add_stop(tour, seen, x + side_dx(side), y + side_dy(side));
        if (world_tile(tour->world, x, y)->shape == SHAPE_OPEN)
            tour->stops.items[open++] = cell;
    }
    tour->stops.count = open;
}

void tour_free(Tour *tour)
{
    if (tour->has_demos)
        rc_replay_close(tour->replay);
    else
        rc_world_free(tour->world);
    arena_clear(&tour->arena);
    *tour = (Tour){tour->game, tour->problems, tour->has_demos, tour->leg};
}

bool tour_next_leg(Tour *tour)
{
    tour_free(tour);
    int legs = tour->has_demos ? DEMOS : rc_game_map_count(tour->game);
    while (++tour->leg < legs) {
        if (tour->has_demos && (tour->replay = open_demo(tour->game, tour->leg)))
            return true;
        if (!tour->has_demos && rc_game_map_name(tour->game, tour->leg)) {
            tour->seed = tour->leg;
            tour->world = rc_world_new(tour->game, tour->leg, 2, tour->seed, tour->problems);
            if (tour->world)
                find_stops(tour);
            return tour->world;
        }
    }
    return false;
}

// The player stands at each stop for a while and turns, as the world goes on.
static void look_round(Tour *tour)
{
    uint32_t seed = tour->seed + tour->step / STEPS_A_STOP * 0x10001U;
    if (tour->stops.count) {
        int cell = tour->stops.items[random_between(&seed, 0, tour->stops.count - 1)];
        int x = cell % tour->world->grid.width, y = cell / tour->world->grid.width;
        int angle = random_between(&seed, 0, 359) + tour->step * DEGREES_A_STEP;
        rc_world_place_player(tour->world, x + 0.5, y + 0.5, angle % 360);
    }
    tour->pitch = MOST_PITCH * sinf((float)tour->step / 17);
    rc_world_step(tour->world, (RcCommand[MAX_PLAYERS]){0}, 1);
}

bool tour_step(Tour *tour)
{
    if (tour->has_demos) {
        if (!rc_replay_step(tour->replay, tour->problems))
            return false;
        tour->world = rc_replay_world(tour->replay);
    } else {
        if (tour->step >= max_int(STEPS_IN_ALL / rc_game_map_count(tour->game), STEPS_A_STOP))
            return false;
        look_round(tour);
    }
    tour->step++;
    return true;
}
