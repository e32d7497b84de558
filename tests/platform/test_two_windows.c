// Windows that share a home do not undo what the others have stored.
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "author/files.h"
#include "platform/remembered.h"
#include "support/plans.h"
#include "support/rig.h"

enum { RACERS = 3, TURNS = 2 };

static TestFolder folder;
static RcGame *game;
static RcView *view;
static Home homes[2];
static App *apps[2];

static int open_two(void **state)
{
    (void)state;
    test_folder_make(&folder);
    setenv("XDG_CONFIG_HOME", folder.path, true);
    setenv("XDG_DATA_HOME", folder.path, true);
    game = test_make_original(LAYOUT_ID, "#####\n#>.g#\n#####");
    view = rc_view_new(NULL, NULL);
    for (int i = 0; i < 2; i++) {
        home_open(&homes[i], &(RcProblems){0});
        apps[i] = app_new((AppOptions){game, home_host(&homes[i]), &homes[i].settings, view,
                                       .world = test_start(game, 0)});
    }
    return 0;
}

static int close_two(void **state)
{
    (void)state;
    for (int i = 0; i < 2; i++) {
        app_free(apps[i]);
        home_close(&homes[i]);
    }
    rc_view_free(view);
    rc_game_close(game);
    test_folder_remove(&folder);
    return 0;
}

static Settings stored_settings(void)
{
    Home home;
    home_open(&home, &(RcProblems){0});
    Settings settings = home.settings;
    home_close(&home);
    return settings;
}

static void change(int window, int *setting, int value)
{
    *setting = value;
    app_change_settings(apps[window]);
}

static void each_keeps_only_the_settings_that_it_changed(void **state)
{
    (void)state;
    change(0, &homes[0].settings.invert, true);
    change(1, &homes[1].settings.music_volume, 20);
    assert_true(stored_settings().invert);
    change(0, &homes[0].settings.invert, false);
    assert_false(stored_settings().invert);
    assert_int_equal(stored_settings().music_volume, 20);
    change(0, &homes[0].settings.music_volume, 90);
    change(1, &homes[1].settings.fov, 80);
    assert_int_equal(stored_settings().music_volume, 90);
}

static void give_key(int window, Verb verb, char letter)
{
    bindings_add(&homes[window].settings.bindings, verb, KEY_LETTER(letter));
    app_change_settings(apps[window]);
}

static Verb stored_verb(char letter)
{
    Settings settings = stored_settings();
    return bindings_find(&settings.bindings, KEY_LETTER(letter));
}

static void keys_are_merged_one_by_one(void **state)
{
    (void)state;
    give_key(0, VERB_FIRE, 'f');
    give_key(0, VERB_MAP, 'e');
    give_key(1, VERB_FIRE, 'g');
    give_key(1, VERB_USE, 'u');
    assert_int_equal(stored_verb('f'), VERB_FIRE);
    assert_int_equal(stored_verb('g'), VERB_FIRE);
    assert_int_equal(stored_verb('e'), VERB_MAP);
    give_key(1, VERB_AIM, 'f');
    assert_int_equal(stored_verb('f'), VERB_AIM);
    bindings_clear(&homes[0].settings.bindings, VERB_FIRE);
    app_change_settings(apps[0]);
    assert_int_equal(stored_verb('f'), VERB_AIM);
    assert_int_equal(stored_verb('g'), VERB_FIRE);
    assert_int_equal(stored_settings().bindings.keys[VERB_FIRE][1], KEY_NONE);
}

static void one_window_stores_exactly_what_it_has(void **state)
{
    (void)state;
    for (int i = 1; i < 4; i++) {
        give_key(0, VERB_FIRE, (char)('v' + i));
        settings_use_preset(&homes[0].settings, i % PRESETS);
        app_change_settings(apps[0]);
        Settings stored = stored_settings();
        assert_memory_equal(&stored, &homes[0].settings, sizeof stored);
    }
}

static void a_score_is_added_while_another_waits_for_its_name(void **state)
{
    (void)state;
    Rig rig = {.app = apps[0]};
    rig_world(&rig)->players->counters[COUNTER_LIVES] = 0;
    rig_world(&rig)->players->counters[COUNTER_SCORE] = 20000;
    rig_wait_for(&rig, "scores"); // once the guard has shot the player
    high_scores_add(apps[1], (Score){"Other", .score = 30000});
    rig_type(&rig, "This");
    rig_tap(&rig, KEY_ENTER);
    high_scores_read(apps[1]);
    assert_string_equal(apps[1]->scores.entries[0].name, "Other");
    assert_string_equal(apps[1]->scores.entries[1].name, "This");
}

static void race(int racer)
{
    for (int turn = 0; turn < TURNS; turn++) {
        int number = racer * TURNS + turn;
        saves_store(apps[0], NULL, "Raced");
        high_scores_add(apps[0], (Score){"Racer", .score = 100000 + number});
        give_key(0, VERB_WEAPON + number, "ijkmno"[number]);
        remember_game(&homes[0], BUNDLED_FOLDER,
                      (Whereabouts){SOURCE_FOLDER "/tests/web/range",
                                    arena_format(&folder.arena, "edition-%d", number)},
                      false);
    }
}

static void processes_that_write_at_once_lose_nothing(void **state)
{
    (void)state;
    for (int racer = 0; racer < RACERS; racer++) {
        if (fork() == 0) {
            race(racer);
            _exit(0);
        }
    }
    for (int status = 0; wait(&status) > 0;)
        assert_int_equal(status, 0);
    saves_list(apps[0]);
    assert_int_equal(apps[0]->save_list.saves.count, 1 + RACERS * TURNS);
    high_scores_read(apps[0]);
    for (int i = 0; i < RACERS * TURNS; i++) {
        assert_string_equal(apps[0]->scores.entries[i].name, "Racer");
        assert_int_equal(stored_verb("ijkmno"[i]), VERB_WEAPON + i);
    }
    Bytes recent =
        test_read_file(&folder.arena, path_join(&folder.arena, homes->data, RECENT_GAMES));
    for (int i = 0; i < RACERS * TURNS; i++)
        assert_non_null(strstr((char *)recent.data, arena_format(&folder.arena, "edition-%d", i)));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_two, close_two)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_keeps_only_the_settings_that_it_changed),
        TEST(keys_are_merged_one_by_one),
        TEST(one_window_stores_exactly_what_it_has),
        TEST(a_score_is_added_while_another_waits_for_its_name),
        TEST(processes_that_write_at_once_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
