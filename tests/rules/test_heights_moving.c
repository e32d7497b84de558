// Getting about on a map with heights, and floors and ceilings that move.
#include <math.h>
#include <stdio.h>

#include "support/terraces.h"

#define PLAYER yard_player(world)
#define HEALTH rc_world_counter(world, "health")
#define AT_ONCE(effects) "<trigger on='start'>" effects "</trigger>"

static RcSpace space_at(const World *world, double x, double z)
{
    RcSpace space;
    assert_true(rc_world_space(world, x, 0.5, z, &space));
    return space;
}

static double eye_of(const World *world)
{
    return yard_z(PLAYER) - fixed_to_float(PLAYER->actor.pose.glide);
}

static void stairs_are_climbed_and_the_eye_glides(void **state)
{
    (void)state;
    World *world = yard(TERRACES, "", "@,12344321,,");
    double eye = 0, highest = 0;
    for (int tic = 0; tic < 7 * 70; tic++) {
        test_hold(world, (RcCommand){.advance = RC_WALK}, 1);
        assert_int_equal(PLAYER->actor.pose.z % FIXED(0.25), 0); // it never leaves the stairs
        assert_true(fabs(eye_of(world) - eye) < 0.05);
        highest = fmax(highest, eye = eye_of(world));
    }
    ASSERT_NEAR(highest, 1, 0.001);
    ASSERT_AT(PLAYER, 11.8, 0);
}

static void a_ledge_is_one_way(void **state)
{
    (void)state;
    World *world = yard(TERRACES, "", "@,vv,,");
    yard_walk(world, 4);
    ASSERT_AT(PLAYER, 3.8, -1);
    world = yard(TERRACES, "<heights area='2,0' floor-z='0.26'/>", "@,,,");
    yard_walk(world, 2);
    ASSERT_AT(PLAYER, 1.8, 0);
}

static void a_body_stands_on_the_highest_floor_under_it(void **state)
{
    (void)state;
    World *world = yard(TERRACES, "", "@,vv");
    while (yard_x(PLAYER) < 2.15)
        test_hold(world, (RcCommand){.advance = RC_WALK}, 1);
    yard_wait(world, 1);
    ASSERT_AT(PLAYER, 2.17, 0);
    yard_walk(world, 0.1);
    yard_wait(world, 1);
    ASSERT_NEAR(yard_z(PLAYER), -1, 0.001);
}

static void a_long_fall_hurts_unless_into_water(void **state)
{
    (void)state;
    static const struct {
        const char *actor, *plan;
        int health;
    } falls[] = {{"athlete", "9,,,", 80},
                 {"hero", "9,,,", 100},
                 {"athlete", "6,,,", 100},
                 {"athlete", "9ppp", 100}};
    for (int i = 0; i < COUNT_OF(falls); i++) {
        char spawn[80];
        snprintf(spawn, sizeof spawn, "<spawn actor='%s' at='0.5,0.5'/>", falls[i].actor);
        World *world = yard(TERRACES, spawn, falls[i].plan);
        yard_walk(world, 3);
        assert_true(yard_z(PLAYER) <= 0);
        assert_int_equal(HEALTH, falls[i].health);
    }
}

static void a_fall_takes_as_long_as_gravity_says(void **state)
{
    (void)state;
    World *world = yard(TERRACES, "<spawn actor='hero' at='0.5,0.5'/>", "9,,,,,");
    while (yard_z(PLAYER) == 4)
        test_hold(world, (RcCommand){.advance = RC_WALK}, 1);
    int tics = 1;
    for (; yard_z(PLAYER) > 0; tics++)
        test_hold(world, (RcCommand){0}, 1);
    ASSERT_NEAR(tics, 70 * sqrt(2 * 4 / 10.0), 1.5);
}

static void one_who_starts_in_the_air_falls(void **state)
{
    (void)state;
    World *world =
        yard(TERRACES, UPSTAIRS "<spawn actor='hero' at='0.5,0.5' storey='1'/>", ",,\n\n ,");
    ASSERT_AT(PLAYER, 0.5, 1.5);
    yard_wait(world, 1);
    ASSERT_AT(PLAYER, 0.5, 0);
}

static void only_those_with_a_jump_jump_and_just_so_high(void **state)
{
    (void)state;
    World *world = yard(TERRACES, "", "A,225");
    walk_holding(world, RC_JUMP, 5);
    yard_wait(world, 1);
    ASSERT_AT(PLAYER, 3.8, 0.5);
    world = yard(TERRACES, "", "@,225");
    walk_holding(world, RC_JUMP, 2);
    ASSERT_AT(PLAYER, 1.8, 0);
}

static void a_ceiling_ends_a_jump(void **state)
{
    (void)state;
    World *world = yard(TERRACES, "<heights/>", "A..");
    double highest = 0;
    for (int tic = 0; tic < 70; tic++) {
        test_hold(world, (RcCommand){.buttons = RC_JUMP}, 1);
        highest = fmax(highest, yard_z(PLAYER));
    }
    ASSERT_NEAR(highest, 0.3, 0.001);
}

static void a_low_passage_takes_a_crouch_which_lasts_until_there_is_room(void **state)
{
    (void)state;
    World *world = yard(TERRACES, "", "A,nn,,");
    yard_walk(world, 2);
    ASSERT_AT(PLAYER, 1.8, 0);
    while (yard_x(PLAYER) < 3)
        walk_holding(world, RC_CROUCH, 0.1);
    yard_wait(world, 1);
    ASSERT_NEAR(fixed_to_float(PLAYER->actor.pose.stoop), 0.2, 0.001);
    yard_walk(world, 4);
    ASSERT_AT(PLAYER, 5.8, 0);
    assert_int_equal(PLAYER->actor.pose.stoop, 0);
}

static void a_stated_body_height_is_the_headroom(void **state)
{
    (void)state;
    World *world = yard(TERRACES "<actor name='giant' letter='G' like='hero' body-height='1.1'/>",
                        "<heights/>", "G,,.,");
    yard_walk(world, 3);
    ASSERT_AT(PLAYER, 2.8, 0);
}

static void a_ladder_is_climbed_held_and_climbed_down(void **state)
{
    (void)state;
    World *world = yard(TERRACES, "", "@,H66");
    yard_walk(world, 1.2);
    double z = yard_z(PLAYER);
    assert_true(z > 0.3 && z < 1.3);
    yard_wait(world, 1);
    ASSERT_NEAR(yard_z(PLAYER), z, 0.1);
    yard_walk(world, 3);
    ASSERT_AT(PLAYER, 4.8, 1.5);
    for (int tic = 0; tic < 5 * 70; tic++) {
        z = yard_z(PLAYER);
        test_hold(world, (RcCommand){.advance = -RC_WALK}, 1);
        assert_true(z - yard_z(PLAYER) < 0.03);
    }
    ASSERT_AT(PLAYER, 0.2, 0);
}

static void long_steps_miss_no_ladder_and_no_stair(void **state)
{
    (void)state;
    static const char *const plans[] = {"99H,,,,,,", "654321,,,"};
    for (int i = 0; i < 2 * RC_MAX_TICS; i++) {
        World *world =
            yard(TERRACES "<actor name='runner' like='athlete' run-speed='12' safe-fall='0.3'/>",
                 i % 2 ? "<spawn actor='runner' at='0.5,0.5'/>"
                       : "<heights area='2,0' floor-z='4'/><spawn actor='runner' at='0.5,0.5'/>",
                 plans[i % 2]);
        while (world->time < 2 * 70)
            world_step(world, &(RcCommand){.advance = RC_RUN}, i / 2 + 1);
        ASSERT_AT(PLAYER, 8.8, 0);
        assert_int_equal(HEALTH, 100);
    }
}

static void one_walks_under_a_bridge_and_then_over_it(void **state)
{
    (void)state;
    World *world = yard(TERRACES, UPSTAIRS,
                        "@,,,123456\nWWW,WWWWW6\nWWW,666666\n\n   ,      \n   ,      \n   ,      ");
    yard_walk(world, 1.5);
    ASSERT_AT(PLAYER, 3.5, 0);
    const double legs[] = {4, 2, 3.15, 2};
    for (int i = 0; i < COUNT_OF(legs); i++) {
        yard_walk(world, legs[i]);
        yard_wait(world, 0.5);
        test_hold(world, (RcCommand){.turn = -90000}, 1);
    }
    ASSERT_AT(PLAYER, 3.5, 1.5);
    assert_true(yard_y(PLAYER) < 1);
    assert_int_equal(space_at(world, 3.5, 1.5).storey, 1);
    ASSERT_NEAR(space_at(world, 3.5, 1).ceiling, 1.25, 0);
}

static void doors_push_walls_and_columns_belong_to_their_storey(void **state)
{
    (void)state;
    static const char plan[] = "........\n\n.D.P...O";
    World *world = yard(TERRACES, UPSTAIRS "<spawn actor='hero' at='0.5,0.5'/>", plan);
    yard_press(world, RC_USE);
    yard_walk(world, 4);
    ASSERT_AT(PLAYER, 7.8, 0);
    assert_int_equal(world->doors.items->opening, 0);
    world = yard(TERRACES, UPSTAIRS "<spawn actor='hero' at='0.5,0.5' storey='1'/>", plan);
    for (int i = 0; i < 2; i++) {
        yard_press(world, RC_USE);
        yard_walk(world, 5);
    }
    ASSERT_AT(PLAYER, 4.8, 1.5);
    assert_string_equal(rc_world_tile_on(world, 5, 0, 1), "secret");
    assert_string_equal(rc_world_tile_on(world, 5, 0, 0), "floor");
}

static void triggers_and_pickups_keep_to_their_storey(void **state)
{
    (void)state;
    World *world = yard(
        TERRACES "<counter name='up'/><counter name='down'/>",
        UPSTAIRS "<trigger on='enter' area='1,0' storey='1'><give what='up'/></trigger>"
                 "<trigger on='enter' area='2,0'><give what='down'/></trigger>"
                 "<trigger on='enter' area='4,0'><teleport at='0.5,0.5' storey='1'/></trigger>",
        "@....\n\n...k.");
    while (yard_z(PLAYER) == 0)
        yard_walk(world, 0.1);
    assert_int_equal(rc_world_counter(world, "up") + rc_world_counter(world, "key"), 0);
    yard_walk(world, 3);
    ASSERT_AT(PLAYER, 4.8, 1.5);
    for (const char *const *name = (const char *const[]){"up", "down", "key", NULL}; *name; name++)
        assert_int_equal(rc_world_counter(world, *name), 1);
}

// ---- Floors and ceilings that move --------------------------------------------------------------

static void a_lift_takes_its_rider_up_and_comes_when_called(void **state)
{
    (void)state;
    World *world = yard(TERRACES, "<lift area='1,0' floor-z='1.5'/>", "@,66");
    uint32_t layout = world->layout;
    yard_walk(world, 6);
    ASSERT_AT(PLAYER, 3.8, 1.5);
    assert_int_equal(world->layout, layout);
    rc_world_place_player(world, 0.5, 0.5, 0);
    ASSERT_NEAR(space_at(world, 1.5, 2).floor, 1.5, 0);
    yard_wait(world, 6);
    ASSERT_NEAR(space_at(world, 1.5, 2).floor, 0, 0);
}

static void a_floor_carries_all_that_is_on_it_at_any_speed(void **state)
{
    (void)state;
    World *world = yard(TERRACES "<actor name='lantern' letter='l' z='0.4'/>", "", ",@kdl,");
    const double moves[][2] = {{2, 1}, {-3, 4}, {9, 0}, {-9, 70}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        assert_true(rc_world_move(world, (RcArea){1, 0, 4, 1}, RC_FLOOR, moves[i][0], moves[i][1]));
        for (int tic = 0; tic < 3 * 70; tic++) {
            test_hold(world, (RcCommand){0}, 1);
            double floor = space_at(world, 1.5, 64).floor;
            ASSERT_AT(PLAYER, 1.5, floor);
            ASSERT_AT(yard_find(world, "key"), 2.5, floor);
            ASSERT_AT(yard_find(world, "dummy"), 3.5, floor);
            ASSERT_AT(yard_find(world, "lantern"), 4.5, floor + 0.4);
        }
        ASSERT_NEAR(yard_z(PLAYER), moves[i][0], 0);
    }
}

static void a_rider_at_the_edge_is_eased_clear_of_the_shaft(void **state)
{
    (void)state;
    World *world =
        yard(TERRACES,
             UPSTAIRS "<lift area='1,0' floor-z='1.5' wait='2'/><spawn actor='hero' at='1.1,0.5'/>",
             ",,,\n\n, ,");
    yard_wait(world, 4);
    ASSERT_AT(PLAYER, 1.21, 1.5);
}

static void scenery_stops_no_mover(void **state)
{
    (void)state;
    World *world = yard(TERRACES "<actor name='crate' letter='c' solid='true' height='0.4'/>",
                        AT_ONCE("<move area='2,0' ceiling-z='0' wait='0.1' damage='9'/>"), "@.c.");
    yard_wait(world, 2.5);
    ASSERT_NEAR(space_at(world, 2.5, 0).ceiling, 1, 0);
}

static void a_portcullis_rises_waits_and_falls(void **state)
{
    (void)state;
    World *world = yard(TERRACES,
                        "<heights area='2,0' ceiling-z='0' top-z='1'/><trigger on='timer' time='2' "
                        "times='1'><move area='2,0' ceiling-z='1' wait='2'/></trigger>",
                        "@....");
    yard_walk(world, 2);
    ASSERT_AT(PLAYER, 1.8, 0);
    yard_walk(world, 2.5);
    ASSERT_AT(PLAYER, 4.8, 0);
    ASSERT_NEAR(space_at(world, 2.5, 0).ceiling, 1, 0);
    yard_wait(world, 2);
    test_hold(world, (RcCommand){.advance = -RC_WALK}, 140);
    ASSERT_AT(PLAYER, 3.2, 0);
}

static void a_crusher_stops_at_a_body_and_hurts_it_if_told_to(void **state)
{
    (void)state;
    World *world = yard(
        TERRACES,
        AT_ONCE("<move area='0,0' ceiling-z='0'/><move area='2,0' ceiling-z='0' damage='25'/>"),
        "@.d.");
    yard_wait(world, 1.2);
    assert_int_equal(yard_find(world, "dummy")->actor.health, 50);
    yard_wait(world, 3);
    assert_int_equal(yard_count_living(world, "dummy"), 0);
    assert_int_equal(HEALTH, 100);
    ASSERT_NEAR(space_at(world, 0.5, 0).ceiling, 0.7, 0.02);
    ASSERT_NEAR(fixed_to_float(grid_heights(&world->grid, (Site){2, 0})->ceiling), 0, 0);
}

static void a_wall_sinks_and_a_floor_goes_to_and_fro(void **state)
{
    (void)state;
    World *world = yard(TERRACES,
                        AT_ONCE("<move tile='tower' top-z='0' speed='3'/><move area='4,0' "
                                "floor-z='2' repeat='true' wait='1'/>"),
                        "@,W,,");
    const double expected[] = {1, 2, 2, 1, 0, 0, 1};
    for (int second = 0; second < COUNT_OF(expected); second++) {
        yard_wait(world, 1);
        ASSERT_NEAR(space_at(world, 4.5, 9).floor, expected[second], 0.05);
    }
    yard_walk(world, 1);
    ASSERT_AT(PLAYER, 2.5, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stairs_are_climbed_and_the_eye_glides),
        cmocka_unit_test(a_ledge_is_one_way),
        cmocka_unit_test(a_body_stands_on_the_highest_floor_under_it),
        cmocka_unit_test(a_long_fall_hurts_unless_into_water),
        cmocka_unit_test(a_fall_takes_as_long_as_gravity_says),
        cmocka_unit_test(only_those_with_a_jump_jump_and_just_so_high),
        cmocka_unit_test(a_ceiling_ends_a_jump),
        cmocka_unit_test(a_low_passage_takes_a_crouch_which_lasts_until_there_is_room),
        cmocka_unit_test(a_stated_body_height_is_the_headroom),
        cmocka_unit_test(a_ladder_is_climbed_held_and_climbed_down),
        cmocka_unit_test(one_walks_under_a_bridge_and_then_over_it),
        cmocka_unit_test(doors_push_walls_and_columns_belong_to_their_storey),
        cmocka_unit_test(triggers_and_pickups_keep_to_their_storey),
        cmocka_unit_test(a_lift_takes_its_rider_up_and_comes_when_called),
        cmocka_unit_test(a_floor_carries_all_that_is_on_it_at_any_speed),
        cmocka_unit_test(a_portcullis_rises_waits_and_falls),
        cmocka_unit_test(a_crusher_stops_at_a_body_and_hurts_it_if_told_to),
        cmocka_unit_test(a_wall_sinks_and_a_floor_goes_to_and_fro),
        cmocka_unit_test(long_steps_miss_no_ladder_and_no_stair),
        cmocka_unit_test(a_rider_at_the_edge_is_eased_clear_of_the_shaft),
        cmocka_unit_test(scenery_stops_no_mover),
        cmocka_unit_test(one_who_starts_in_the_air_falls),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
