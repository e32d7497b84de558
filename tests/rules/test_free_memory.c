// Maps that remember: what they keep, what the player brings, and what dying puts back.
#include "rules/campaign.h"
#include "rules/inventory.h"
#include "support/twins.h"

static const char script[] =
    "game.trips = 0 map.visits = 0\n"
    "function leave(to) game.trips = game.trips + 1 go_to(to) end\n"
    "function tell() map.visits = map.visits + 1\n"
    "  print(map_name(), game.trips, map.visits, #find_all('dummy'), player():count('key')) end\n"
    "function slow() wait(1) print('late', map_name()) end";
static const char definitions[] =
    "<action name='tell' label='T'><run lua='tell()'/></action>"
    "<action name='spoil' label='S'><run lua=\"find('dummy'):remove() "
    "player():give('key')\"/></action>"
    "<action name='die' label='D'><end outcome='died'/></action>"
    "<action name='slow' label='W'><run lua='slow()'/></action>"
    "<action name='yard' label='Y'><run lua=\"leave('yard')\"/></action>"
    "<action name='shed' label='Y'><run lua=\"leave('shed')\"/></action>"
    "<action name='lane' label='Y'><run lua=\"leave('lane')\"/></action>"
    "<map name='shed' image='map.png' remembers='true'/><map name='lane' image='map.png'/>";
enum { TELL, SPOIL, DIE, SLOW, YARD, SHED, LANE };

static const char *act(const int *actions, int count)
{
    twins_yard(script, definitions, "", "#######\n#@.ddd#\n#######");
    for (int i = 0; i < count; i++) {
        twins_press(RC_FIRST_ACTION << actions[i]);
        if (rc_world_outcome(twins.steady) != RC_PLAYING)
            twins_next();
    }
    return twins.printed;
}

#define ACT(...) act((int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})))

static void only_a_map_that_remembers_is_as_it_was_left(void **state)
{
    (void)state;
    assert_string_equal(ACT(SHED, SPOIL, TELL, LANE, SPOIL, TELL, SHED, TELL, LANE, TELL),
                        "shed\t1\t1\t2\t1\nlane\t2\t1\t2\t1\nshed\t3\t2\t2\t1\nlane\t4\t1\t3\t1\n");
}

static void dying_puts_all_back_as_it_was_on_arriving(void **state)
{
    (void)state;
    assert_string_equal(
        ACT(SHED, SPOIL, TELL, LANE, SHED, SPOIL, TELL, DIE, TELL, LANE, DIE, SHED, TELL),
        "shed\t1\t1\t2\t1\nshed\t3\t2\t1\t1\nshed\t3\t2\t2\t1\nshed\t5\t3\t2\t1\n");
}

static void a_function_that_waits_does_so_until_the_player_is_back(void **state)
{
    (void)state;
    ACT(SHED, SLOW, LANE);
    twins_wait(2);
    assert_string_equal(twins.printed, "");
    twins_press(RC_FIRST_ACTION << SHED);
    twins_next();
    twins_wait(1);
    assert_string_equal(twins.printed, "late\tshed\n");
}

static void a_live_edit_keeps_the_other_maps(void **state)
{
    (void)state;
    RcProblems problems = {0};
    ACT(SHED, SPOIL, LANE, SPOIL);
    World *world = campaign_carry_over(twins.steady, twins.steady->game, &problems);
    twins_start(world);
    rc_world_free(world);
    twins_press(RC_FIRST_ACTION << TELL);
    twins_press(RC_FIRST_ACTION << SHED);
    twins_next();
    twins_press(RC_FIRST_ACTION << TELL);
    assert_string_equal(twins.printed, "lane\t2\t1\t2\t1\nshed\t3\t1\t2\t1\n");
}

static void actors_can_come_and_go_during_last_words(void **state)
{
    (void)state;
    twins_yard("function start() finish() for i = 1, 4 do say(nil, 'Bye') find('dummy'):remove() "
               "say(nil, 'Bye')\n"
               "  print(spawn('dummy', {2.5, 1.5}).x, spawn('dummy', {2.5, 1.5}).x ~= 2.5) "
               "find_all('dummy')[2]:remove() end end",
               "", "", "######\n#@d..#\n######");
    twins_hold((RcCommand){.buy = RC_ANSWER, .advance = RC_RUN}, 9);
    assert_string_equal(twins.printed, "2.5\ttrue\n2.5\ttrue\n2.5\ttrue\n2.5\ttrue\n");
    ASSERT_NEAR(yard_x(yard_player(twins.restless)), 1.5, 0.1);
}

static void words_that_would_be_cut_short_are_refused(void **state)
{
    RcProblems problems = {0};
    assert_contains(output_of_start("say(nil, ('x'):rep(2001))"), "beyond the limit of 2000 bytes");
    assert_contains(output_of_start("ask(nil, 'x', ('x'):rep(251))"),
                    "beyond the limit of 250 bytes");
    twins_close(state);
    assert_null(yard_try(
        arena_format(&twins.arena, "<action name='a' label='A'><say text='%02001d'/></action>", 0),
        "", "@.", &problems));
    assert_contains(test_problem_text(&twins.arena, &problems), "beyond the limit of 2000 bytes");
    problems_clear(&problems);
}

static void a_story_that_names_what_is_not_there_is_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"<action name='a' label='A'><go map='yard' entrance='door'/></action>",
         "has no such entrance"},
        {"<conversation name='c'><line text='a' next='byee'/><line name='bye' "
         "text='b'/></conversation>",
         "\"bye\""},
        {"<conversation name='c'><line text='a' keypad='4'><choice "
         "text='123'/></line></conversation>",
         "a code of 4 digits"},
        {"<actor name='a'><trigger on='use' with='key'/></actor>", "needs a label"},
        {"<actor name='a'><trigger on='touch' prompt='x'/></actor>", "only a trigger on \"use\""},
        {"<weapon name='w' reserve='key'><hitscan damage='1'/></weapon>",
         "the size of its magazine"},
        {"<map name='m' image='map.png'><entrance name='e' at='9,9'/></map>", "outside the map"}};
    twins_close(state);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        RcProblems problems = {0};
        assert_null(yard_try(cases[i][0], "", "@.", &problems));
        assert_contains(test_problem_text(&twins.arena, &problems), cases[i][1]);
        problems_clear(&problems);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_map_that_remembers_is_as_it_was_left),
        cmocka_unit_test(dying_puts_all_back_as_it_was_on_arriving),
        cmocka_unit_test(a_function_that_waits_does_so_until_the_player_is_back),
        cmocka_unit_test(a_live_edit_keeps_the_other_maps),
        cmocka_unit_test(actors_can_come_and_go_during_last_words),
        cmocka_unit_test(words_that_would_be_cut_short_are_refused),
        cmocka_unit_test(a_story_that_names_what_is_not_there_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, twins_close);
}
