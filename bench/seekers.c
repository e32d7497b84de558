// How a step's cost grows with ten times the seeking actors, on ten times the tiles.
#include <string.h>

#include "measure.h"
#include "support/terraces.h"
#include "support/warren.h"

enum { ROOM = 8, SIZES = 3, WARM_UP = 35, STEPS = 120, ROUNDS = 3 };

typedef enum { GOALS_STAND, GOALS_MOVE, GOALS_LOCKED_AWAY, WITH_HEIGHTS } Variant;

static const char kinds[] =
    TERRACES "<actor name='seeker' letter='s' controller='chase' health='9' faction='neutral'>"
             "<ai seeks='goal'/></actor>";
static const char standing_goal[] = "<actor name='goal' letter='g'/>";
static const char moving_goal[] =
    "<actor name='goal' letter='g' controller='wander' health='9' faction='neutral'/>";

// Each room gets two steps and a ledge that can only be dropped from.
static void add_heights(Warren *warren)
{
    for (int y = 2; y < warren->side - 2; y += ROOM + 1) {
        for (int x = 5; x < warren->side - 4; x += ROOM + 1)
            memcpy(warren_at(warren, x, y), "123", 3);
    }
}

static double step_ms(Variant variant, int side, int seekers, uint32_t seed)
{
    Arena arena = {0};
    Warren warren = warren_new(&arena, side, ROOM, seed);
    for (int x = 4 * (ROOM + 1); variant == GOALS_LOCKED_AWAY && x < side; x += 4 * (ROOM + 1))
        warren_lock(&warren, x);
    if (variant == WITH_HEIGHTS)
        add_heights(&warren);
    warren_scatter(&warren, 's', seekers);
    warren_scatter(&warren, 'g', seekers / 10);
    World *world = yard(
        arena_format(&arena, "%s%s", kinds, variant == GOALS_MOVE ? moving_goal : standing_goal),
        "", warren.plan);
    arena_clear(&arena);
    test_hold(world, (RcCommand){0}, WARM_UP);
    double start = now_ms();
    for (int step = 0; step < STEPS; step++) {
        test_hold(world, (RcCommand){0}, 1);
        assert_int_equal(world->faults.list.count, 0); // so no budget has made it cheap
    }
    return (now_ms() - start) / STEPS;
}

// A small map's few goals may fall well or badly, so there are more of those maps.
static double mean_step_ms(Variant variant, int size)
{
    static const int sides[] = {100, 324, 1024}, seekers[] = {100, 1000, 10000},
                     maps[] = {15, 3, 1};
    double sum = 0;
    for (int seed = 1; seed <= maps[size]; seed++)
        sum += step_ms(variant, sides[size], seekers[size], seed);
    return sum / maps[size];
}

// The sizes are timed in turns, and each by its quickest round.
static void measure(Variant variant, const char *title)
{
    double taken[SIZES] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (int size = 0; size < SIZES; size++) {
            double now = mean_step_ms(variant, size);
            taken[size] = !round || now < taken[size] ? now : taken[size];
        }
    }
    printf("| %s: a step with 100, 1,000 and 10,000 of them | %.2f; %.2f; %.2f ms |  |\n", title,
           taken[0], taken[1], taken[2]);
    printf("| Each against a tenth of the seekers on a tenth of the tiles | %.1f; %.1f times | "
           "under 14 |\n",
           taken[1] / taken[0], taken[2] / taken[1]);
}

int main(void)
{
    measure(GOALS_STAND, "Seekers");
    measure(GOALS_MOVE, "Seekers whose goals wander");
    measure(GOALS_LOCKED_AWAY, "Seekers with goals behind locked doors");
    measure(WITH_HEIGHTS, "Seekers among steps and ledges");
    return yard_close(NULL);
}
