// A game that says what its title was keeps all that was stored under it.
#include <stdlib.h>
#include <string.h>

#include "app/store/pack_file.h"
#include "author/files.h"
#include "support/rig.h"

static TestFolder folder;
static Rig rig;
static RcGame *game;

static void play_from(const char *path, const char *mod)
{
    const char *mods[] = {path_join(&folder.arena, folder.path, mod)};
    RcProblems problems = {0};
    RcGame *next =
        rc_game_open(path, (RcOpenOptions){BUNDLED_FOLDER, NULL, mods, mod != NULL}, &problems);
    assert_string_equal(test_problem_text(&folder.arena, &problems), "");
    rig_play(&rig, next, 0);
    rc_game_close(game);
    game = next;
}

static void play(const char *attributes, const char *mod)
{
    test_folder_write(&folder, "game.xml",
                      arena_format(&folder.arena,
                                   "<game %s><tile name='wall' color='#232323' wall='#888'/>"
                                   "<tile name='floor' color='#2e2e2e' floor='#444'/>"
                                   "<actor name='hero' controller='player' health='9'/>"
                                   "<map name='room' image='map.png'>"
                                   "<spawn actor='hero' at='1.5,1.5'/></map></game>",
                                   attributes));
    play_from(folder.path, mod);
}

static void play_as_pack(const char *mod)
{
    Writer file = {0};
    const char *path = path_join(&folder.arena, folder.path, "game.pack");
    pack_file_write(game, &file);
    assert_true(file_write_all(path, &file, &(RcProblems){0}));
    writer_free(&file);
    play_from(path, mod);
}

static bool quick_load_gives(const char *name)
{
    rig_tap(&rig, KEY_F(9));
    return rig_says(&rig, arena_format(&folder.arena, "Loaded: %s", name));
}

static int begin(void **state)
{
    (void)state;
    test_folder_make(&folder);
    test_folder_draw(&folder, "map.png", "###\n#.#\n###");
    test_folder_write(&folder, "extra/game.xml", "<game/>");
    return 0;
}

static int end(void **state)
{
    (void)state;
    rig_end(&rig);
    rc_game_close(game);
    game = NULL;
    test_folder_remove(&folder);
    return 0;
}

static void saves_are_found_and_never_overwritten(void **state)
{
    (void)state;
    play("title='First'", NULL);
    saves_store(rig.app, QUICK_SAVE, "Oldest");
    play("title='Second'", NULL);
    assert_false(quick_load_gives(""));
    saves_store(rig.app, QUICK_SAVE, "Older");
    saves_store(rig.app, NULL, "Named");
    int count = rig.files.count;
    const StoredFile *before = arena_copy(&folder.arena, rig.files.items, count * sizeof *before);

    play("title='Third' was=' First | Second||First'", NULL);
    assert_true(quick_load_gives("Older"));
    rig_tap(&rig, KEY_F(3));
    assert_int_equal(rig.app->save_list.saves.count, count + 1);
    rig_choose(&rig, "Oldest");
    rig_wait_for(&rig, "play");
    assert_true(rig_says(&rig, "Loaded: Oldest"));
    saves_store(rig.app, QUICK_SAVE, "New");
    saves_store(rig.app, NULL, "Named too");
    assert_true(quick_load_gives("New"));
    assert_memory_equal(rig.files.items, before, count * sizeof *before);

    rig_tap(&rig, KEY_F(3));
    rig_select(&rig, "Oldest");
    rig_tap(&rig, KEY_DELETE);
    rig_agree(&rig);
    play("title='First'", NULL);
    assert_false(quick_load_gives(""));
}

static void the_mods_must_be_the_same_also_in_a_pack(void **state)
{
    (void)state;
    play("title='Old'", NULL);
    saves_store(rig.app, QUICK_SAVE, "Plain");
    play("title='Old'", "extra");
    saves_store(rig.app, QUICK_SAVE, "Modded");
    play("title='New' was='Old'", "extra");
    assert_true(quick_load_gives("Modded"));
    play_as_pack(NULL);
    assert_true(quick_load_gives("Modded"));
    play("title='New' was='Old'", NULL);
    play_as_pack(NULL);
    assert_true(quick_load_gives("Plain"));
    play_as_pack("extra");
    assert_true(quick_load_gives("Modded"));
}

static void scores_are_joined_once(void **state)
{
    (void)state;
    play("title='Old'", NULL);
    high_scores_add(rig.app, (Score){"Ada", .score = 300});
    high_scores_add(rig.app, (Score){"Ada", .score = 300});
    play("title='New'", NULL);
    high_scores_add(rig.app, (Score){"Bob", .score = 400});
    play("title='New' was='Old'", NULL);
    high_scores_add(rig.app, (Score){"Cy", .score = 100});
    high_scores_read(rig.app);
    static const char *const names[] = {"Bob", "Ada", "Ada", "Cy"};
    assert_int_equal(rig.app->scores.count, COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(rig.app->scores.entries[i].name, names[i]);
}

static void snapshots_and_replays_open(void **state)
{
    (void)state;
    RcProblems problems = {0};
    Recording film = {0};
    Writer replay = {0};
    size_t size = 0;
    play("title='Old'", NULL);
    rig_start(&rig, (AppOptions){game, .film = &film, .world = test_start(game, 0)});
    rig_wait(&rig, 9);
    recording_write(&film, game, &replay);
    void *snapshot = rc_world_snapshot(rig_world(&rig), &size);
    for (int says = 0; says < 2; says++) {
        play(says ? "title='New' was='Old'" : "title='New' was='Older'", NULL);
        RcWorld *world = rc_world_restore(game, snapshot, size, &problems);
        RcReplay *opened =
            rc_replay_open(game, replay.data, replay.size, "x", RC_DEMO_DEFAULTS, &problems);
        assert_int_equal(!!world + !!opened, 2 * says);
        rc_world_free(world);
        rc_replay_close(opened);
    }
    problems_clear(&problems);
    free(snapshot);
    writer_free(&replay);
    recording_free(&film);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(saves_are_found_and_never_overwritten),
        TEST(the_mods_must_be_the_same_also_in_a_pack),
        TEST(scores_are_joined_once),
        TEST(snapshots_and_replays_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
