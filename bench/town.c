// What heights cost: frames of a town of three storeys at 1920x1080, against the same views of its
// ground storey flattened; a crowd that chases the player through it; and relighting.
#include <math.h>

#include "app/view/view.h"
#include "measure.h"
#include "rules/free/senses.h"

enum { WIDTH = 1920, HEIGHT = 1080, VIEWS = 300, ROUNDS = 3, MOST_PITCH = 20 };
enum { MONSTERS = 2000, WARM_UP = 140, STEPS = 1400 };

static _Alignas(64) uint32_t pixels[WIDTH * HEIGHT];

// Without heights and upper storeys, it is drawn as any flat map is.
static World *flattened(const RcGame *game)
{
    World *world = test_start(game, 0);
    for (int i = world->actors.order.count - 1; i >= 0; i--) {
        Thing *thing = thing_at(world, i);
        if (grid_space_at(&world->grid, thing_position(thing)).site.storey)
            actor_remove(world, &thing->actor);
        thing->actor.pose.z = thing->actor.previous.z = min_int(thing->actor.def->z, FIXED(0.66));
    }
    pool_sweep(&world->actors);
    world->grid = (Grid){world->grid.cells, world->grid.width, world->grid.height, 1};
    world->movers.count = 0;
    return world;
}

// The middle of a random floor on one of the first few storeys.
static Position random_floor(const World *world, uint32_t *dice, int lowest, int highest)
{
    const Grid *grid = &world->grid;
    for (;;) {
        Site site = {random_between(dice, 0, grid->width - 1),
                     random_between(dice, 0, grid->height - 1)};
        site.storey = random_between(dice, lowest, highest);
        const Heights *own = grid_heights(grid, site);
        if (own->filling == FILLED_WITH_ROOM && own->ceiling - own->floor >= FIXED_ONE)
            return (Position){site_middle(site), own->floor};
    }
}

static double frame_ms(RcView *view, const World *world)
{
    double start = now_ms();
    assert_true(rc_view_draw(view, world, (RcLook){0}, (RcFrame){pixels, WIDTH, HEIGHT, WIDTH}));
    return now_ms() - start;
}

static double view_ms(RcView *view, World *world, Position from, Pose pose)
{
    Actor *player = player_actor(world, world->players);
    pose.at = from.at;
    pose.z = world->grid.heights ? from.z : 0;
    player->pose = player->previous = pose;
    double least = INFINITY;
    for (int round = 0; round < ROUNDS; round++)
        least = fmin(least, frame_ms(view, world));
    return least;
}

static void compare_frames(const RcGame *game, const char *what, int lowest, int highest)
{
    World *town = test_start(game, 0), *flat = flattened(game);
    RcView *town_view = rc_view_new(NULL, NULL), *flat_view = rc_view_new(NULL, NULL);
    double town_ms = 0, flat_ms = 0;
    for (uint32_t i = 0, dice = 1; i < VIEWS; i++) {
        Position from = random_floor(town, &dice, lowest, highest);
        Position ground = from;
        while (world_tile(town, fixed_floor(ground.at.x), fixed_floor(ground.at.y))->shape !=
               SHAPE_OPEN)
            ground = random_floor(town, &dice, 0, 0);
        Pose pose = {.angle = random_between(&dice, 0, FULL_TURN - 1), FIXED(MOST_PITCH * sin(i))};
        town_ms += view_ms(town_view, town, from, pose) / VIEWS;
        flat_ms += view_ms(flat_view, flat, ground, pose) / VIEWS;
    }
    printf("| %s | %.2f times (%.2f ms; flat %.2f) | 1.6 |\n", what, town_ms / flat_ms, town_ms,
           flat_ms);
    rc_view_free(town_view);
    rc_view_free(flat_view);
    world_free(town);
    world_free(flat);
}

static void time_crowd(const RcGame *game)
{
    World *world = test_start(game, 0);
    const ActorDef *rogue = GAME_FIND(game->actors, "rogue");
    Actor *player = player_actor(world, world->players);
    for (uint32_t count = 0, dice = 1; count < MONSTERS;) {
        Actor *monster =
            operations_of(world)->spawn(world, rogue, random_floor(world, &dice, 0, 2), 0, NULL);
        if (monster)
            operations_of(world)->alert(world, monster, player), count++;
    }
    world_settle(world);
    // The crowd would hem the player in, and the paths to one who stands still cost nothing.
    world->players->cheats.no_walls = true;
    RcCommand circling = {.turn = 400, .advance = RC_RUN};
    test_hold(world, circling, WARM_UP);
    double start = now_ms();
    test_hold(world, circling, STEPS);
    report("A step with 2,000 monsters chasing through the town", (now_ms() - start) / STEPS, "ms",
           "under 2");
    world_free(world);
}

static void time_relighting(const RcGame *game)
{
    World *world = test_start(game, 0);
    RcView *view = rc_view_new(NULL, NULL);
    double first = frame_ms(view, world), still = 0, moving = 0;
    for (int step = 0; step < 2 * TICS_PER_SECOND; step++) {
        if (step == TICS_PER_SECOND) {
            assert_true(rc_world_move(world, (RcArea){44, 44, 2, 2}, RC_FLOOR, 1, 1));
            operations_of(world)->open(world, (Site){36, 40});
        }
        test_hold(world, (RcCommand){0}, 1);
        *(step < TICS_PER_SECOND ? &still : &moving) += frame_ms(view, world) / TICS_PER_SECOND;
    }
    report("The town's first frame, which bakes its 144 lamps", first, "ms", "");
    report("What a moving floor and an opening door add to a frame", moving - still, "ms", "");
    rc_view_free(view);
    world_free(world);
}

int main(void)
{
    RcGame *game = test_open_game(TOWN);
    compare_frames(game, "The town from its ground storey, against that flattened", 0, 0);
    compare_frames(game, "From all its storeys, against the same", 0, 2);
    time_crowd(game);
    time_relighting(game);
    rc_game_close(game);
    return 0;
}
