// Recordings of what the app's mixer puts out while the shareware is played.
#include <math.h>

#include "rules/classic/classic.h"
#include "support/plans.h"
#include "support/rig.h"

enum {
    FRAMES_A_TIC = RIG_RATE / TICS_PER_SECOND,
    TICS = 6 * TICS_PER_SECOND,
    FRAMES = TICS * FRAMES_A_TIC
};

static int16_t heard[2 * FRAMES], expected[2 * FRAMES];

static void record(Rig *rig)
{
    for (int tic = 0; tic < TICS; tic++) {
        app_mix(rig->app, heard + 2 * tic * FRAMES_A_TIC, FRAMES_A_TIC);
        rig_wait(rig, 1);
    }
}

static double product(const int16_t *a, const int16_t *b)
{
    double sum = 0;
    for (int i = 0; i < 2 * FRAMES; i += 2)
        sum += (double)a[i] * b[i];
    return sum;
}

static double likeness_to(const RcGame *game, const char *song)
{
    Mixer *mixer = mixer_new(RIG_RATE);
    mixer_play_music(mixer, &assets_find(&game->pack.assets, ASSET_SOUND, song)->sound, 0.5F);
    mixer_render(mixer, expected, FRAMES);
    mixer_free(mixer);
    return product(heard, expected) / sqrt(product(heard, heard) * product(expected, expected));
}

static void each_level_and_screen_has_its_song(void **state)
{
    (void)state;
    const char *songs[] = {"song_getthem", "song_searchn", "song_nazi_nor"};
    RcGame *game = test_open_original("shareware", NULL);
    Rig rig = {0};
    for (int i = 0; i < COUNT_OF(songs); i++) {
        if (i < 2)
            rig_play(&rig, game, i);
        else
            rig_start(&rig, (AppOptions){game});
        record(&rig);
        for (int other = 0; other < COUNT_OF(songs); other++)
            assert_float_equal(likeness_to(game, songs[other]), other == i, 0.1);
    }
    rig_end(&rig);
    rc_game_close(game);
}

static void a_guard_on_the_left_is_louder_in_the_left_ear(void **state)
{
    (void)state;
    TestFolder mod;
    RcProblems warnings = {0};
    test_folder_make(&mod);
    test_write_plan(&mod, "WL1", "#######\n#^...g#\n#######");
    RcGame *game = rc_game_open(test_data_path(&mod.arena, "wolf3d/shareware"),
                                (RcOpenOptions){BUNDLED_FOLDER, NULL, &mod.path, 1}, &warnings);
    assert_non_null(game);
    for (int on_left = 0; on_left < 2; on_left++) {
        Rig rig = {0};
        rig_play(&rig, game, 0);
        rig.settings.music_volume = 0;
        app_change_settings(rig.app);
        hero_of(rig_world(&rig))->actor.health = 10000;
        rc_world_place_player(rig_world(&rig), 1.5, 1.5, on_left ? 270 : 90);
        record(&rig);
        double left = product(heard, heard), right = product(heard + 1, heard + 1);
        assert_true(on_left ? left > 2 * right && right > 0 : right > 2 * left && left > 0);
        rig_end(&rig);
    }
    problems_clear(&warnings);
    test_folder_remove(&mod);
    rc_game_close(game);
}

int main(void)
{
    require_test_data();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_and_screen_has_its_song),
        cmocka_unit_test(a_guard_on_the_left_is_louder_in_the_left_ear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
