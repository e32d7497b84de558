// The keys of live play: which there are by default, and which a game or a death rules out.
#include <string.h>

#include "support/rig.h"

static Rig rig;
static RcGame *game;

static int start(void **state)
{
    (void)state;
    rig_play(&rig, game = test_open_game("starter"), 0);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    rig_end(&rig);
    rc_game_close(game);
    return 0;
}

static void f8_saves_in_every_preset(void **state)
{
    (void)state;
    for (Preset preset = 0; preset < PRESETS; preset++) {
        settings_use_preset(&rig.settings, preset);
        rig.files.count = 0;
        rig_tap(&rig, KEY_F(8));
        assert_non_null(rig_file(&rig, QUICK_SAVE));
        assert_int_equal(bindings_find(&rig.settings.bindings, KEY_LETTER('q')), VERBS);
    }
}

static void a_quick_save_works_while_paused_and_in_menus(void **state)
{
    (void)state;
    const Key openers[] = {KEY_ESCAPE, rig.settings.bindings.keys[VERB_PAUSE][0]};
    for (int i = 0; i < 2; i++) {
        rig.files.count = 0;
        rig_tap(&rig, openers[i]);
        rig_wait(&rig, 70);
        rig_tap(&rig, KEY_F(5));
        assert_string_not_equal(rig_screen(&rig), "play");
        assert_non_null(rig_file(&rig, QUICK_SAVE));
        rig_tap(&rig, KEY_ESCAPE);
        assert_string_equal(rig_screen(&rig), "play");
    }
}

static Verb f8_after_reading(Bytes file, const char *more)
{
    const char *text = arena_format(&rig.arena, "%.*s%s", (int)file.size, file.data, more);
    RcProblems problems = {0};
    Settings settings = settings_default();
    settings_read(&settings, (Bytes){(const uint8_t *)text, strlen(text)}, "settings", &problems);
    assert_int_equal(rc_problems_count(&problems), 0);
    return bindings_find(&settings.bindings, KEY_F(8));
}

static void old_settings_gain_f8_unless_the_player_chose_otherwise(void **state)
{
    (void)state;
    Bytes old = test_read_file(&rig.arena, SOURCE_FOLDER "/tests/compatibility/1/settings.txt");
    assert_int_equal(f8_after_reading(old, ""), VERB_QUICK_SAVE);
    assert_int_equal(f8_after_reading(old, "quick-save = f6\n"), VERBS);
    assert_int_equal(f8_after_reading(old, "pause = f8\n"), VERB_PAUSE);
    assert_int_equal(f8_after_reading(bytes_from(old, 0), "quick-save = f5\n"), VERBS);

    Writer rewritten = {0};
    bindings_clear(&rig.settings.bindings, VERB_QUICK_SAVE);
    bindings_add(&rig.settings.bindings, VERB_QUICK_SAVE, KEY_F(5));
    settings_write(&rig.settings, old, &rewritten);
    assert_int_equal(f8_after_reading(writer_bytes(&rewritten), ""), VERBS);
    writer_free(&rewritten);
}

static void what_a_game_does_not_offer_does_nothing(void **state)
{
    (void)state;
    game->is_published = true;
    game->allows = (Allowances){0};
    rig_wait(&rig, 100);
    int time = rig_world(&rig)->time;
    rig_hold(&rig, KEY_LETTER('r'), 20);
    assert_int_equal(rig_world(&rig)->time, time + 20);

    RcFrame before = rig_draw(&rig, 320, 200);
    rig_hold(&rig, KEY_TAB, 0);
    rig_hold(&rig, KEY_LETTER('l'), 0);
    assert_memory_equal(rig_draw(&rig, 320, 200).pixels, before.pixels, sizeof(Color) * 320 * 200);

    for (int published = 1; published >= 0; published--) {
        game->is_published = published;
        rig_wait(&rig, 1);
        rig_hold(&rig, KEY_F(7), 1);
        const History *history = &rig.app->session.history;
        assert_int_equal(history->steps[history->step_count - 1].command.buttons,
                         published ? 0 : RC_POSSESS);
    }
}

static void menus_open_while_dying_but_nothing_is_saved(void **state)
{
    (void)state;
    rig_world(&rig)->outcome = RC_DIED;
    rig_wait(&rig, 2);
    rig_tap(&rig, KEY_F(2));
    assert_true(rig_says(&rig, "too late"));
    assert_string_equal(rig_screen(&rig), "play");
    rig_tap(&rig, KEY_F(3));
    assert_string_equal(rig_screen(&rig), "load");
    rig_tap(&rig, KEY_ESCAPE);
    assert_string_equal(rig_screen(&rig), "play");
    rig_tap(&rig, KEY_ESCAPE);
    assert_string_equal(rig_screen(&rig), "main");
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, start, finish)

static void go_to_the_keep(void)
{
    rig_play(&rig, game, 1);
    rig_wait(&rig, 70);
}

static void keys_and_pad_jump_and_crouch_where_the_player_can(void **state)
{
    (void)state;
    go_to_the_keep();
    const Pose *pose = &player_actor(rig_world(&rig), rig_world(&rig)->players)->pose;
    const Key keys[][2] = {{KEY_SPACE, KEY_LETTER('c')}, {KEY_PAD_B, KEY_PAD_X}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_hold(&rig, keys[i][0], 10);
        assert_true(pose->z > FIXED(0.2));
        rig_hold(&rig, keys[i][1], 70);
        assert_true(pose->z == 0 && pose->stoop > FIXED(0.2));
        rig_wait(&rig, 70);
    }
}

static void space_opens_doors_where_the_player_cannot_jump(void **state)
{
    (void)state;
    World *world = rig_world(&rig);
    const Door *door = world->doors.items;
    while (world_tile(world, door->x, door->y)->key)
        door++;
    rc_world_place_player(world, door->x + 0.5 - door->north_south * 0.8,
                          door->y + 0.5 - !door->north_south * 0.8, door->north_south ? 0 : 270);
    rig_hold(&rig, KEY_SPACE, 20);
    assert_true(door->opening > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(f8_saves_in_every_preset),
        TEST(a_quick_save_works_while_paused_and_in_menus),
        TEST(old_settings_gain_f8_unless_the_player_chose_otherwise),
        TEST(what_a_game_does_not_offer_does_nothing),
        TEST(menus_open_while_dying_but_nothing_is_saved),
        TEST(keys_and_pad_jump_and_crouch_where_the_player_can),
        TEST(space_opens_doors_where_the_player_cannot_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
