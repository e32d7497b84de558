// Screens fit any window, say how they are worked, and offer only what applies.
#include <string.h>

#include "app/pages/rows.h"
#include "app/shell/flow.h"
#include "app/shell/reflow.h"
#include "support/hand.h"
#include "support/tour.h"
#include "support/yard.h"

static Rig rig;

static int finish(void **state)
{
    rig_end(&rig);
    return yard_close(state);
}

static void every_bundled_screen_can_be_worked_in_any_window(void **state)
{
    (void)state;
    const char *const names[] = {"starter", "brimstone", "moonfish"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        RcGame *game = test_open_game(names[i]);
        tour_screens(game, names[i]);
        rc_game_close(game);
    }
}

static void play(const char *definitions)
{
    rig_play(&rig, yard(definitions, "", "####\n#@.#\n####")->game, 0);
}

static bool lists(const char *screen, const char *label)
{
    flow_resume(rig.app);
    flow_open_screen(rig.app, screen);
    for (int i = 0; i < rows_count(rig.app, top_page(rig.app)); i++) {
        if (strstr(row_at(rig.app, top_page(rig.app), i).label, label))
            return true;
    }
    return false;
}

static void menus_offer_only_what_applies(void **state)
{
    (void)state;
    const char *const optional[][2] = {{"view", "Automap"},    {"bindings", "Map"},
                                       {"bindings", "Rewind"}, {"help", "Rewind"},
                                       {"bindings", "lab"},    {"controls", "Cheats"}};
    for (int is_allowed = 0; is_allowed < 2; is_allowed++) {
        play(is_allowed ? "" : "<allow automap='no' rewind='no' lab='no' cheats='no'/>");
        for (int i = 0; i < COUNT_OF(optional); i++)
            assert_int_equal(lists(optional[i][0], optional[i][1]), is_allowed);
        assert_false(lists("sound", "Wolfenstein") || lists("bindings", "Weapon"));
        assert_false(lists("view", "treasure") || lists("view", "Minimal"));
        assert_true(lists("view", "secrets"));
        assert_true(lists("view", "Vertical sync") && lists("controls", "Keys"));
        assert_false(lists("view", "Auto resolution"));
        rig.app->options.is_in_browser = true;
        assert_true(lists("view", "Auto resolution"));
        rig.app->device = DEVICE_TOUCH;
        assert_false(lists("view", "Vertical sync") || lists("controls", "Keys"));
        rig_end(&rig);
    }
}

static void help_opens_in_play_and_in_menus(void **state)
{
    (void)state;
    play("");
    for (int depth = 2; depth <= 3; depth++) {
        rig_tap(&rig, KEY_F(1));
        rig_tap(&rig, KEY_F(1));
        assert_string_equal(rig_screen(&rig), "help");
        assert_int_equal(rig.app->depth, depth);
        assert_string_equal(row_at(rig.app, top_page(rig.app), 0).value, "W A S D");
        rig_tap(&rig, KEY_ESCAPE);
        rig_tap(&rig, KEY_ESCAPE);
    }
}

static void expect_hint(Device device, const char *text, const char *expected)
{
    char buffer[HINTED_TEXT_SIZE];
    rig.app->device = device;
    keymap_refresh(rig.app);
    Hints hints = app_hints(rig.app);
    assert_string_equal(hints_expand(&hints, text, buffer), expected);
}

static void hints_name_the_players_own_key_button_or_gesture(void **state)
{
    (void)state;
    const char *text = "{Press use}, {press fire} or {hold rewind}; {walk} and {look}.";
    play("<allow automap='no'/>");
    expect_hint(DEVICE_KEYS, text, "Press E, click or hold R; W A S D and the mouse.");
    expect_hint(DEVICE_PAD, text,
                "Press A, press the right trigger or hold Y; the left stick and the right stick.");
    expect_hint(DEVICE_TOUCH, text,
                "Tap Use, tap Fire or hold Rewind; the left thumb and the right thumb.");
    settings_use_preset(&rig.settings, PRESET_1992);
    bindings_clear(&rig.settings.bindings, VERB_REWIND);
    expect_hint(DEVICE_KEYS, "{rewind}", "[rewind: not bound]");
    bindings_add(&rig.settings.bindings, VERB_REWIND, KEY_BACKSPACE);
    expect_hint(DEVICE_KEYS, text,
                "Press the middle button, press Ctrl or hold Backspace; the arrows and the mouse.");
    expect_hint(DEVICE_KEYS, "{Press map} for the map.", "");
    const char *plain = "{} {nothing} {eat use} {press } { use} {{ {use";
    expect_hint(DEVICE_KEYS, plain, plain);
}

// How many rows of the frame have that colour in them, and whether it reaches a side.
static int rows_in(RcFrame frame, Color color)
{
    int rows = 0;
    for (int y = 0; y < frame.height; y++) {
        const Color *row = frame.pixels + (size_t)y * frame.stride;
        int x = 0;
        while (x < frame.width && row[x] != color)
            x++;
        assert_false(row[0] == color || row[frame.width - 1] == color);
        rows += x < frame.width;
    }
    return rows;
}

static void words_are_readable_whatever_the_canvas_and_the_window(void **state)
{
    (void)state;
    play("<hud font='standard' color='#00ff00'/>"
         "<screen name='note' canvas='1280,800' font='standard'>"
         "<text at='900,700' color='#ff00ff' text='H'/></screen>");
    flow_open_screen(rig.app, "note");
    const WindowShape windows[] = {
        PHONE, PHONE_SIDEWAYS, {360, 640, 1}, {800, 500, 1}, {3840, 2160, 2}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        app_say(rig.app, "H");
        Hand hand = hand_on(&rig, windows[i], false);
        assert_in_range(rows_in(hand.frame, 0xffff00ff), 8 * windows[i].density, 60);
        assert_in_range(rows_in(hand.frame, 0xff00ff00), 8 * windows[i].density, 60);
    }
}

static void an_article_is_set_afresh_for_a_phone_and_leafed_through_by_its_buttons(void **state)
{
    (void)state;
    TestFolder folder;
    test_folder_make(&folder);
    const char *text = "";
    for (int i = 0; i < 60; i++)
        text = arena_format(&folder.arena, "%sThis is sentence %d of a long tale. ", text, i);
    test_folder_write(&folder, "tale.txt", text);
    test_folder_draw(&folder, "map.png", "###\n#.#\n###");
    test_folder_write(&folder, "game.xml",
                      "<game><tile name='wall' color='#232323' wall='#808080'/>"
                      "<tile name='floor' color='#2e2e2e' floor='#404040'/>"
                      "<actor name='hero' controller='player'/>"
                      "<map name='map' image='map.png'><spawn actor='hero' at='1.5,1.5'/></map>"
                      "<screen name='tale' kind='article' text='tale.txt' canvas='960,600' "
                      "area='20,40,920,540'><heading/><pages at='800,0'/></screen></game>");
    RcGame *game = test_open_game(folder.path);
    rig_play(&rig, game, 0);
    flow_open_screen(rig.app, "tale");
    const Page *page = top_page(rig.app);
    assert_int_equal(page->article.count, 1);
    Hand hand = hand_on(&rig, PHONE, true);
    assert_in_range(page->article.count, 2, 4);
    hand_push(&hand, NAV_CHOOSE);
    hand_photograph(&hand, "article");
    assert_int_equal(page->article.number, 1);
    hand_push(&hand, NAV_LEFT);
    assert_int_equal(page->article.number, 0);
    hand_push(&hand, NAV_BACK);
    assert_string_equal(rig_screen(&rig), "play");
    rig_end(&rig);
    rc_game_close(game);
    test_folder_remove(&folder);
}

static void a_message_waits_while_a_menu_is_open(void **state)
{
    (void)state;
    play("<hud font='standard' color='#00ff00'/>");
    notices_add(&rig.app->notices, "Hello", true);
    rig_tap(&rig, KEY_ESCAPE);
    rig_wait(&rig, 20 * TICS_PER_SECOND);
    assert_int_equal(rows_in(rig_draw(&rig, 1280, 720), 0xff00ff00), 0);
    rig_tap(&rig, KEY_ESCAPE);
    assert_int_not_equal(rows_in(rig_draw(&rig, 1280, 720), 0xff00ff00), 0);
}

#define TEST(test) cmocka_unit_test_teardown(test, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_bundled_screen_can_be_worked_in_any_window),
        TEST(menus_offer_only_what_applies),
        TEST(help_opens_in_play_and_in_menus),
        TEST(hints_name_the_players_own_key_button_or_gesture),
        TEST(words_are_readable_whatever_the_canvas_and_the_window),
        TEST(an_article_is_set_afresh_for_a_phone_and_leafed_through_by_its_buttons),
        TEST(a_message_waits_while_a_menu_is_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
