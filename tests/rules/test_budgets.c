// A step that asks for too much is cut short in the same way in every copy of a world, and leaves
// nobody out for good.
#include <stdlib.h>
#include <string.h>

#include "rules/free/budget.h"
#include "support/fidget.h"
#include "support/terraces.h"
#include "support/warren.h"
#include "world/snapshot.h"

static Arena arena;

static World *copy_of(World *world)
{
    size_t size = 0;
    void *bytes = rc_world_snapshot(world, &size);
    World *copy = rc_world_restore(world->game, bytes, size, &(RcProblems){0});
    free(bytes);
    assert_non_null(copy);
    return copy;
}

// The copy has none of the fields that the world has kept.
static void step_with_a_copy(World *world, RcCommand command)
{
    World *copy = copy_of(world);
    test_hold(world, command, 1);
    test_hold(copy, command, 1);
    assert_int_equal(work_done(world), work_done(copy));
    assert_int_equal(snapshot_hash(world), snapshot_hash(copy));
    rc_world_free(copy);
}

static bool warns_that(const World *world, const char *words)
{
    assert_int_equal(world->faults.errors, 0);
    return strstr(test_problem_text(&arena, &world->faults), words);
}

static const char *hall(int side, int count)
{
    Warren warren = warren_new(&arena, side, 2 * side, 1);
    warren_scatter(&warren, 'a', count);
    return warren.plan;
}

static void one_that_breeds_fills_its_room_within_the_budget(void **state)
{
    (void)state;
    World *world = yard("<actor name='a' letter='a' solid='true'><trigger on='start'>"
                        "<spawn actor='a' count='100'/></trigger></actor>",
                        "", hall(18, 1));
    for (int step = 0; step < 20; step++) {
        test_hold(world, (RcCommand){0}, 1);
        assert_int_equal(world->faults.list.count, 0);
    }
    assert_int_equal(yard_count_living(world, "a"), 31 * 31 - 1);
}

// Each of its turns looks at every tile of the map, some dozens of times.
static const char *toiler(void)
{
    const char *effects = "";
    for (int i = 0; i < 40; i++)
        effects = arena_format(&arena, "%s<open tile='locked'/>", effects);
    return arena_format(
        &arena, "<actor name='a' letter='a'><trigger on='timer' time='1t'>%s</trigger></actor>",
        effects);
}

static void actors_wait_for_their_turns_and_the_player_does_not(void **state)
{
    (void)state;
    World *world = yard(toiler(), "", hall(100, 120));
    for (int step = 1; step <= 7; step++) {
        double x = yard_x(yard_player(world));
        step_with_a_copy(world, (RcCommand){.advance = RC_WALK});
        assert_true(warns_that(world, "actors may wait for their turns"));
        assert_true(yard_x(yard_player(world)) > x);
        assert_int_equal(yard_player(world)->age, step);
    }
    int least = INT32_MAX, most = 0;
    for (int i = 1; i < world->actors.order.count; i++) {
        least = min_int(least, thing_at(world, i)->age);
        most = max_int(most, thing_at(world, i)->age);
    }
    assert_int_equal(least, 2);
    assert_int_equal(most, 3);
}

static void below_the_budget_all_have_their_turns_and_nothing_is_said(void **state)
{
    (void)state;
    World *world = yard(toiler(), "", hall(100, 45));
    test_hold(world, (RcCommand){0}, 2);
    assert_int_equal(world->faults.list.count, 0);
    for (int i = 0; i < world->actors.order.count; i++)
        assert_int_equal(thing_at(world, i)->age, 2);
}

static void a_turn_that_would_go_on_and_on_is_cut_short_and_the_level_can_still_end(void **state)
{
    (void)state;
    World *world = yard(
        "<actor name='a' letter='a'/><actor name='b'/>",
        "<trigger on='start'><spawn actor='b' marker='a' count='100' limit='20000' alert='true'/>"
        "<give what='score' amount='7'/></trigger>"
        "<trigger on='timer' time='3t'><end/></trigger>",
        hall(100, 5000));
    step_with_a_copy(world, (RcCommand){0});
    assert_true(warns_that(world, "may be left undone"));
    assert_in_range(yard_count_living(world, "b"), 1000, 5000);
    assert_int_equal(rc_world_counter(world, "score"), 7);
    test_hold(world, (RcCommand){0}, 2);
    assert_int_equal(world->faults.list.count, 0);
    assert_int_not_equal(world->outcome, RC_PLAYING);
}

static void a_heap_of_monsters_goes_on_alike_after_loading(void **state)
{
    (void)state;
    Writer spawns = {0};
    for (int i = 0; i < 2500; i++)
        write_format(&spawns, "<spawn actor='a' at='9.5,9.5'/>");
    write_bytes(&spawns, "", 1);
    World *world = yard("<actor name='a' controller='chase' health='9' speed='70'/>",
                        (const char *)spawns.data, hall(20, 0));
    writer_free(&spawns);
    bool has_waited = false;
    for (int step = 0; step < 6; step++) {
        step_with_a_copy(world, fidget(1, step));
        has_waited |= free_of(world)->first_controller > 0;
    }
    assert_true(has_waited);
}

// Shared fields, aimed and repeated ones, and regions all come and go here.
static void work_does_not_depend_on_what_earlier_steps_have_left_at_hand(void **state)
{
    (void)state;
    static const char kinds[] =
        TERRACES "<weapon name='gun' refire='5t'><hitscan damage='1'/></weapon>"
                 "<actor name='g' letter='g' controller='wander' health='9' faction='neutral'/>"
                 "<actor name='h' letter='h' solid='true'/>"
                 "<actor name='s' letter='s' controller='chase' health='9' faction='neutral'><ai "
                 "seeks='g'/></actor>"
                 "<actor name='t' letter='t' like='s' opens-doors='false'><ai seeks='g'/></actor>"
                 "<actor name='u' letter='u' like='s'><ai seeks='h'/></actor>"
                 "<actor name='m' letter='m' controller='chase' health='9' weapon='gun'><ai "
                 "sight='99'/></actor>"
                 "<actor name='r' letter='r' like='m' controller='flee' faction='rebels'/>";
    for (uint32_t seed = 1; seed <= 2; seed++) {
        Warren warren = warren_new(&arena, 73, 8, seed);
        warren_lock(&warren, 36);
        for (const char *letter = seed == 1 ? "stumr" : "stumr13v"; *letter; letter++)
            warren_scatter(&warren, *letter, 40);
        warren_scatter(&warren, 'g', 8);
        warren_scatter(&warren, 'h', 3);
        World *world = yard(kinds, "", warren.plan);
        for (int step = 0; step < 240; step++) {
            if (step % 3)
                test_hold(world, fidget(seed, step), 1);
            else
                step_with_a_copy(world, fidget(seed, step));
        }
    }
}

static int close_all(void **state)
{
    arena_clear(&arena);
    return yard_close(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_that_breeds_fills_its_room_within_the_budget),
        cmocka_unit_test(actors_wait_for_their_turns_and_the_player_does_not),
        cmocka_unit_test(below_the_budget_all_have_their_turns_and_nothing_is_said),
        cmocka_unit_test(a_turn_that_would_go_on_and_on_is_cut_short_and_the_level_can_still_end),
        cmocka_unit_test(a_heap_of_monsters_goes_on_alike_after_loading),
        cmocka_unit_test(work_does_not_depend_on_what_earlier_steps_have_left_at_hand),
    };
    return cmocka_run_group_tests(tests, NULL, close_all);
}
