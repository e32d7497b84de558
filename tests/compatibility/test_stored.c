// Files that the program once wrote must open for ever. Each folder is a version of the formats.
// 1 has a small game and one file of each kind, all from the same walk: through a door, past a
// slime that it kills, to the key, and back. A new version adds a folder, and leaves the others
// alone.
#include <string.h>

#include "app/replay.h"
#include "app/store/save.h"
#include "app/store/settings.h"
#include "compatibility/digest.h"
#include "support/rig.h"
#include "world/snapshot.h"

#define FOLDER SOURCE_FOLDER "/tests/compatibility/1/"

static Arena arena;

static RcGame *open_game(void **state)
{
    return test_open_game(arena_format(&arena, FOLDER "%s", (const char *)*state));
}

static void assert_the_walk_has_been_made(const RcWorld *world)
{
    RcActor player = rc_world_player(world);
    assert_in_range(player.x * 1000, 8760, 8770);
    assert_in_range(player.y * 1000, 3499, 3501);
    assert_int_equal((int)(player.angle + 0.5), 340);
    assert_int_equal(player.health, 100);
    assert_int_equal(rc_world_counter(world, "gold-key"), 1);
    assert_int_equal(rc_world_counter(world, "score"), 100);
}

static void a_save_loads_and_play_goes_on(void **state)
{
    RcGame *game = open_game(state);
    Rig rig = {0};
    rig_play(&rig, game, 0);
    rig_tap(&rig, KEY_F(5));
    rig_file(&rig, QUICK_SAVE)->contents = test_read_file(&arena, FOLDER "quick.save");
    rig_tap(&rig, KEY_F(9));
    assert_the_walk_has_been_made(rig_world(&rig));
    rig_hold(&rig, KEY_LETTER('w'), 20);
    assert_true(rc_world_player(rig_world(&rig)).x > 9);
    rig_end(&rig);
    rc_game_close(game);
}

static void a_replay_plays_to_its_end(void **state)
{
    RcGame *game = open_game(state);
    RcProblems problems = {0};
    Bytes file = test_read_file(&arena, FOLDER "walk.replay");
    RcReplay *replay =
        rc_replay_open(game, file.data, file.size, "walk.replay", RC_DEMO_DEFAULTS, &problems);
    assert_non_null(replay);
    while (rc_replay_step(replay, &problems))
        ;
    assert_string_equal(test_problem_text(&arena, &problems), "");
    assert_int_equal(rc_replay_position(replay), 1023);
    assert_int_equal(replay->corrections, 0);
    assert_the_walk_has_been_made(rc_replay_world(replay));
    rc_replay_close(replay);
    rc_game_close(game);
}

static void a_snapshot_from_the_library_is_restored(void **state)
{
    RcGame *game = open_game(state);
    Bytes file = test_read_file(&arena, FOLDER "walk.snapshot");
    RcWorld *world = rc_world_restore(game, file.data, file.size, &(RcProblems){0});
    assert_non_null(world);
    assert_the_walk_has_been_made(world);
    rc_world_free(world);
    rc_game_close(game);
}

static void high_scores_are_read(void **state)
{
    RcGame *game = open_game(state);
    RcProblems problems = {0};
    Scores scores = {0};
    Bytes file = test_read_file(&arena, FOLDER "scores");
    assert_true(scores_read(&scores, game, file, "scores", &problems));
    assert_int_equal(scores.count, 2);
    assert_string_equal(scores.entries[0].name, "Ada");
    assert_int_equal(scores.entries[0].score, 300);
    assert_true(scores.entries[0].won && !scores.entries[0].rewound);
    assert_true(!scores.entries[1].won && scores.entries[1].rewound);
    rc_game_close(game);
}

static void every_line_of_the_settings_applies(void **state)
{
    (void)state;
    RcProblems problems = {0};
    Settings settings = settings_default();
    settings_read(&settings, test_read_file(&arena, FOLDER "settings.txt"), "settings", &problems);
    assert_string_equal(test_problem_text(&arena, &problems), "");
    assert_int_equal(settings.fov, 90);
    assert_int_equal(settings.resolution, 0);
    assert_true(settings.invert);
    assert_int_equal(bindings_find(&settings.bindings, KEY_LETTER('f')), VERB_FIRE);
    assert_int_equal(bindings_find(&settings.bindings, KEY_CONTROL), VERBS);
}

static bool holds_fingerprint(Bytes snapshot, TriggerPrint print)
{
    Writer wanted = {0};
    for (Trait trait = 0; trait < TRAITS; trait++)
        archive_bits(&(Archive){&wanted}, &print.traits[trait]);
    bool found = false;
    for (size_t at = 0; !found && at + wanted.size <= snapshot.size; at++)
        found = memcmp(snapshot.data + at, wanted.data, wanted.size) == 0;
    writer_free(&wanted);
    return found;
}

// It is 1/keep.save, saved again. Fingerprints must still be worked out as they were then.
static void a_save_of_version_2_goes_on_as_it_did(void **state)
{
    RcGame *game = open_game(state);
    RcProblems problems = {0};
    Save save = {0};
    assert_true(save_read(&save, game, test_read_file(&arena, FOLDER "../2/keep.save"), NULL,
                          &arena, &problems));
    RcWorld *world = snapshot_read(game, save.snapshot, NULL, &problems);
    FOR_EACH (const Trigger, trigger, game->maps.items->triggers)
        assert_true(holds_fingerprint(save.snapshot, trigger->print));
    assert_int_equal(digest_fidgeting(world, 1, 1500, 1), 0xa6ded509);
    rc_world_free(world);
    rc_game_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(a_save_loads_and_play_goes_on, "game"),
        cmocka_unit_test_prestate(a_save_loads_and_play_goes_on, "game.pack"),
        cmocka_unit_test_prestate(a_replay_plays_to_its_end, "game"),
        cmocka_unit_test_prestate(a_replay_plays_to_its_end, "game.pack"),
        cmocka_unit_test_prestate(a_snapshot_from_the_library_is_restored, "game"),
        cmocka_unit_test_prestate(high_scores_are_read, "game"),
        cmocka_unit_test_prestate(a_save_of_version_2_goes_on_as_it_did, "keep"),
        cmocka_unit_test(every_line_of_the_settings_applies),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_clear(&arena);
    return failed;
}
