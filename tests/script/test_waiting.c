// Functions that wait, timers, and the tables that last. Every world here is also saved and loaded
// at every step.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/campaign.h"
#include "support/twins.h"

#define ROOM "#######\n#@..d.#\n#.....#\n#######"

static void a_trigger_asks_runs_waits_and_gives(void **state)
{
    (void)state;
    twins_yard(
        "function reward(event)\n"
        "  game.visits = (game.visits or 0) + 1\n"
        "  wait(1)\n"
        "  event.player:give('score', 100 * game.visits)\n"
        "  message('Well done')\n"
        "end\n"
        "function start() game.levers = 3 end",
        "",
        "<trigger on='enter' area='2,1' when='game.levers == 2'><run lua='error()'/></trigger>"
        "<trigger on='enter' area='3,1' when='game.levers == 3'><run "
        "lua='reward(event)'/></trigger>",
        ROOM);
    while (rc_world_player(twins.steady).x < 3)
        twins_hold((RcCommand){.advance = RC_WALK}, 1);
    twins_hold((RcCommand){0}, TICS_PER_SECOND - 1);
    assert_string_equal(twins.printed, "");
    twins_hold((RcCommand){0}, 1);
    assert_string_equal(twins.printed, "[Well done]\n");
    assert_int_equal(rc_world_counter(twins.restless, "score"), 100);
}

static void locals_and_what_was_read_outlive_a_wait(void **state)
{
    (void)state;
    assert_string_equal(
        output_of("function start()\n"
                  "  game.n = 1\n"
                  "  after(0.1, function() game.n = 2 end)\n"
                  "  local before, dice, list = game.n, math.random(1000), {}\n"
                  "  game.dice = dice\n"
                  "  for i = 1, 3 do list[i] = i * i; print(i); wait(0.1) end\n"
                  "  print(before, game.n, dice == game.dice, table.concat(list, ','))\n"
                  "end",
                  1),
        "1\n2\n3\n1\t2\ttrue\t1,4,9\n");
}

static void a_table_that_is_kept_is_still_the_same_table(void **state)
{
    (void)state;
    assert_string_equal(output_of("function start()\n"
                                  "  local bag = {'rope', inner = {n = 1}}\n"
                                  "  local inner = bag.inner\n"
                                  "  bag.self = bag\n"
                                  "  game.bag, map.bag = bag, bag\n"
                                  "  wait()\n"
                                  "  inner.n = 2\n"
                                  "  table.insert(bag, 1, 'lamp')\n"
                                  "  wait()\n"
                                  "  table.sort(game.bag, function(a, b) return a > b end)\n"
                                  "  print(type(bag), #map.bag, game.bag == bag.self, "
                                  "game.bag.inner.n, table.unpack(bag))\n"
                                  "  game.bag, map.bag = nil, nil\n"
                                  "  wait()\n"
                                  "  print(table.remove(bag), #bag, next(game))\n"
                                  "end",
                                  0.1),
                        "table\t2\ttrue\t2\trope\tlamp\nlamp\t1\tnil\tnil\n");
}

static void timers_repeat_until_they_say_false_or_are_cancelled(void **state)
{
    (void)state;
    assert_string_equal(
        output_of("function start()\n"
                  "  local n = 0\n"
                  "  every(0.2, function() n = n + 1; print('a', n); return n < 3 end)\n"
                  "  map.timer = every(0.3, function() print('b', time()) end)\n"
                  "  after(0.7, stop)\n"
                  "end\n"
                  "function stop() cancel(map.timer) end",
                  2),
        "a\t1\nb\t0.3\na\t2\na\t3\nb\t0.6\n");
}

static void a_timer_shares_its_locals_with_the_function_that_made_it(void **state)
{
    (void)state;
    assert_string_equal(
        output_of("local WORD = 'tick'\n"
                  "function start(event)\n"
                  "  local n, done = 0, false\n"
                  "  local function count(to) if n < to then n = n + 1; count(to) end end\n"
                  "  every(0.1, function() count(n + 2); return not done end)\n"
                  "  after(0.25, function() wait(0.1); print(WORD, n, event.on) end)\n"
                  "  wait_until(function() return n >= 8 end)\n"
                  "  done = true\n"
                  "  wait(1)\n"
                  "  print(n)\n"
                  "end",
                  2),
        "tick\t6\tstart\n10\n");
}

static void errors_can_be_caught_across_a_wait(void **state)
{
    (void)state;
    assert_string_equal(
        output_of("function start()\n"
                  "  local fine, why = pcall(spawn, 'dumy', {2, 2})\n"
                  "  print(pcall(function() wait(0.1); error({}) end))\n"
                  "  wait(0.1)\n"
                  "  print(fine, why)\n"
                  "end",
                  1),
        "false\ttable: ?\nfalse\tspawn: there is no actor \"dumy\"; did you mean \"dummy\"?\n");
}

static void an_error_stops_that_function_alone(void **state)
{
    (void)state;
    assert_string_equal(
        output_of("function start()\n"
                  "  after(0.2, function() print('still here') end)\n"
                  "  wait(0.1)\n"
                  "  print(game.missing.field)\n"
                  "  print('never')\n"
                  "end",
                  1),
        "logic.lua:4: attempt to index a nil value (field 'missing')\nstill here\n");
}

static void a_full_journal_names_every(void **state)
{
    (void)state;
    assert_contains(output_of("function start()\n"
                              "  while true do for i = 1, 1000 do game.n = time() end wait() end\n"
                              "end",
                              0.2),
                    "logic.lua:2: the function has done too much to wait again");
    assert_contains(twins.printed, "every(seconds, f)");
    assert_string_equal(output_of_start("for i = 1, 30000 do game.n = i end print(game.n)"),
                        "30000\n");
}

static void a_function_that_another_sets_off_follows_it_in_the_same_step(void **state)
{
    (void)state;
    twins_yard("function start() find('dummy'):hurt(500); print('first') end", "",
               "<trigger on='death' actor='dummy'><run lua='print(event.on, event.actor.kind) "
               "wait() print(event.x)'/></trigger>",
               ROOM);
    twins_hold((RcCommand){0}, 1);
    assert_string_equal(twins.printed, "first\ndeath\tdummy\n");
    twins_hold((RcCommand){0}, 1);
    assert_contains(twins.printed, "\n4.5\n");
}

// ---- From level to level ------------------------------------------------------------------------

static void game_lasts_and_dying_puts_it_back(void **state)
{
    (void)state;
    twins_yard(
        "game.visits, game.bag = 0, {'rope'}\n"
        "map.fresh = true\n"
        "function start()\n"
        "  print(game.visits, #game.bag, map.fresh, game.friend)\n"
        "  game.visits, map.fresh, game.friend = game.visits + 1, false, find('dummy')\n"
        "  table.insert(game.bag, 'coin')\n"
        "  wait(0.1)\n"
        "  if game.visits == 1 then finish('completed', 'yard') else player():hurt(1000) end\n"
        "end",
        "", "", ROOM);
    for (int level = 0; level < 3; level++) {
        twins_wait(0.2);
        twins_next();
    }
    assert_string_equal(twins.printed, "0\t1\ttrue\tnil\n1\t2\ttrue\tnil\n1\t2\ttrue\tnil\n");
}

// ---- After an edit ------------------------------------------------------------------------------

// What the second script prints when it goes on from a save that was made half a second into the
// first.
static const char *after_edit(const char *before, const char *after)
{
    output_of(before, 0.5);
    size_t size = 0;
    void *save = rc_world_snapshot(twins.steady, &size);
    twins_yard(after, "", "", ROOM);
    World *world = rc_world_restore(twins.steady->game, save, size, &(RcProblems){0});
    free(save);
    twins_start(world);
    rc_world_free(world);
    twins_wait(1);
    return twins.printed;
}

static void a_wait_goes_on_in_an_edited_script_that_still_fits(void **state)
{
    (void)state;
    assert_string_equal(after_edit("function start() game.a = 5; message('Helo'); local a = "
                                   "game.a; wait(1); print('old') end",
                                   "-- New.\nlocal function twice(n) return 2 * n end\n"
                                   "function start() game.a = 9; message('Hello'); local a = "
                                   "game.a; wait(1); print(twice(a)) end"),
                        "10\n");
    assert_string_equal(
        after_edit("function start() local n = 7; after(1, function() game.n = n end) end",
                   "function other() end function start() local n = 8; after(1, function() "
                   "print(n) end) end"),
        "7\n");
}

static void one_that_no_longer_fits_is_stopped_with_a_reason(void **state)
{
    (void)state;
    static const char *const edits[] = {
        "function start() local b = game.b; wait(1); print('on') end",
        "function start() local a = game.a; message(a); wait(1); print('on') end",
        "function start() local a = game.a end", "function begin() end"};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        assert_contains(
            after_edit("function start() local a = game.a; wait(1); print('on') end", edits[i]),
            "has been stopped, since its script has changed");
        assert_null(strstr(twins.printed, "on\n\n"));
        assert_int_equal(strchr(twins.printed, '\n')[1], '\0');
    }
}

#define RAIN "after(1, function() print('rain') end) "
#define CLOCK "after(1, function() print('clock') end) "
#define BOOM "after(9, function() print('boom') end) "

static void a_timer_is_never_given_another_function(void **state)
{
    (void)state;
    assert_string_equal(
        after_edit("function start() " RAIN CLOCK "end", "function start() " BOOM RAIN CLOCK "end"),
        "rain\nclock\n");
    assert_string_equal(
        after_edit("function start() " RAIN BOOM "end", "function start() " BOOM RAIN "end"),
        "rain\n");
    assert_contains(
        after_edit("function start() " RAIN "end", "function start() " BOOM CLOCK "end"),
        "its script has changed");
    assert_null(strstr(twins.printed, "boom"));
}

static void a_new_first_value_reaches_an_old_save_but_none_comes_twice(void **state)
{
    (void)state;
#define TELL                                                                                       \
    "function start() game.a, map.a = nil, nil wait(1) print(game.a, map.a, game.b, map.b) end"
    assert_string_equal(
        after_edit("game.a = 1 map.a = 2 " TELL, "game.a = 1 map.a = 2 game.b = 3 map.b = 4 " TELL),
        "nil\tnil\t3\t4\n");
}

// The game before must stay open until the new world has been made.
static const char *after_live_edit(const char *before, const char *after)
{
    TestFolder folder;
    RcGame *games[2];
    test_folder_make(&folder);
    test_folder_draw(&folder, "map.png", "@.");
    test_folder_write(&folder, "game.xml",
                      "<game><script file='logic.lua'/><tile name='floor' color='46,46,46'/><actor "
                      "name='hero' color='64,64,64' controller='player'/>"
                      "<map name='a' image='map.png'><trigger on='start'><run "
                      "lua='start()'/></trigger></map></game>");
    for (int i = 0; i < 2; i++) {
        test_folder_write(&folder, "logic.lua", i ? after : before);
        games[i] = test_open_game(folder.path);
    }
    World *old = test_start(games[0], 0);
    test_hold(old, (RcCommand){0}, 180);
    RcProblems problems = {0};
    World *world = campaign_carry_over(old, games[1], &problems);
    problems_clear(&problems);
    twins_start(world);
    twins_wait(1.1);
    static char printed[200];
    snprintf(printed, sizeof printed, "%s", twins.printed);
    twins_close(NULL);
    for (int i = 0; i < 2; i++) {
        rc_world_free(i ? world : old);
        rc_game_close(games[i]);
    }
    test_folder_remove(&folder);
    return printed;
}

static void a_live_edit_keeps_the_level_unless_it_changes_how_that_starts(void **state)
{
    (void)state;
#define TICKING(first, word)                                                                       \
    "function start() map.n = " first                                                              \
    " every(1, tick) end function tick() map.n = map.n + 1 print('" word "', map.n) end"
    assert_string_equal(after_live_edit(TICKING("0", "old"), TICKING("0", "new")), "new\t3\n");
    assert_string_equal(after_live_edit(TICKING("0", "old"), TICKING("10", "new")), "new\t11\n");
}

static void a_save_from_before_the_game_had_scripts_opens(void **state)
{
    (void)state;
    assert_string_equal(after_edit("", "game.n = 4 function start() print('late') end"), "");
    size_t size = 0;
    twins_yard(NULL, "", "", ROOM);
    void *save = rc_world_snapshot(twins.steady, &size);
    twins_yard("game.n = 4 function start() print(game.n) end", "", "", ROOM);
    World *world = rc_world_restore(twins.steady->game, save, size, &(RcProblems){0});
    free(save);
    twins_start(world);
    rc_world_free(world);
    twins_wait(0);
    assert_string_equal(twins.printed, "4\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trigger_asks_runs_waits_and_gives),
        cmocka_unit_test(locals_and_what_was_read_outlive_a_wait),
        cmocka_unit_test(a_table_that_is_kept_is_still_the_same_table),
        cmocka_unit_test(timers_repeat_until_they_say_false_or_are_cancelled),
        cmocka_unit_test(a_timer_shares_its_locals_with_the_function_that_made_it),
        cmocka_unit_test(errors_can_be_caught_across_a_wait),
        cmocka_unit_test(an_error_stops_that_function_alone),
        cmocka_unit_test(a_full_journal_names_every),
        cmocka_unit_test(a_function_that_another_sets_off_follows_it_in_the_same_step),
        cmocka_unit_test(game_lasts_and_dying_puts_it_back),
        cmocka_unit_test(a_wait_goes_on_in_an_edited_script_that_still_fits),
        cmocka_unit_test(one_that_no_longer_fits_is_stopped_with_a_reason),
        cmocka_unit_test(a_timer_is_never_given_another_function),
        cmocka_unit_test(a_new_first_value_reaches_an_old_save_but_none_comes_twice),
        cmocka_unit_test(a_live_edit_keeps_the_level_unless_it_changes_how_that_starts),
        cmocka_unit_test(a_save_from_before_the_game_had_scripts_opens),
    };
    return cmocka_run_group_tests(tests, NULL, twins_close);
}
