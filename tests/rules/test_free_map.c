// Walking about under the free rules: walls, doors, keys, secrets, pickups and floors.
#include "rules/free/harm.h"
#include "rules/free/player.h"
#include "support/yard.h"

static void walks_and_runs_at_its_speeds_in_any_direction(void **state)
{
    (void)state;
    World *world = yard("", "", "@.........\n..........\n..........\n..........\n..........");
    yard_walk(world, 1);
    ASSERT_NEAR(yard_x(yard_player(world)), 2.5, 0.01);
    test_hold(world, (RcCommand){.advance = RC_RUN, .side = RC_RUN}, 70);
    ASSERT_NEAR(yard_x(yard_player(world)), 2.5 + 2.828, 0.01);
    ASSERT_NEAR(yard_y(yard_player(world)), 0.5 + 2.828, 0.01);
}

static void slides_along_a_wall_without_catching(void **state)
{
    (void)state;
    World *world = yard("", "", "########\n@.......");
    rc_world_place_player(world, 0.5, 1.5, 60);
    yard_walk(world, 5);
    ASSERT_NEAR(yard_x(yard_player(world)), 5.5, 0.01);
    ASSERT_NEAR(yard_y(yard_player(world)), 1.2, 0.001);
}

static void stops_at_all_that_is_solid(void **state)
{
    (void)state;
    static const struct {
        const char *plan;
        double x;
    } cases[] = {{"@.#.", 1.8}, {"@.O.", 2},    {"@.|.", 2.269}, {"@.D.", 2.269},
                 {"@.~.", 1.8}, {"@.d.", 2.05}, {"@.=.", 3.8},   {"@.k.", 3.8}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        World *world = yard("", "", cases[i].plan);
        yard_walk(world, 3);
        ASSERT_NEAR(yard_x(yard_player(world)), cases[i].x, 0.002);
    }
}

static void a_door_opens_and_closes_but_not_on_anybody(void **state)
{
    (void)state;
    World *world = yard("", "", "@D..");
    yard_press(world, RC_USE);
    yard_wait(world, 1);
    yard_walk(world, 0.5);
    yard_wait(world, 10);
    assert_int_equal(world->doors.items->mode, DOOR_OPEN);
    yard_walk(world, 1);
    yard_wait(world, 6);
    assert_int_equal(world->doors.items->mode, DOOR_CLOSED);
    assert_true(yard_x(yard_player(world)) > 3);
}

static void a_door_shut_before_it_has_moved_still_stops_sound(void **state)
{
    (void)state;
    World *world = yard("", "", "@D..");
    door_open(world->doors.items); // as a monster does, earlier in the player's step
    use_what_is_ahead(world, world->players);
    yard_wait(world, 1);
    assert_int_equal(world->doors.items->mode, DOOR_CLOSED);
    assert_false(areas_joined(&world->areas, 0, 1));
    yard_press(world, RC_USE);
    yard_wait(world, 1);
    assert_true(areas_joined(&world->areas, 0, 1));
}

static void a_secret_counts_however_it_comes_into_play(void **state)
{
    (void)state;
    World *world =
        yard("<actor name='idol'><pickup><give what='secrets'/></pickup></actor>"
             "<actor name='urn' letter='u' health='1' drop='idol'/>",
             "<trigger on='start'><spawn actor='idol' at='2.5,0.5'/></trigger>", "@...u");
    yard_wait(world, 0.1);
    thing_kill(world, yard_find(world, "urn"), NULL);
    assert_int_equal(world->players->counters[COUNTER_SECRETS_TOTAL], 2);
}

static void from_a_doorway_one_reaches_what_is_beyond(void **state)
{
    (void)state;
    World *world = yard("", "", ".@DE");
    yard_press(world, RC_USE);
    yard_walk(world, 0.35);
    yard_press(world, RC_USE);
    assert_int_equal(world->doors.items->mode, DOOR_OPENING);
    assert_int_equal(world->outcome, RC_PLAYING); // the leaf is still in the way
    yard_wait(world, 0.3);
    yard_press(world, RC_USE);
    assert_int_equal(world->outcome, RC_COMPLETED);
}

static void a_locked_door_needs_its_key(void **state)
{
    (void)state;
    World *world = yard("", "", "k@K.E");
    yard_press(world, RC_USE);
    assert_true(yard_said(world, "Locked."));
    assert_int_equal(world->doors.items->mode, DOOR_CLOSED);
    test_hold(world, (RcCommand){.advance = -RC_WALK}, 35);
    assert_null(yard_find(world, "key"));
    yard_walk(world, 1);
    yard_press(world, RC_USE);
    yard_walk(world, 3);
    yard_press(world, RC_USE);
    assert_int_equal(world->outcome, RC_COMPLETED);
}

static void a_push_wall_moves_once_and_buries_nothing(void **state)
{
    (void)state;
    World *world = yard("", "", "@P.k..");
    assert_int_equal(rc_world_counter(world, "secrets-total"), 1);
    yard_press(world, RC_USE);
    yard_wait(world, 4);
    assert_int_equal(world_tile(world, 3, 0)->shape, SHAPE_BLOCK);
    assert_int_not_equal((int)yard_x(yard_find(world, "key")), 3);
    yard_walk(world, 2);
    yard_press(world, RC_USE);
    ASSERT_NEAR(yard_x(yard_player(world)), 2.8, 0.001);
    assert_int_equal(world->push_walls.count, 0);
    assert_int_equal(rc_world_counter(world, "secrets"), 1);
    world = yard("", "", "@Pd.");
    yard_press(world, RC_USE);
    assert_int_equal(world->push_walls.count, 0);
}

static void a_pickup_waits_until_it_is_of_use(void **state)
{
    (void)state;
    World *world = yard(
        "<actor name='kit' letter='h'><pickup><give what='health' amount='25'/></pickup></actor>"
        "<tile name='lava' letter='x' floor='#f00' damage='5'/>",
        "", "@h.x");
    yard_walk(world, 1.5);
    assert_non_null(yard_find(world, "kit"));
    assert_int_equal(rc_world_counter(world, "health"), 95);
    yard_wait(world, 1);
    assert_int_equal(rc_world_counter(world, "health"), 85);
    test_hold(world, (RcCommand){.advance = -RC_WALK}, 100);
    assert_null(yard_find(world, "kit"));
    assert_int_equal(rc_world_counter(world, "health"), 100);
}

static void floors_can_slow_and_kill(void **state)
{
    (void)state;
    World *world =
        yard("<tile name='mud' letter='m' floor='#f00' pace='0.5' damage='20'/>", "", "@mmmm");
    yard_walk(world, 1.25);
    ASSERT_NEAR(yard_x(yard_player(world)), 1.75, 0.01);
    assert_int_equal(world->outcome, RC_PLAYING);
    yard_wait(world, 2);
    assert_int_equal(world->outcome, RC_DIED);
}

static void the_skill_decides_who_is_there_and_how_hard_they_are(void **state)
{
    (void)state;
    yard(
        "<difficulty damage='50,50,100,200'/><tile name='lava' letter='x' floor='#f00' "
        "damage='10'/>"
        "<actor name='elite' letter='e' controller='stand' health='1,2,3,4' skill='2' angle='90'/>",
        "<spawn actor='dummy' at='3.5,0.5' skill='3'/>", "@xe.");
    for (int skill = 0; skill < SKILLS; skill++) {
        World *world = yard_restart(skill, 1);
        const Thing *elite = yard_find(world, "elite");
        assert_int_equal(elite ? elite->actor.health : 0, skill < 2 ? 0 : skill + 1);
        assert_true(!elite || elite->actor.pose.angle == FIXED(90));
        assert_int_equal(yard_count_living(world, "dummy"), skill == 3);
        yard_walk(world, 0.4);
        assert_int_equal(rc_world_counter(world, "health"), skill < 2 ? 95 : skill == 2 ? 90 : 80);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walks_and_runs_at_its_speeds_in_any_direction),
        cmocka_unit_test(slides_along_a_wall_without_catching),
        cmocka_unit_test(stops_at_all_that_is_solid),
        cmocka_unit_test(a_door_opens_and_closes_but_not_on_anybody),
        cmocka_unit_test(a_door_shut_before_it_has_moved_still_stops_sound),
        cmocka_unit_test(a_secret_counts_however_it_comes_into_play),
        cmocka_unit_test(from_a_doorway_one_reaches_what_is_beyond),
        cmocka_unit_test(a_locked_door_needs_its_key),
        cmocka_unit_test(a_push_wall_moves_once_and_buries_nothing),
        cmocka_unit_test(a_pickup_waits_until_it_is_of_use),
        cmocka_unit_test(floors_can_slow_and_kill),
        cmocka_unit_test(the_skill_decides_who_is_there_and_how_hard_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
