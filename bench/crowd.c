// What a step of the free rules costs with many monsters, all hunting a player who keeps moving.
#include "measure.h"
#include "rules/free/senses.h"
#include "support/yard.h"

enum { WARM_UP = 140, STEPS = 700 };

static const char kinds[] =
    "<actor name='runner' letter='R' controller='player' health='1000000'/>"
    "<weapon name='claws' refire='1'><melee damage='1'/></weapon>"
    "<actor name='imp' letter='i' controller='chase' health='30' speed='2' weapon='claws'/>"
    "<actor name='fish' letter='f' controller='wander' moves='swim' faction='neutral' speed='1'/>";

// Rooms of 16 tiles with doors, or of water, and the actors spread evenly over them.
static World *crowded(int side, int count, char actor)
{
    char *plan = calloc(side, side + 1);
    assert_non_null(plan);
    for (int i = 0; i < side * side; i++) {
        int x = i % side, y = i / side;
        bool in_wall = x % 16 == 0 || y % 16 == 0, in_line = x % 16 == 8 || y % 16 == 8;
        plan[y * (side + 1) + x] = (char)(in_wall && !in_line ? '#'
                                          : actor == 'f'      ? '~'
                                          : in_wall           ? 'D'
                                                              : '.');
        plan[y * (side + 1) + side] = y < side - 1 ? '\n' : '\0';
    }
    plan[(side / 2 + 4) * (side + 2)] = 'R';
    for (uint32_t random = 1; count;) {
        char *place = &plan[random_between(&random, 0, side * (side + 1) - 1)];
        if (*place == '.' || *place == '~')
            *place = actor, count--;
    }
    World *world = yard(kinds, "", plan);
    free(plan);
    for (int i = 0; actor == 'i' && i < world->actors.order.count; i++)
        thing_alert(world, thing_at(world, i), yard_player(world));
    return world;
}

static double step_ms(int side, int count, char actor)
{
    World *world = crowded(side, count, actor);
    RcCommand circling = {.turn = 1200, .advance = RC_RUN};
    test_hold(world, circling, WARM_UP);
    double start = now_ms();
    test_hold(world, circling, STEPS);
    return (now_ms() - start) / STEPS;
}

int main(void)
{
    double usual = step_ms(256, 2000, 'i');
    report("A step with 2,000 chasing monsters on 256x256 tiles", usual, "ms", "under 1");
    report("The same against 200 monsters", usual / step_ms(256, 200, 'i'), "times", "about 10");
    double spacious = step_ms(810, 2000, 'i');
    report("Ten times the tiles against that", spacious / usual, "times", "about 10");
    report("Ten times the monsters again, on those tiles", step_ms(810, 19999, 'i') / spacious,
           "times", "about 10");
    report("A step with 500 wandering fish", step_ms(128, 500, 'f'), "ms", "under 0.5");
    return yard_close(NULL);
}
