// The quick ways to find a landmark, and the way to one, agree with the plain ones.
#include "rules/free/landmarks.h"
#include "rules/free/paths.h"
#include "support/terraces.h"
#include "support/warren.h"

enum { SIDE = 82 };

static const char kinds[] = TERRACES
    "<actor name='hare' letter='h' controller='wander' health='9' faction='neutral' speed='30'/>"
    "<actor name='hound' controller='chase' health='9'><ai seeks='hare'/></actor>";

static Position anywhere(const World *world, uint32_t *random)
{
    int x = random_between(random, 0, SIDE - 1);
    return grid_position(&world->grid, point_of_tile(x, random_between(random, 0, SIDE - 1)), 0);
}

// Locked doors part it in the middle. With heights, its south is a ledge that leads only down.
static World *divided(bool has_heights, int hares, uint32_t seed)
{
    Arena arena = {0};
    Warren warren = warren_new(&arena, SIDE, 8, seed);
    warren_lock(&warren, 36);
    warren_scatter(&warren, 'h', hares);
    for (const char *letter = has_heights ? "#~13vH" : "#~"; *letter; letter++)
        warren_scatter(&warren, *letter, 60);
    for (char *place = warren_at(&warren, 0, 50); has_heights && *place; place++)
        *place = (char)(*place == '.' || *place == 'D' ? '2' : *place);
    World *world = yard(kinds, "", warren.plan);
    arena_clear(&arena);
    return world;
}

static void expect_agreement(World *world, Journey own, Position from, int *lost)
{
    Journey shared = own;
    shared.limit = 0;
    int steps = paths_distance(world, shared, from);
    *lost += steps == NO_WAY;
    assert_int_equal(paths_distance(world, own, from), steps <= own.limit ? steps : NO_WAY);
    for (int away = 0; away <= 1 && own.limit == ANY_LENGTH; away++) {
        Crossing one, other;
        assert_int_equal(paths_next(world, own, from, away, &one),
                         paths_next(world, shared, from, away, &other));
        assert_memory_equal(&one.to, &other.to, sizeof one.to);
    }
}

static void a_search_for_one_finds_what_a_field_for_many_does(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 2; seed++) {
        World *world = divided(seed, 0, seed);
        const ActorDef *hound = GAME_FIND(world->game->actors, "hound");
        uint32_t random = seed;
        int lost = 0;
        for (int i = 0; i < 1500; i++) {
            int limit = i % 3 ? ANY_LENGTH : random_between(&random, 1, 90);
            Journey journey = journey_of(hound, anywhere(world, &random), limit);
            journey.legs.drop = i % 5 ? journey.legs.drop : journey.legs.step;
            paths_begin_step(world);
            for (int askers = 0; askers <= i % 2; askers++)
                expect_agreement(world, journey, anywhere(world, &random), &lost);
        }
        assert_in_range(lost, 500, 2000);
    }
}

static void the_nearest_landmark_is_found_while_they_move_and_go(void **state)
{
    (void)state;
    World *world = divided(false, 150, 1);
    const ActorDef *kind = GAME_FIND(world->game->actors, "hare");
    uint32_t random = 1;
    for (Thing *hare; (hare = yard_nearest(world, anywhere(world, &random).at, kind));) {
        if (random_between(&random, 0, 3))
            operations_of(world)->place(world, &hare->actor, anywhere(world, &random), 0,
                                        PLACE_NEARBY);
        else
            operations_of(world)->remove(world, &hare->actor);
        for (int i = 0; i < 10; i++) {
            Point at = anywhere(world, &random).at;
            assert_ptr_equal(landmarks_nearest(world, at, kind), yard_nearest(world, at, kind));
        }
        test_hold(world, (RcCommand){0}, random_between(&random, 0, 9) == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_for_one_finds_what_a_field_for_many_does),
        cmocka_unit_test(the_nearest_landmark_is_found_while_they_move_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
