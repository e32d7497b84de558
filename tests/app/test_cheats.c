// Cheats in an app: the chord, replays, saves, rewinding and the mark on the score.
#include "app/replay.h"
#include "app/shell/cheats.h"
#include "app/shell/flow.h"
#include "support/plans.h"
#include "support/rig.h"
#include "support/yard.h"
#include "world/snapshot.h"

static Rig rig;
static RcGame *game;
static Recording film;

static int start(RcGame *opened, int map)
{
    game = opened;
    rig_start(&rig, (AppOptions){game, .film = &film, .world = test_start(game, map)});
    rig_wait(&rig, 1);
    return 0;
}

static int on_classic(void **state)
{
    (void)state;
    return start(test_make_original(LAYOUT_ID, "############\n#>.######.g#\n############"), 0);
}

static int on_brimstone(void **state)
{
    (void)state;
    RcGame *brimstone = test_open_game("brimstone");
    return start(brimstone, rc_game_find_map(brimstone, "gatehouse"));
}

static int finish(void **state)
{
    (void)state;
    rig_end(&rig);
    recording_free(&film);
    rc_game_close(game);
    return 0;
}

static int has(const char *counter)
{
    return rc_world_counter(rig_world(&rig), counter);
}

static bool is_marked(void)
{
    return rig_world(&rig)->players->cheats.were_used;
}

static bool is_in_wall(void)
{
    RcActor player = rc_world_player(rig_world(&rig));
    return world_tile(rig_world(&rig), (int)player.x, (int)player.y)->shape == SHAPE_BLOCK;
}

static void walk_into_wall(void)
{
    for (int tic = 0; !is_in_wall(); tic++) {
        assert_true(tic < 2000);
        rig_hold(&rig, KEY_UP, 1);
    }
}

// As a hand does it, with a frame between the keys.
static void press_together(const char *letters)
{
    for (const char *letter = letters; *letter; letter++) {
        rig_key(&rig, KEY_LETTER(*letter), 1);
        rig_wait(&rig, 2);
        rig_draw(&rig, 160, 120);
    }
    for (const char *letter = letters; *letter; letter++)
        rig_key(&rig, KEY_LETTER(*letter), 0);
}

static void the_chord_works_in_every_order(void **state)
{
    (void)state;
    press_together("mi");
    press_together("l");
    assert_true(top_page(rig.app)->kind->is_tool);
    press_together("l");
    assert_false(is_marked());
    const char *const orders[] = {"mli", "mil", "lmi", "lim", "iml", "ilm"};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        press_together(orders[i]);
        assert_string_equal(rig_screen(&rig), "play");
        assert_int_equal(has("time") / 600, i + 1);
    }
    assert_true(has("chain-gun") && is_marked() && rig_says(&rig, "ten minutes"));
    rig_tap(&rig, KEY_F(1)); // the news waits, and so covers none of the help
    rig_wait(&rig, 30 * TICS_PER_SECOND);
    assert_true(rig_says(&rig, "ten minutes"));
}

static void the_chord_does_nothing_in_a_menu(void **state)
{
    (void)state;
    flow_open_screen(rig.app, "main");
    press_together("mli");
    assert_false(is_marked());
}

static void a_game_that_allows_no_cheats_has_none(void **state)
{
    const Game *strict = yard("<allow cheats='false' lab='false'/>", "", "####\n#@.#\n####")->game;
    rig_play(&rig, strict, 0);
    uint64_t hash = snapshot_hash(rig_world(&rig));
    for (Cheat cheat = CHEAT_NO_HARM; cheat < CHEATS; cheat++)
        cheat_use(rig.app, cheat);
    cheat_go_to_map(rig.app, strict->maps.items);
    assert_int_equal(snapshot_hash(rig_world(&rig)), hash);
    press_together("mli");
    assert_false(is_marked());
    rig_end(&rig);
    yard_close(state);
}

static void a_replay_repeats_every_cheat_with_no_correction(void **state)
{
    (void)state;
    cheat_use(rig.app, CHEAT_NO_HARM);
    cheat_use(rig.app, CHEAT_NO_WALLS);
    walk_into_wall();
    rig_draw(&rig, 160, 120);
    cheat_use(rig.app, CHEAT_NO_WALLS);
    rig_hold(&rig, KEY_RIGHT, 400);
    cheat_use(rig.app, CHEAT_MLI);
    rig_hold(&rig, KEY_CONTROL, 400);
    cheat_go_to_map(rig.app, &game->maps.items[2]);
    rig_hold(&rig, KEY_UP, 400);
    cheat_use(rig.app, CHEAT_GIVE_ALL);
    rig_hold(&rig, KEY_CONTROL, 400);

    Writer file = {0};
    RcProblems problems = {0};
    recording_write(&film, game, &file);
    RcReplay *replay =
        rc_replay_open(game, file.data, file.size, "film", RC_DEMO_DEFAULTS, &problems);
    while (rc_replay_step(replay, &problems))
        continue;
    assert_int_equal(replay->position, film.step_count);
    assert_int_equal(replay->corrections, 0);
    assert_ptr_equal(replay->world->map, &game->maps.items[2]);
    assert_int_equal(snapshot_hash(replay->world), snapshot_hash(rig_world(&rig)));
    rc_replay_close(replay);
    writer_free(&file);
}

static void rewinding_keeps_the_cheats_as_they_are_now(void **state)
{
    (void)state;
    rig_wait(&rig, 100);
    cheat_use(rig.app, CHEAT_NO_WALLS);
    walk_into_wall();
    rig_wait(&rig, 100);
    cheat_use(rig.app, CHEAT_NO_WALLS);
    cheat_use(rig.app, CHEAT_NO_HARM);
    while (rig_world(&rig)->time > 50) {
        rig_hold(&rig, KEY_LETTER('r'), 5);
        assert_false(is_in_wall() || cheat_is_on(rig.app, CHEAT_NO_WALLS));
        assert_true(is_marked() && cheat_is_on(rig.app, CHEAT_NO_HARM));
    }
}

static void a_save_has_the_cheats_of_its_own_game(void **state)
{
    (void)state;
    saves_store(rig.app, "honest.save", "Honest");
    cheat_use(rig.app, CHEAT_NO_WALLS);
    walk_into_wall();
    saves_store(rig.app, "ghost.save", "Ghost");
    saves_load(rig.app, "honest.save");
    assert_false(is_marked() || cheat_is_on(rig.app, CHEAT_NO_WALLS));
    saves_load(rig.app, "ghost.save");
    assert_true(is_marked() && cheat_is_on(rig.app, CHEAT_NO_WALLS) && is_in_wall());
    flow_new_game(rig.app);
    for (int tic = 0; !is_playing(rig.app) && tic < 1000; tic++)
        rig_tap(&rig, KEY_ENTER);
    assert_false(is_marked());
}

static void going_to_a_map_keeps_what_the_player_has_and_marks_the_score(void **state)
{
    (void)state;
    rc_world_give(rig_world(&rig), "score", 70);
    int stored = rig.files.count;
    flow_open_screen(rig.app, "main");
    cheat_go_to_map(rig.app, &game->maps.items[1]);
    assert_string_equal(rig_screen(&rig), "play");
    assert_int_equal(has("score"), 70);
    assert_int_equal(rig.files.count, stored);
    rc_world_give(rig_world(&rig), "lives", -9);
    rc_world_end(rig_world(&rig), RC_DIED);
    for (int tic = 0; top_page(rig.app)->kind != &scores_page && tic < 2000; tic++)
        rig_tap(&rig, KEY_SPACE);
    assert_true(rig.app->new_score >= 0 && rig.app->scores.entries[rig.app->new_score].cheated);
}

#define ON(setup, test) cmocka_unit_test_setup_teardown(test, setup, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON(on_classic, the_chord_works_in_every_order),
        ON(on_classic, the_chord_does_nothing_in_a_menu),
        cmocka_unit_test(a_game_that_allows_no_cheats_has_none),
        ON(on_classic, a_replay_repeats_every_cheat_with_no_correction),
        ON(on_brimstone, a_replay_repeats_every_cheat_with_no_correction),
        ON(on_classic, rewinding_keeps_the_cheats_as_they_are_now),
        ON(on_brimstone, rewinding_keeps_the_cheats_as_they_are_now),
        ON(on_brimstone, a_save_has_the_cheats_of_its_own_game),
        ON(on_classic, going_to_a_map_keeps_what_the_player_has_and_marks_the_score),
        ON(on_brimstone, going_to_a_map_keeps_what_the_player_has_and_marks_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
