// The keys of a game's own verbs: which they are, and that they count in that game alone.
#include <string.h>

#include "app/pages/rows.h"
#include "support/rig.h"
#include "support/twins.h"

#define L KEY_LETTER
#define TORCH                                                                                      \
    "<counter name='lit'/><action name='torch' label='Torch' keys='f pad-up'><give "               \
    "what='lit'/></action>"
#define MAGAZINE                                                                                   \
    "<counter name='loaded' max='6'/><counter name='spare' start='9'/>"                            \
    "<weapon name='gun' owned='true' ammo='loaded' reserve='spare'><hitscan damage='1'/></weapon>"

static Rig rig;

static const RcGame *play(const char *definitions)
{
    rig_end(&rig);
    const RcGame *game = yard(definitions, "", "#####\n#@..#\n#####")->game;
    rig_play(&rig, game, 0);
    return game;
}

static int finish(void **state)
{
    rig_end(&rig);
    return yard_close(state);
}

static int count(const char *counter)
{
    return rc_world_counter(rig_world(&rig), counter);
}

static const char *hint(Device device, const char *text)
{
    static char buffer[HINTED_TEXT_SIZE];
    rig.app->device = device;
    Hints hints = app_hints(rig.app);
    return hints_expand(&hints, text, buffer);
}

static void r_reloads_and_backspace_rewinds_only_where_there_are_magazines(void **state)
{
    (void)state;
    play(MAGAZINE);
    rig_wait(&rig, 50);
    rig_tap(&rig, L('r'));
    rig_wait(&rig, 80);
    assert_int_equal(count("loaded"), 6);
    rig_hold(&rig, KEY_BACKSPACE, 30);
    assert_int_equal(count("loaded"), 0);
    assert_string_equal(hint(DEVICE_KEYS, "{reload} {rewind}"), "R Backspace");
    assert_string_equal(hint(DEVICE_TOUCH, "{Press reload}"), "Tap Reload");
    assert_int_equal(bindings_find(&rig.settings.bindings, L('r')), VERB_REWIND);
    play("");
    assert_string_equal(hint(DEVICE_KEYS, "{reload} {rewind}"), "{reload} R");
}

static void eight_actions_each_get_a_key_and_a_button(void **state)
{
    (void)state;
    Arena arena = {0};
    const char *xml = "<counter name='sum'/>";
    for (int i = 0; i < RC_MAX_ACTIONS; i++)
        xml = arena_format(&arena,
                           "%s<action name='a%d' label='A'><give what='sum' amount='%d'/></action>",
                           xml, i, 1 << i);
    play(xml);
    for (int i = 0; i < 2 * RC_MAX_ACTIONS; i++) {
        Key key = rig.app->bindings.keys[VERB_ACTION + i / 2][i % 2];
        assert_int_equal(key_device(key), i % 2 ? DEVICE_PAD : DEVICE_KEYS);
        rig_tap(&rig, key);
        rig_wait(&rig, 1);
    }
    assert_int_equal(count("sum"), 2 * 255);
    arena_clear(&arena);
}

static void the_full_map_keeps_its_keys(void **state)
{
    (void)state;
    play(TORCH);
    rig.app->map_mode = MAP_FULL;
    rig_tap(&rig, L('f'));
    assert_true(rig.app->map_controls.keys_pan && !count("lit"));
    rig.app->map_mode = MAP_CORNER;
    rig_tap(&rig, L('f'));
    assert_int_equal(count("lit"), 1);
}

static void a_key_that_the_player_has_moved_stays_theirs(void **state)
{
    (void)state;
    play(TORCH);
    bindings_add(&rig.settings.bindings, VERB_USE, L('f'));
    rig_tap(&rig, L('f'));
    assert_int_equal(count("lit"), 0);
    assert_string_equal(hint(DEVICE_KEYS, "{torch}"), "Q");
}

static void a_new_key_is_kept_for_this_game_alone(void **state)
{
    (void)state;
    const RcGame *game = play(TORCH);
    rig_tap(&rig, KEY_ESCAPE);
    rig_choose(&rig, "Controls");
    rig_choose(&rig, "Keys and buttons");
    rig_choose(&rig, "Torch");
    rig_tap(&rig, L('p'));
    rig_agree(&rig);
    assert_string_equal(row_at(rig.app, top_page(rig.app), top_page(rig.app)->menu.cursor).value,
                        "f, pad-up, p");
    assert_int_equal(bindings_find(&rig.settings.bindings, L('p')), VERB_PAUSE);
    rig_play(&rig, game, 0);
    rig_tap(&rig, L('p'));
    assert_int_equal(count("lit"), 1);
    keymap_change(rig.app, VERB_FORWARD, L('p'));
    rig_play(&rig, game, 0);
    assert_int_equal(bindings_find(&rig.app->bindings, L('p')), VERB_FORWARD);
    keymap_change(rig.app, VERB_ACTION, KEY_NONE);
    rig_play(&rig, game, 0);
    assert_string_equal(hint(DEVICE_KEYS, "{torch}"), "[torch: not bound]");
    keymap_use_preset(rig.app, PRESET_MODERN);
    rig_play(&rig, game, 0);
    assert_string_equal(hint(DEVICE_KEYS, "{torch}"), "F");
}

static void taking_a_key_that_is_needed_draws_a_warning(void **state)
{
    (void)state;
    RcProblems problems = {0};
    assert_non_null(yard_try(
        "<action name='a' label='A' keys='e f r space'/><action name='b' label='B' keys='f'/>", "",
        "@.", &problems));
    assert_int_equal(problems.list.count, 2);
    assert_contains(problems.list.items[0].message, "\"e\" from Use");
    assert_contains(problems.list.items[1].message, "\"f\" from A");
    problems_clear(&problems);
}

static void a_bad_name_or_key_is_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"name='use'", "one of the engine's own keys"},
                                           {"name='my torch'", "must be one word"},
                                           {"name='a' keys='f ff'", "there is no key \"ff\""},
                                           {"name='a' keys='Escape'", "opens the menu"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        RcProblems problems = {0};
        assert_null(yard_try(arena_format(&arena, "<action label='A' %s/>", cases[i][0]), "", "@.",
                             &problems));
        assert_contains(test_problem_text(&arena, &problems), cases[i][1]);
        problems_clear(&problems);
        arena_clear(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(r_reloads_and_backspace_rewinds_only_where_there_are_magazines,
                                  finish),
        cmocka_unit_test_teardown(eight_actions_each_get_a_key_and_a_button, finish),
        cmocka_unit_test_teardown(the_full_map_keeps_its_keys, finish),
        cmocka_unit_test_teardown(a_key_that_the_player_has_moved_stays_theirs, finish),
        cmocka_unit_test_teardown(a_new_key_is_kept_for_this_game_alone, finish),
        cmocka_unit_test_teardown(taking_a_key_that_is_needed_draws_a_warning, finish),
        cmocka_unit_test_teardown(a_bad_name_or_key_is_refused, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
