// Lighthouse from its title to each ending, by keys and mouse alone; and that nothing is lost by
// being caught, by a wrong answer, or by missing something.
#include "walk_through.h"

static RcGame *game;

static int land(void **state)
{
    (void)state;
    rig = (Rig){0};
    rig_start(&rig, (AppOptions){game});
    come_ashore();
    return 0;
}

static int leave(void **state)
{
    (void)state;
    rig_end(&rig);
    return 0;
}

static void the_lamp_ends_it_for_one_who_asks_nothing(void **state)
{
    (void)state;
    enter_the_cave();
    ring_the_buoy_and_find_elias();
    assert_int_equal(choice("page"), -1);
    answer("must go up");
    leave_by_the_hatch();
    creep_to_the_watch_room();
    turn_valves("oT+o");
    assert_int_equal(count("air"), 0);
    turn_valves("+oTo");
    assert_int_equal(count("air"), 1);
    WALK({28.5F, 11.5F});
    climb_a_storey();
    pull_lever(29.5F);
    assert_null(dialog()); // the bell has no clapper
    pull_lever(27.5F);
    see_the_ending("ending-lamp");
}

static void the_bell_ends_it_for_one_who_comes_back_with_the_page(void **state)
{
    (void)state;
    come_back_with_the_page_and_ring_the_bell();
}

static void the_gate_opens_only_for_the_year(void **state)
{
    (void)state;
    go_to_the_gate();
    dial("1881");
    rig_hold(&rig, KEY_LETTER('w'), 2 * TICS_PER_SECOND);
    assert_true(distance_to((Vec){41.6F, 26.5F}) < 1);
    use(42.5F, 26.5F);
    dial("1898");
    rig_hold(&rig, KEY_LETTER('w'), 2 * TICS_PER_SECOND);
    assert_true(is_on("cave"));
}

static void the_listener_hears_shingle_but_not_sand_and_lets_its_catch_go(void **state)
{
    (void)state;
    enter_the_cave();
    WALK({11.3F, 17}, {12.5F, 19.3F}, {16.5F, 20});
    ASSERT_NEAR(yard_x(yard_find(rig_world(&rig), "listener")), 30.5, 0.01);
    WALK({21, 17.5F});
    assert_non_null(yard_find(rig_world(&rig), "hurrying-listener"));
    rig_key(&rig, KEY_SHIFT, 1);
    WALK({23, 12.5F}, {29, 11.5F}, {34, 11.5F});
    rig_key(&rig, KEY_SHIFT, 0);
    read_on();
    assert_true(distance_to((Vec){10.5F, 4.5F}) < 0.1F);
    WALK({10.5F, 12});
    ring_the_buoy_and_find_elias();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_lamp_ends_it_for_one_who_asks_nothing, land, leave),
        cmocka_unit_test_setup_teardown(the_bell_ends_it_for_one_who_comes_back_with_the_page, land,
                                        leave),
        cmocka_unit_test_setup_teardown(the_gate_opens_only_for_the_year, land, leave),
        cmocka_unit_test_setup_teardown(
            the_listener_hears_shingle_but_not_sand_and_lets_its_catch_go, land, leave),
    };
    game = test_open_game("lighthouse");
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rc_game_close(game);
    return failed;
}
