// Rays over the map, and the trigonometry that aims them.
#include <math.h>

#include "support/yard.h"
#include "world/ray.h"

#define DEGREE (3.14159265358979 / 180)

static RayHit cast(const World *world, double x, double y, double angle)
{
    return ray_cast(world, (Point){FIXED(x), FIXED(y)}, FIXED(angle), FIXED(20));
}

static void meets_each_shape_where_it_stands(void **state)
{
    (void)state;
    static const struct {
        const char *plan;
        double distance;
    } cases[] = {{"@.#.", 1.5}, {"@.D.", 2}, {"@.|.", 2}, {"@.O.", 1.7}, {"@.~.", 3.5}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        RayHit hit = cast(yard("", "", cases[i].plan), 0.5, 0.5, 0);
        assert_true(hit.hit);
        assert_int_equal(hit.side, SIDE_WEST);
        ASSERT_NEAR(fixed_to_float(hit.distance), cases[i].distance, 0.0001);
    }
}

static void knows_its_range_and_every_side(void **state)
{
    (void)state;
    World *world = yard("", "", "...\n.@.\n...");
    for (Side side = 0; side < SIDES; side++) {
        RayHit hit = cast(world, 1.5, 1.5, side * 90);
        assert_int_equal(hit.side, (side + 2) % SIDES);
        assert_int_equal(hit.x, 1 + 2 * side_dx(side));
        assert_int_equal(hit.y, 1 + 2 * side_dy(side));
    }
    assert_true(ray_cast(world, point_of_tile(1, 1), 0, FIXED(1.5)).hit);
    assert_false(ray_cast(world, point_of_tile(1, 1), 0, FIXED(1.5) - 1).hit);
}

static void passes_the_open_part_of_a_door_and_follows_a_push_wall(void **state)
{
    (void)state;
    World *world = yard("", "", "@D..");
    yard_press(world, RC_USE);
    test_hold(world, (RcCommand){0}, 32);
    assert_int_equal(cast(world, 0.5, 0.45, 0).x, 4);
    assert_int_equal(cast(world, 0.5, 0.55, 0).x, 1);
    world = yard("", "", "@P...");
    yard_press(world, RC_USE);
    test_hold(world, (RcCommand){0}, PUSH_TICS_PER_TILE / 2 - 1);
    assert_int_equal(cast(world, 0.5, 0.5, 0).distance, FIXED(1));
    assert_int_equal(cast(world, 4.5, 0.5, 180).distance, FIXED(2));
}

static void hits_on_a_column_lie_on_its_circle(void **state)
{
    (void)state;
    World *world = yard("", "", ".....\n@..O.\n.....");
    for (int tenths = -80; tenths <= 80; tenths++) {
        RayHit hit = cast(world, 0.5, 1.5, tenths / 10.0);
        assert_int_equal(hit.x == 3, fabs(3 * sin(tenths * DEGREE / 10)) < 0.3);
        if (hit.x == 3)
            ASSERT_NEAR(fixed_to_float(point_length(point_between(hit.at, point_of_tile(3, 1)))),
                        0.3, 0.0002);
    }
}

static void a_walk_visits_exactly_the_cells_that_it_crosses(void **state)
{
    (void)state;
    uint32_t random = 1;
    for (int i = 0; i < 2000; i++) {
        Point from = {random_between(&random, 0, FIXED(1000)), 0};
        from.y = random_between(&random, 0, FIXED(1000));
        RayWalk walk = ray_walk(from, random_between(&random, 0, FULL_TURN));
        while (walk.distance < FIXED(40)) {
            RayWalk before = walk;
            ray_advance(&walk);
            assert_int_equal(walk.x + side_dx(walk.side), before.x);
            assert_int_equal(walk.y + side_dy(walk.side), before.y);
            double halfway = ((double)before.distance + walk.distance) / 2 / FIXED_ONE;
            double x = (from.x + halfway * walk.direction.x) / FIXED_ONE;
            double y = (from.y + halfway * walk.direction.y) / FIXED_ONE;
            assert_true(fabs(x - before.x - 0.5) < 0.5001 && fabs(y - before.y - 0.5) < 0.5001);
        }
    }
}

static void angles_and_lengths_agree_with_floating_point(void **state)
{
    (void)state;
    uint32_t random = 1;
    for (int i = 0; i < 20000; i++) {
        Fixed x = (Fixed)random_next(&random) >> (1 + i % 30),
              y = (Fixed)random_next(&random) >> (1 + i % 29);
        ASSERT_NEAR(fixed_to_float(fixed_atan2(y, x)), atan2(y, x) / DEGREE, 0.001);
        int64_t root = fixed_length(x, y), square = point_square((Point){x, y});
        assert_true(root * root <= square && (root + 1) * (root + 1) > square);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(meets_each_shape_where_it_stands),
        cmocka_unit_test(knows_its_range_and_every_side),
        cmocka_unit_test(passes_the_open_part_of_a_door_and_follows_a_push_wall),
        cmocka_unit_test(hits_on_a_column_lie_on_its_circle),
        cmocka_unit_test(a_walk_visits_exactly_the_cells_that_it_crosses),
        cmocka_unit_test(angles_and_lengths_agree_with_floating_point),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
