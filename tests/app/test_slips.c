// No single slip with a mouse, a finger or a key loses a save, a game, a binding or money.
#include <string.h>

#include "app/pages/rows.h"
#include "app/shell/flow.h"
#include "rules/inventory.h"
#include "support/hand.h"

static Rig rig;
static RcGame *game;
static Hand hand;

static void start(const char *name, WindowShape window, bool is_finger)
{
    rig_play(&rig, game = test_open_game(name), 0);
    hand = hand_on(&rig, window, is_finger);
    rig_wait(&rig, 20);
}

static void open_screen(const char *name)
{
    flow_open_screen(rig.app, name);
    hand_rest(&hand);
    hand_move(&hand, (Vec){2, 2});
    hand_rest(&hand);
}

static int with_mouse(void **state)
{
    (void)state;
    start("starter", DESK, false);
    return 0;
}

static int with_finger(void **state)
{
    (void)state;
    start("starter", PHONE, true);
    return 0;
}

static int owned(const char *name)
{
    return rc_world_counter(rig_world(&rig), name);
}

static void own(const char *name, int amount)
{
    const CounterDef *counter = GAME_FIND(game->counters, name);
    rig_world(&rig)->players->counters[counter->id.index] = amount;
}

static void stock_up(void)
{
    own("money", 1000);
    own("sprat", 4);
    own("grubs", 0);
    open_screen("shop");
}

static int shopping_by_mouse(void **state)
{
    (void)state;
    start("moonfish", DESK, false);
    stock_up();
    return 0;
}

static int shopping_by_finger(void **state)
{
    (void)state;
    start("moonfish", PHONE, true);
    stock_up();
    return 0;
}

static int finish(void **state)
{
    (void)state;
    rig_end(&rig);
    rc_game_close(game);
    return 0;
}

static Box row(const char *label)
{
    return hand_find_row(&hand, SPOT_ROW, label);
}

static bool asks(const char *words)
{
    return rig.app->question.is_open && strstr(rig.app->question.text, words);
}

static const char *label_under_cursor(void)
{
    static MenuRow row;
    row = row_at(rig.app, top_page(rig.app), top_page(rig.app)->menu.cursor);
    return row.label;
}

// ---- Presses ------------------------------------------------------------------------------------

static void a_press_counts_on_release_and_on_the_row_where_it_began(void **state)
{
    (void)state;
    open_screen("main");
    hand_drag(&hand, box_centre(row("Load")), box_centre(row("View")));
    assert_string_equal(rig_screen(&rig), "main");
    hand_move(&hand, box_centre(row("Load")));
    hand_press(&hand, true);
    hand_rest(&hand);
    assert_string_equal(rig_screen(&rig), "main");
    hand_press(&hand, false);
    assert_string_equal(rig_screen(&rig), "load");
}

static void a_double_click_never_reaches_the_next_screen(void **state)
{
    (void)state;
    const char *const menus[][2] = {{"View", "view"}, {"Controls", "controls"}};
    Settings before = rig.settings;
    open_screen("main");
    for (int i = 0; i < COUNT_OF(menus); i++) {
        hand_double_click(&hand, row(menus[i][0]));
        assert_string_equal(rig_screen(&rig), menus[i][1]);
        assert_memory_equal(&rig.settings, &before, sizeof before);
        hand_push(&hand, NAV_BACK);
        hand_rest(&hand);
    }
    hand_click(&hand, row("Continue"));
    hand_press(&hand, true);
    assert_false(rig.app->input.down[KEY_MOUSE_LEFT]);
    hand_press(&hand, false);
    hand_rest(&hand);
    hand_press(&hand, true);
    assert_true(rig.app->input.down[KEY_MOUSE_LEFT]);
}

static void a_swipe_scrolls_and_chooses_nothing(void **state)
{
    (void)state;
    for (int i = 0; i < 30; i++)
        saves_store(rig.app, NULL, arena_format(&rig.arena, "number %d.", i));
    rig_wait(&rig, 5);
    open_screen("load");
    Vec from = box_centre(row("number 24."));
    float height = row("number 24.").height;
    hand_drag(&hand, from, (Vec){from.x, from.y - 4 * height});
    assert_false(rig.app->question.is_open);
    assert_string_equal(label_under_cursor(), hand.is_finger ? "number 29." : "number 24.");
    assert_float_equal(box_centre(row("number 24.")).y, from.y - 4 * height, height / 1.9F);
    for (int i = 0; i < 10; i++)
        hand_drag(&hand, from, (Vec){from.x, from.y - 4 * height});
    row("number 0.");
}

static void a_slider_drags_both_ways_and_a_tap_beside_it_changes_nothing(void **state)
{
    (void)state;
    open_screen("view");
    Box label = row("Resolution");
    label.width = 40;
    hand_double_click(&hand, label);
    rig_tap(&rig, KEY_ENTER);
    assert_int_equal(rig.settings.resolution, 100);
    rig_tap(&rig, KEY_ESCAPE);

    open_screen("sound");
    Box track = hand_find_row(&hand, SPOT_SLIDER, "Effects");
    Vec right = {track.x + track.width - 1, box_centre(track).y};
    hand_drag(&hand, right, box_centre(track));
    assert_in_range(rig.settings.effects_volume, 40, 50);
    hand_drag(&hand, box_centre(track), (Vec){1, 1 + right.y});
    assert_int_equal(rig.settings.effects_volume, 0);
    hand_push(&hand, NAV_RIGHT);
    assert_int_equal(rig.settings.effects_volume, 1);
}

// ---- Saves and games ----------------------------------------------------------------------------

static void saving_over_a_save_asks_and_a_stray_click_does_not_finish_it(void **state)
{
    (void)state;
    saves_store(rig.app, NULL, "Precious");
    const uint8_t *before = rig_file(&rig, "/001.save")->contents.data;
    open_screen("save");
    hand_double_click(&hand, row("Precious"));
    assert_true(asks("Save over \"Precious\""));
    rig_tap(&rig, KEY_ENTER);
    assert_false(rig.app->question.is_open || top_page(rig.app)->field.is_open);
    hand_choose(&hand, "Precious");
    hand_push(&hand, NAV_YES);
    hand_choose(&hand, "New save");
    assert_true(top_page(rig.app)->field.is_open);
    assert_ptr_equal(rig_file(&rig, "/001.save")->contents.data, before);
    hand_push(&hand, NAV_CHOOSE);
    assert_ptr_not_equal(rig_file(&rig, "/001.save")->contents.data, before);
}

static void no_name_can_be_given_to_a_file_that_the_engine_reuses(void **state)
{
    (void)state;
    rig_tap(&rig, KEY_F(5));
    open_screen("save");
    assert_int_equal(rows_count(rig.app, top_page(rig.app)), 1);
    open_screen("load");
    assert_string_equal(row_at(rig.app, top_page(rig.app), 0).label, "Quick save");
    assert_string_equal(row_at(rig.app, top_page(rig.app), 1).label, "The Castle");
}

static void a_save_can_be_deleted_without_a_keyboard(void **state)
{
    (void)state;
    saves_store(rig.app, NULL, "Doomed");
    saves_store(rig.app, NULL, "Newer");
    open_screen("load");
    if (hand.is_finger) {
        hand_choose(&hand, "Doomed");
        hand_push(&hand, NAV_ERASE);
    } else {
        hand_move(&hand, box_centre(row("Doomed")));
        hand_draw(&hand);
        hand_click(&hand, hand_find_row(&hand, SPOT_ERASER, "Doomed"));
    }
    assert_true(asks("Delete \"Doomed\""));
    hand_photograph(&hand, "question");
    assert_non_null(rig_file(&rig, "/001.save"));
    hand_push(&hand, NAV_YES);
    assert_null(rig_file(&rig, "/001.save"));
    assert_non_null(rig_file(&rig, "/002.save"));
}

static void all_that_leaves_a_game_asks_and_no_key_pressed_twice_agrees(void **state)
{
    (void)state;
    const char *const ways[][2] = {{"main", "New game"}, {"main", "Quit"}, {"load", "The Castle"}};
    const Key keys[] = {KEY_ENTER, KEY_SPACE, KEY_LETTER('e'), KEY_PAD_A};
    const World *world = rig_world(&rig);
    for (int i = 0; i < COUNT_OF(ways) * COUNT_OF(keys); i++) {
        open_screen(ways[i % COUNT_OF(ways)][0]);
        rig_select(&rig, ways[i % COUNT_OF(ways)][1]);
        rig_tap(&rig, keys[i / COUNT_OF(ways)]);
        assert_true(asks("will be lost") && rig.wishes.asks && rig.wishes.stay);
        rig_tap(&rig, keys[i / COUNT_OF(ways)]);
        assert_false(rig.wishes.asks || rig.wishes.quit);
        assert_ptr_equal(rig_world(&rig), world);
        flow_resume(rig.app);
    }
}

static void closing_asks_and_holds_the_game_unless_it_is_saved(void **state)
{
    (void)state;
    int time = rig_world(&rig)->time;
    app_ask_to_quit(rig.app);
    rig_wait(&rig, 50);
    assert_true(rig.wishes.asks && !rig.wishes.mouse && !rig.wishes.quit);
    assert_int_equal(rig_world(&rig)->time, time);
    rig_tap(&rig, KEY_PAD_RIGHT);
    rig_tap(&rig, KEY_PAD_A);
    assert_true(rig.wishes.quit);
    rig_hold(&rig, KEY_F(5), 0);
    app_ask_to_quit(rig.app);
    assert_true(app_update(rig.app, 0).quit);
}

static void quick_load_never_asks(void **state)
{
    (void)state;
    int time = rig_world(&rig)->time;
    rig_tap(&rig, KEY_F(5));
    rig_wait(&rig, 100);
    rig_hold(&rig, KEY_F(9), 0);
    assert_int_equal(rig_world(&rig)->time, time);
}

static void a_save_that_is_opened_twice_is_kept_once(void **state)
{
    (void)state;
    rig_tap(&rig, KEY_F(5));
    Bytes file = rig_file(&rig, QUICK_SAVE)->contents;
    int files = rig.files.count;
    for (int i = 0; i < 2; i++)
        assert_true(app_import_save(rig.app, file, &(RcProblems){0}));
    assert_int_equal(rig.files.count, files + 1);
}

static void die(void)
{
    World *world = rig_world(&rig);
    rig_wait(&rig, 10 * TICS_PER_SECOND);
    rc_world_hurt(world, rc_world_player(world).uid, 1000);
    rig.app->session.has_jumped = true;
    rig_wait_for(&rig, "death");
}

static void a_long_list_of_saves_shows_pictures_and_damage_as_it_scrolls(void **state)
{
    (void)state;
    assert_true(saves_store(rig.app, NULL, "Damaged"));
    assert_true(saves_store(rig.app, NULL, "Sound"));
    for (int i = 0; i < 40; i++)
        assert_true(saves_store(rig.app, NULL, "Newer"));
    Bytes damaged = rig_file(&rig, "001.save")->contents;
    ((uint8_t *)damaged.data)[damaged.size / 2] ^= 1;
    rig_tap(&rig, KEY_F(3));
    rig_select(&rig, "001.save");
    const Page *page = top_page(rig.app);
    assert_string_equal(row_at(rig.app, page, page->menu.cursor).note,
                        "the save is damaged or cut short");
    rig_select(&rig, "Sound");
    assert_int_equal(row_at(rig.app, page, page->menu.cursor).image->width, THUMBNAIL_WIDTH);
}

static void the_menus_open_while_dying(void **state)
{
    (void)state;
    die();
    rig_tap(&rig, KEY_ESCAPE);
    assert_string_equal(rig_screen(&rig), "main");
    rig_tap(&rig, KEY_ESCAPE);
    rig_wait_for(&rig, "death");
    rig_tap(&rig, KEY_F(3));
    rig_tap(&rig, KEY_ENTER);
    assert_int_equal(rig_world(&rig)->outcome, RC_PLAYING);
}

static void a_finger_can_take_a_death_back(void **state)
{
    (void)state;
    die();
    hand_push(&hand, NAV_OTHER);
    assert_string_equal(rig_screen(&rig), "play");
    assert_int_equal(rig_world(&rig)->outcome, RC_PLAYING);
    assert_true(rig.app->session.rewound);
}

// ---- Keys ---------------------------------------------------------------------------------------

static void no_slip_changes_a_binding(void **state)
{
    (void)state;
    Bindings before = rig.settings.bindings;
    open_screen("bindings");
    hand_double_click(&hand, row("Forward"));
    assert_true(top_page(rig.app)->takes_any_key);
    hand_rest(&hand);
    hand_click(&hand, (Box){10, 10});
    assert_true(asks("mouse-left is for Fire. Use it for Forward instead?"));
    hand_push(&hand, NAV_BACK);
    rig_tap(&rig, KEY_SPACE);
    rig_tap(&rig, KEY_SPACE);
    hand_push(&hand, NAV_BACK);
    rig_tap(&rig, KEY_DELETE);
    rig_tap(&rig, KEY_DELETE);
    rig_tap(&rig, KEY_ESCAPE);
    assert_memory_equal(&rig.settings.bindings, &before, sizeof before);

    rig_tap(&rig, KEY_ENTER);
    rig_tap(&rig, KEY_LETTER('r'));
    rig_tap(&rig, KEY_LETTER('y'));
    assert_int_equal(bindings_find(&rig.settings.bindings, KEY_LETTER('r')), VERB_FORWARD);
    open_screen("controls");
    hand_double_click(&hand, row("Use the controls of 1992"));
    assert_true(asks("Replace the keys"));
}

// ---- Money --------------------------------------------------------------------------------------

static void a_double_click_buys_once_and_no_row_slides_under_the_pointer(void **state)
{
    (void)state;
    Box rod = row("Carbon rod"), fish = row("Sell: Silver sprat");
    hand_double_click(&hand, rod);
    hand_rest(&hand);
    hand_click(&hand, rod);
    assert_int_equal(owned("money"), 940);
    row("Gold rod");
    hand_rest(&hand);
    for (int i = 0; i < 12; i++)
        hand_click(&hand, fish);
    assert_int_equal(owned("money"), 940 + 4 * 4);
    hand_double_click(&hand, row("5 grubs"));
    assert_int_equal(owned("grubs"), 5);
}

static void the_key_that_opens_a_shop_does_not_buy_in_it(void **state)
{
    (void)state;
    flow_resume(rig.app);
    own("sprat", 0);
    flow_open_screen(rig.app, "shop");
    rig_wait(&rig, 12);
    rig_tap(&rig, KEY_LETTER('e'));
    assert_int_equal(owned("money"), 1000);
    hand_rest(&hand);
    rig_tap(&rig, KEY_LETTER('e'));
    assert_int_equal(owned("money"), 995);
}

static void goods_that_do_not_all_fit_ask(void **state)
{
    (void)state;
    own("grubs", 39);
    hand_choose(&hand, "5 grubs");
    assert_true(asks("room for only 1 of the 5 grubs"));
    assert_int_equal(owned("money"), 1000);
    hand_push(&hand, NAV_YES);
    assert_int_equal(owned("grubs"), 40);
}

static void a_finger_reads_a_ware_before_it_buys(void **state)
{
    (void)state;
    Vec from = box_centre(row("5 shrimps"));
    hand_drag(&hand, from, (Vec){from.x + 60, from.y});
    hand_double_click(&hand, row("Sell: Silver sprat"));
    hand_rest(&hand);
    hand_double_click(&hand, row("5 shrimps"));
    assert_string_equal(label_under_cursor(), "5 shrimps");
    assert_int_equal(owned("money"), 1000);
    hand_push(&hand, NAV_CHOOSE);
    assert_int_equal(owned("money"), 975);
}

static int choosing_a_skill_by_finger(void **state)
{
    (void)state;
    start("brimstone", PHONE, true);
    open_screen("skills");
    return 0;
}

static void one_tap_chooses_a_row_whose_note_already_shows(void **state)
{
    (void)state;
    hand_choose(&hand, "Sexton");
    assert_true(rig.app->question.is_open);
}

#define ON(setup, test) cmocka_unit_test_setup_teardown(test, setup, finish)
#define BOTH(test) ON(with_mouse, test), ON(with_finger, test)

int main(void)
{
    const struct CMUnitTest tests[] = {
        BOTH(a_press_counts_on_release_and_on_the_row_where_it_began),
        ON(with_mouse, a_double_click_never_reaches_the_next_screen),
        BOTH(a_swipe_scrolls_and_chooses_nothing),
        BOTH(a_slider_drags_both_ways_and_a_tap_beside_it_changes_nothing),
        ON(with_mouse, saving_over_a_save_asks_and_a_stray_click_does_not_finish_it),
        ON(with_mouse, no_name_can_be_given_to_a_file_that_the_engine_reuses),
        BOTH(a_save_can_be_deleted_without_a_keyboard),
        ON(with_mouse, all_that_leaves_a_game_asks_and_no_key_pressed_twice_agrees),
        ON(with_mouse, closing_asks_and_holds_the_game_unless_it_is_saved),
        ON(with_mouse, quick_load_never_asks),
        ON(with_mouse, a_save_that_is_opened_twice_is_kept_once),
        ON(with_mouse, a_long_list_of_saves_shows_pictures_and_damage_as_it_scrolls),
        ON(with_mouse, the_menus_open_while_dying),
        ON(with_finger, a_finger_can_take_a_death_back),
        ON(with_mouse, no_slip_changes_a_binding),
        ON(shopping_by_mouse, a_double_click_buys_once_and_no_row_slides_under_the_pointer),
        ON(shopping_by_mouse, the_key_that_opens_a_shop_does_not_buy_in_it),
        ON(shopping_by_mouse, goods_that_do_not_all_fit_ask),
        ON(shopping_by_finger, a_finger_reads_a_ware_before_it_buys),
        ON(choosing_a_skill_by_finger, one_tap_chooses_a_row_whose_note_already_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
