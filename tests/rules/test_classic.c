// What no recorded trace decides about the classic rules, and what other ports have got wrong.
#include <string.h>

#include "base/random.h"
#include "rules/classic/classic.h"
#include "support/plans.h"

#define WALK ((RcCommand){.advance = RC_WALK})
#define USE ((RcCommand){.buttons = RC_USE})
#define IDLE ((RcCommand){0})

static RcGame *game;
static World *world;

static void start(const char *lines)
{
    game = test_make_original(LAYOUT_ID, lines);
    world = test_start(game, 0);
}

static int finish(void **state)
{
    (void)state;
    world_free(world);
    rc_game_close(game);
    world = NULL, game = NULL;
    return 0;
}

static bool heard(const char *sound)
{
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].sound && strcmp(world->events[i].sound->id.name, sound) == 0)
            return true;
    }
    return false;
}

static void the_eight_compass_bearings(void **state)
{
    (void)state;
    const int expected[] = {0, 45, 90, 135, 180, 224, 270, 314};
    Point from = {FIXED(30.5), FIXED(30.5)};
    for (Heading heading = EAST; heading < NO_HEADING; heading++) {
        for (Fixed far = 1; far < FIXED(30); far *= 7) {
            Point to = {from.x + heading_dx(heading) * far, from.y + heading_dy(heading) * far};
            assert_int_equal(classic_bearing(from, to), expected[heading]);
        }
    }
    assert_int_equal(classic_bearing(from, from), 0);
}

// The guard can go only north or west, and the player is beyond walls to the south-east.
static Heading fallback_after_drawing(int number)
{
    Figure *guard = square_target(world, 2, 2), copy = *guard;
    copy.heading = NO_HEADING;
    int index = 0;
    while (classic_random[index] != number)
        assert_true(++index < 256);
    world->random = wrap_int(index - 1, 256);
    choose_pursuit(world, &copy);
    assert_int_equal(world->random, index);
    return copy.heading;
}

static void a_draw_of_exactly_128_searches_from_the_west(void **state)
{
    (void)state;
    start("######\n##.###\n#.g###\n######\n####>#\n######");
    assert_int_equal(fallback_after_drawing(128), WEST);
    assert_int_equal(fallback_after_drawing(125), WEST);
    assert_int_equal(fallback_after_drawing(129), NORTH);
}

static void a_second_chain_gun_is_taken_for_its_ammunition(void **state)
{
    (void)state;
    start("#########\n#>c...c.#\n#########");
    test_hold(world, WALK, 20);
    assert_int_equal(rc_world_counter(world, "weapon"), 3);
    assert_int_equal(rc_world_counter(world, "ammo"), 14);
    test_hold(world, (RcCommand){.buttons = RC_FIRST_WEAPON << 1}, 1);
    int actors = rc_world_actor_count(world);
    bool cheered = false;
    for (int i = 0; i < 60; i++, cheered |= heard("getgatling"))
        test_hold(world, WALK, 1);
    assert_true(cheered);
    assert_int_equal(rc_world_actor_count(world), actors - 1);
    assert_int_equal(rc_world_counter(world, "ammo"), 20);
    assert_int_equal(rc_world_counter(world, "weapon"), 1);
}

static void a_locked_door_refuses_aloud_until_the_key_is_had(void **state)
{
    (void)state;
    start("######\n#k>L.#\n######");
    test_hold(world, USE, 1);
    assert_true(heard("noway"));
    test_hold(world, IDLE, 70);
    assert_int_equal(world->doors.items->opening, 0);
    assert_true(rc_world_place_player(world, 2.5, 1.5, 180));
    test_hold(world, WALK, 12);
    assert_true(rc_world_place_player(world, 2.5, 1.5, 0));
    test_hold(world, USE, 1);
    assert_false(heard("noway"));
    test_hold(world, IDLE, 70);
    assert_int_equal(world->doors.items->mode, DOOR_OPEN);
}

static void a_corpse_right_behind_a_push_wall_keeps_it_still(void **state)
{
    (void)state;
    start("#######\n#>Pd..#\n#######");
    test_hold(world, IDLE, 2);
    test_hold(world, USE, 1);
    assert_true(heard("noway"));
    test_hold(world, IDLE, 300);
    assert_int_equal(world_tile(world, 2, 1)->shape, SHAPE_BLOCK);
    assert_int_equal(rc_world_counter(world, "secrets"), 0);
}

static void a_corpse_further_behind_stops_it_after_one_tile(void **state)
{
    (void)state;
    start("#######\n#>P.d.#\n#######");
    test_hold(world, IDLE, 2);
    test_hold(world, USE, 1);
    test_hold(world, IDLE, 300);
    assert_int_equal(world_tile(world, 2, 1)->shape, SHAPE_OPEN);
    assert_int_equal(world_tile(world, 3, 1)->shape, SHAPE_BLOCK);
    assert_int_equal(world_tile(world, 4, 1)->shape, SHAPE_OPEN);
    assert_int_equal(rc_world_counter(world, "secrets"), 1);
}

static void a_corpse_in_a_doorway_holds_the_door_for_good(void **state)
{
    (void)state;
    start("###########\n#>...|..g.#\n###########");
    Figure *guard = square_target(world, 8, 1);
    door_open(world->doors.items);
    alert_figure(world, guard);
    for (int i = 0; guard->tile_x != 5 || guard->distance > FIXED_HALF; i++) {
        assert_true(i < 5000);
        hero_of(world)->actor.health = 100;
        test_hold(world, IDLE, 1);
    }
    hurt_figure(world, guard, 100);
    test_hold(world, IDLE, 1500);
    assert_int_equal(world->doors.items->mode, DOOR_OPEN);
    assert_true(rc_world_place_player(world, 4.5, 1.5, 0));
    test_hold(world, USE, 1);
    assert_int_equal(world->doors.items->mode, DOOR_OPEN);
    test_hold(world, WALK, 40);
    assert_true(rc_world_player(world).x > 6.5);
}

static void an_empty_doorway_closes(void **state)
{
    (void)state;
    start("########\n#>..|..#\n########");
    door_open(world->doors.items);
    test_hold(world, IDLE, 64 + 300 + 64 + 2);
    assert_int_equal(world->doors.items->mode, DOOR_CLOSED);
}

static void a_victory_run_begun_against_a_wall_still_wins(void **state)
{
    (void)state;
    start("###\n#X#\n#^#\n###");
    for (int i = 0; world->outcome == RC_PLAYING; i++) {
        assert_true(i < 20 * TICS_PER_SECOND);
        test_hold(world, WALK, 1);
    }
    assert_true(world->cut_scene);
    assert_int_equal(world->outcome, RC_VICTORIOUS);
}

// Walls thrown over a map with no border, which has a row of doors and a push wall on its way.
static void scatter_barriers(uint32_t *dice)
{
    Classic *classic = classic_of(world);
    int rarity = random_between(dice, 3, 60);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            uint8_t *barrier = &classic->squares[y][x].barrier;
            if (*barrier != BARRIER_DOOR)
                *barrier = random_between(dice, 0, rarity) ? BARRIER_NONE : BARRIER_WALL;
        }
    }
    for (int walls = random_between(dice, 0, 12); walls > 0; walls--) { // long ones, as rooms have
        int line = random_between(dice, 2, 30), from = random_between(dice, 2, 20);
        for (int along = from + random_between(dice, 0, 40); along >= from; along--)
            classic->squares[walls % 2 ? line : along][walls % 2 ? along : line].barrier =
                BARRIER_WALL;
    }
    FOR_EACH (Door, door, world->doors)
        door->opening = random_between(dice, 0, DOOR_FULLY_OPEN);
    Slide slide = {random_between(dice, 1, 9), random_between(dice, 4, 9),
                   random_between(dice, 0, SIDES - 1), random_between(dice, 0, 63)};
    classic->slide = slide;
    classic->squares[slide.y][slide.x].barrier = BARRIER_SLIDING;
    classic->squares[slide.y + side_dy(slide.direction)][slide.x + side_dx(slide.direction)]
        .barrier = BARRIER_SLIDING;
}

static void the_view_pass_skips_no_ray_that_would_see_more(void **state)
{
    (void)state;
    start("#########\n#>|.|.|.#\n#########");
    uint64_t *seen = classic_of(world)->seen, by_every_ray[SIDE];
    for (uint32_t round = 0, dice = 1; round < 5000; round++) {
        if (round % 50 == 0)
            scatter_barriers(&dice);
        Fixed grain = round % 3 ? 1 : FIXED_ONE / 4; // rays through corners are the hard ones
        Point eye = {random_between(&dice, 0, FIXED(12)) / grain * grain,
                     random_between(&dice, 0, FIXED(12)) / grain * grain};
        int degrees = random_between(&dice, 0, 359);
        memset(seen, 0, sizeof by_every_ray);
        for (int column = 0; column < VIEW_COLUMNS; column++)
            mark_seen_squares(world, eye, degrees, column, column);
        memcpy(by_every_ray, seen, sizeof by_every_ray);
        memset(seen, 0, sizeof by_every_ray);
        mark_seen_squares(world, eye, degrees, 0, VIEW_COLUMNS - 1);
        assert_memory_equal(seen, by_every_ray, sizeof by_every_ray);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eight_compass_bearings),
        cmocka_unit_test_teardown(a_draw_of_exactly_128_searches_from_the_west, finish),
        cmocka_unit_test_teardown(a_second_chain_gun_is_taken_for_its_ammunition, finish),
        cmocka_unit_test_teardown(a_locked_door_refuses_aloud_until_the_key_is_had, finish),
        cmocka_unit_test_teardown(a_corpse_right_behind_a_push_wall_keeps_it_still, finish),
        cmocka_unit_test_teardown(a_corpse_further_behind_stops_it_after_one_tile, finish),
        cmocka_unit_test_teardown(a_corpse_in_a_doorway_holds_the_door_for_good, finish),
        cmocka_unit_test_teardown(an_empty_doorway_closes, finish),
        cmocka_unit_test_teardown(a_victory_run_begun_against_a_wall_still_wins, finish),
        cmocka_unit_test_teardown(the_view_pass_skips_no_ray_that_would_see_more, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
