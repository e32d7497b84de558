// A step of Moonfish's old crater with 500 fish in its waters, and a float among them.
#include "measure.h"
#include "rules/free/things.h"
#include "support/angler.h"

enum { FISH = 500, STEPS = 2100, ROUNDS = 5 };

static void stock(World *world)
{
    int count = 0;
    for (int i = 0; i < world->actors.order.count; i++)
        count += fish_def(thing_at(world, i)->actor.def)->id.node != NULL;
    for (int i = 0; count < FISH; i++) {
        const Actor *model = &thing_at(world, i)->actor;
        count += fish_def(model->def)->id.node &&
                 thing_spawn(world, model->def, actor_position(model), 0);
    }
}

int main(void)
{
    RcGame *game = test_open_game("moonfish");
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        World *world = test_start(game, rc_game_find_map(game, "crater"));
        stock(world);
        rc_world_place_player(world, 27.5, 26.5, 270);
        double start = now_ms();
        for (int step = 0; step < STEPS; step++)
            test_hold(world, angler_command(world, 50), 1);
        times[round] = (now_ms() - start) / STEPS;
        world_free(world);
    }
    report("Moonfish's crater: a step with 500 fish", median(times, ROUNDS), "ms", "0.5");
    rc_game_close(game);
    return 0;
}
