// Conversations, notes, keypads, the inventory and cut scenes, as a player works them.
#include <string.h>

#include "app/replay.h"
#include "app/shell/buttons.h"
#include "rules/inventory.h"
#include "support/recipe.h"
#include "support/rig.h"
#include "support/yard.h"
#include "world/snapshot.h"

#define BESIDE "########\n#@b.G..#\n########"
#define LONG_TEXT "All work and no play makes a long night in the tower, and so say all of us. "
#define E KEY_LETTER('e')

static Rig rig;
static Recording film;

static void play(const RcGame *game)
{
    rig_start(&rig, (AppOptions){game, .world = test_start(game, 0), .film = &film});
    rig_wait(&rig, 3);
}

static void play_yard(const char *lua, const char *definitions, const char *in_map)
{
    yard_script(lua);
    play(yard(definitions, in_map, "#####\n#@..#\n#####")->game);
}

static int finish(void **state)
{
    rig_end(&rig);
    recording_free(&film);
    yard_close(state);
    return recipe_close(state);
}

static const char *said(void)
{
    const Dialog *dialog = world_dialog(rig_world(&rig), rig_world(&rig)->players);
    assert_int_equal(dialog != NULL, top_page(rig.app)->kind == &dialog_page);
    return dialog ? dialog->text : "";
}

static void press(Key key)
{
    rig_wait(&rig, 20);
    rig_draw(&rig, 640, 360);
    rig_tap(&rig, key);
}

static int count(const char *counter)
{
    return rc_world_counter(rig_world(&rig), counter);
}

static void click_row(int row, bool by_finger)
{
    rig_wait(&rig, 40);
    rig_draw(&rig, 640, 360);
    for (int i = 0; i < rig.app->touch.count; i++) {
        Spot spot = rig.app->touch.spots[i];
        if (spot.kind != SPOT_ROW || spot.row != row)
            continue;
        Vec at = box_centre(spot.box);
        app_input(rig.app, (Input){INPUT_POINTER, .x = at.x, .y = at.y, .by_finger = by_finger});
        rig_wait(&rig, 40);
        app_input(rig.app, (Input){INPUT_KEY, KEY_MOUSE_LEFT, 1, .by_finger = by_finger});
        app_input(rig.app, (Input){INPUT_KEY, KEY_MOUSE_LEFT, 0, .by_finger = by_finger});
        return;
    }
    fail_msg("there is no row %d", row);
}

// Written to a file, and read again.
static void assert_the_replay_ends_alike(void)
{
    Writer file = {0};
    RcProblems problems = {0};
    recording_write(&film, rig.app->game, &file);
    RcReplay *replay =
        rc_replay_open(rig.app->game, file.data, file.size, "film", RC_DEMO_DEFAULTS, &problems);
    while (rc_replay_step(replay, &problems))
        ;
    assert_true(!problems.errors && !replay->corrections);
    assert_int_equal(rc_world_hash(rc_replay_world(replay)), rc_world_hash(rig_world(&rig)));
    rc_replay_close(replay);
    writer_free(&file);
}

static void play_stands_still_and_a_double_press_answers_nothing(void **state)
{
    (void)state;
    play(recipe("stories.md", "A conversation", BESIDE));
    rig_look(&rig, "prompt");
    rig_tap(&rig, E);
    int time = rig_world(&rig)->time;
    rig_tap(&rig, E);
    rig_wait(&rig, 100);
    rig_look(&rig, "conversation");
    assert_string_equal(said(), "The lamp has gone out. Oil is five gold.");
    assert_int_equal(rig_world(&rig)->time, time);
    press(KEY_PAD_DOWN);
    press(KEY_PAD_A);
    assert_string_equal(said(), "");
    press(E);
    press(KEY_1);
    assert_string_equal(said(), "Mind the stairs.");
    press(KEY_SPACE);
    rig_wait(&rig, 5);
    assert_true(!*said() && count("oil") == 1);
    assert_the_replay_ends_alike();
}

static void a_mouse_or_a_finger_chooses(void **state)
{
    (void)state;
    play(recipe("stories.md", "A conversation", BESIDE));
    press(E);
    click_row(1, false);
    assert_string_equal(said(), "");
    press(E);
    click_row(0, true);
    assert_string_equal(said(), "Mind the stairs.");
}

static void a_conversation_outlasts_the_menu_a_save_and_a_rewind(void **state)
{
    (void)state;
    play(recipe("stories.md", "A conversation", BESIDE));
    rig_wait(&rig, 30);
    press(E);
    press(KEY_F(5));
    press(KEY_ESCAPE);
    rig_choose(&rig, "Continue");
    press(KEY_1);
    assert_int_equal(count("oil"), 1);
    rig_hold(&rig, KEY_LETTER('r'), 10);
    rig_wait(&rig, 2);
    assert_true(!*said() && count("oil") == 0);
    press(KEY_F(9));
    press(KEY_1);
    assert_string_equal(said(), "Mind the stairs.");
}

static void a_keypad_is_typed_on_steered_and_tapped(void **state)
{
    (void)state;
    play(recipe("stories.md", "A keypad", BESIDE));
    press(E);
    press(KEY_ESCAPE);
    assert_string_equal(said(), "");
    press(E);
    press(KEY_PAD_A);
    press(KEY_1 + 4);
    rig_look(&rig, "keypad");
    press(KEY_BACKSPACE);
    press(KEY_KEYPAD_ENTER + 9);
    click_row(10, true);
    press(KEY_PAD_UP);
    press(KEY_PAD_LEFT);
    press(KEY_PAD_A);
    rig_wait(&rig, 30);
    assert_string_equal(said(), "");
    assert_int_not_equal(rig_world(&rig)->doors.items->mode, DOOR_CLOSED);
    assert_the_replay_ends_alike();
}

static void long_words_are_all_shown_before_they_can_be_left(void **state)
{
    (void)state;
    play_yard("function start() note(('" LONG_TEXT "'):rep(20))\n"
              "message(ask(nil, ('" LONG_TEXT
              "'):rep(15), 'a','b','c','d','e','f','g','h','i') .. '!') end",
              "", "<trigger on='start'><run lua='start()'/></trigger>");
    for (int dialog = 0; dialog < 2; dialog++) {
        int presses = 0;
        rig_look(&rig, dialog ? "long-question" : "long-note");
        for (size_t length = strlen(said()); strlen(said()) == length; presses++) {
            assert_in_range(presses, 0, 9);
            press(KEY_ENTER);
        }
        assert_true(presses >= 2);
    }
    assert_true(rig_says(&rig, "1!"));
}

static void last_words_are_read_before_the_level_ends(void **state)
{
    (void)state;
    play_yard(
        NULL, "<conversation name='end'><line text='One'/><line text='Two'/></conversation>",
        "<trigger on='start'><talk conversation='end'/><end outcome='victorious'/></trigger>");
    assert_string_equal(said(), "One");
    press(E);
    assert_string_equal(said(), "Two");
    press(E);
    rig_wait_for(&rig, "victory");
}

static void a_choice_can_open_a_screen(void **state)
{
    (void)state;
    play_yard(NULL,
              "<screen name='shop' like='page'><item label='Leave' do='resume'/></screen>"
              "<conversation name='c'><line text='Buy?'><choice text='Yes' next='bye'><show "
              "screen='shop'/></choice></line>"
              "<line name='bye' text='Bye'/></conversation>",
              "<trigger on='start'><talk conversation='c'/></trigger>");
    press(KEY_1);
    rig_choose(&rig, "Leave");
    rig_wait(&rig, 2);
    assert_string_equal(said(), "Bye");
}

static void the_inventory_uses_items_and_takes_them_in_hand(void **state)
{
    (void)state;
    play(recipe("stories.md", "Items", BESIDE));
    press(KEY_LETTER('i'));
    press(KEY_LETTER('i'));
    assert_string_equal(rig_screen(&rig), "play");
    press(KEY_LETTER('i'));
    rig_look(&rig, "inventory");
    rig_choose(&rig, "Bandage");
    assert_true(count("bandage") == 1 && strcmp(rig_screen(&rig), "play") == 0);
    press(KEY_LETTER('i'));
    rig_choose(&rig, "Crowbar");
    rig_look(&rig, "in-hand");
    press(E);
    assert_int_equal(count("bandage"), 2);
    assert_the_replay_ends_alike();
}

static uint32_t middle_pixel(void)
{
    RcFrame frame = rig_draw(&rig, 320, 180);
    return frame.pixels[90 * frame.stride + 160] & 0xffffff;
}

static void a_cut_scene_fades_in_and_a_long_press_skips_it(void **state)
{
    (void)state;
    play(recipe("stories.md", "A cut scene", "########\n#@..G..#\n########"));
    assert_in_range(middle_pixel() >> 16, 0, 12);
    rig_wait(&rig, 100);
    rig_look(&rig, "cut-scene");
    assert_in_range(middle_pixel() >> 16, 100, 140);
    assert_true(rig.view->stage.camera.x > 1.6F && rig_draw(&rig, 320, 180).pixels[0] == OPAQUE);
    rig_hold(&rig, E, 20);
    assert_true(rig_world(&rig)->cut_scene);
    rig_wait(&rig, 1);
    rig_hold(&rig, E, 45);
    assert_true(!rig_world(&rig)->cut_scene && !*said());
    assert_the_replay_ends_alike();
}

static void skipping_uses_nothing_and_leads_nobody_through_a_wall(void **state)
{
    (void)state;
    yard_script("function scene() wait(9) game.there = find('man'):walk_to({6.5, 1.5}) "
                "message(tostring(game.there)) end");
    play(yard("<actor name='man' letter='m' controller='stand'><trigger on='use'><say "
              "text='Hello'/></trigger></actor>",
              "<trigger on='start'><run lua='cutscene(scene)'/></trigger>",
              "########\n#@m.#..#\n########")
             ->game);
    rig_hold(&rig, E, 80);
    assert_true(rig_says(&rig, "false") && !rig_world(&rig)->cut_scene);
    assert_string_equal(said(), "");
}

// Of the floor, so far to the left of the middle of the view.
static int floor_light(int left)
{
    RcFrame frame = rig_draw(&rig, 320, 180);
    return (int)(frame.pixels[125 * frame.stride + 160 - left] >> 8 & 255);
}

static void a_flashlight_lights_only_its_cone_and_follows_the_view(void **state)
{
    (void)state;
    const char *row = "#.......#\n";
    play(recipe("stories.md", "A key of your own, and a flashlight",
                arena_format(&rig.arena, "%s%s%s%s#...@...#\n%s%s%s%s", row, row, row, row, row,
                             row, row, row)));
    int dark = floor_light(0);
    press(KEY_LETTER('f'));
    for (int turn = 0; turn < 4; turn++, rig_hold(&rig, KEY_LEFT, 30)) {
        assert_true(floor_light(0) > 5 * dark);
        assert_in_range(floor_light(155), 1, 2 * dark);
    }
    press(KEY_PAD_UP);
    assert_int_equal(floor_light(0), dark);
}

static void lamps_that_stay_are_switched_and_dimmed(void **state)
{
    (void)state;
    play_yard("function dim() set_light('lamp', 0.5) wait(1) set_light('lamp', 0) wait(1) "
              "set_ambient('#ffffff') end",
              "<action name='dim' label='Dim'><run lua='dim()'/></action>",
              "<light name='lamp' at='3.5,1.5' radius='4'/><trigger on='start'><run "
              "lua=\"set_ambient('#000000')\"/></trigger>");
    uint32_t full = middle_pixel() >> 16;
    press(KEY_LETTER('f'));
    assert_in_range(middle_pixel() >> 16, full * 4 / 10, full * 6 / 10);
    rig_wait(&rig, 75);
    assert_int_equal(middle_pixel(), 0);
    rig_wait(&rig, 75);
    assert_true(middle_pixel() >> 16 >= full);
}

static void only_the_last_page_of_a_note_offers_to_close(void **state)
{
    (void)state;
    play_yard(NULL,
              "<conversation name='diary' look='note'><line text='One'/><line "
              "text='Two'/></conversation>",
              "<trigger on='start'><talk conversation='diary'/></trigger>");
    assert_string_equal(buttons_of(rig.app, top_page(rig.app)).items->label, "Continue");
    press(KEY_ESCAPE);
    assert_string_equal(said(), "Two");
    assert_string_equal(buttons_of(rig.app, top_page(rig.app)).items->label, "Close");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(play_stands_still_and_a_double_press_answers_nothing, finish),
        cmocka_unit_test_teardown(a_mouse_or_a_finger_chooses, finish),
        cmocka_unit_test_teardown(a_conversation_outlasts_the_menu_a_save_and_a_rewind, finish),
        cmocka_unit_test_teardown(a_keypad_is_typed_on_steered_and_tapped, finish),
        cmocka_unit_test_teardown(long_words_are_all_shown_before_they_can_be_left, finish),
        cmocka_unit_test_teardown(last_words_are_read_before_the_level_ends, finish),
        cmocka_unit_test_teardown(a_choice_can_open_a_screen, finish),
        cmocka_unit_test_teardown(the_inventory_uses_items_and_takes_them_in_hand, finish),
        cmocka_unit_test_teardown(a_cut_scene_fades_in_and_a_long_press_skips_it, finish),
        cmocka_unit_test_teardown(skipping_uses_nothing_and_leads_nobody_through_a_wall, finish),
        cmocka_unit_test_teardown(a_flashlight_lights_only_its_cone_and_follows_the_view, finish),
        cmocka_unit_test_teardown(lamps_that_stay_are_switched_and_dimmed, finish),
        cmocka_unit_test_teardown(only_the_last_page_of_a_note_offers_to_close, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
