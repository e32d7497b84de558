// Saving, rewinding and seeking all come back to exactly the state that was left, on both rule
// sets, and with heights.
#include <string.h>

#include "app/replay.h"
#include "support/fidget.h"
#include "support/plans.h"
#include "support/rig.h"

enum { SEEDS = 5, STEPS = 1500 };

typedef RcGame *Opener(void);

static RcGame *open_free(void)
{
    return test_open_game("starter");
}

static RcGame *open_heights(void)
{
    return test_open_game(TOWN);
}

static RcGame *open_classic(void)
{
    return test_make_original(LAYOUT_ID, "###############\n"
                                         "#..P..#.......#\n"
                                         "#.#P###..g....#\n"
                                         "#c.>..|.....k.#\n"
                                         "#P#P#.#...g...#\n"
                                         "#.#.#.L..d....#\n"
                                         "#.#.#.#.......#\n"
                                         "###############");
}

static void advance(Session *session, uint32_t seed, int from, int to, uint64_t *hashes)
{
    for (int step = from; step < to; step++) {
        session_step(session, fidget(seed, step));
        if (hashes)
            hashes[step + 1] = rc_world_hash(session->world);
    }
}

// The hash after each number of steps, with no stopping.
static void play_through(const RcGame *game, uint32_t seed, Recording *film,
                         uint64_t hashes[STEPS + 1])
{
    Session session = {.film = film};
    session_begin(&session, test_start(game, 0), false);
    hashes[0] = rc_world_hash(session.world);
    advance(&session, seed, 0, STEPS, hashes);
    session_end(&session);
}

static void a_save_goes_on_in_a_fresh_engine_as_if_nothing_had_stopped(void **state)
{
    Opener *open = *(Opener **)*state;
    for (uint32_t seed = 1, dice = 0; seed <= SEEDS; seed++) {
        RcGame *first = open(), *second = open();
        uint64_t hashes[STEPS + 1];
        play_through(first, seed, NULL, hashes);
        int stop = random_between(&dice, 0, STEPS);
        Rig rig = {0};
        rig_play(&rig, first, 0);
        advance(&rig.app->session, seed, 0, stop, NULL);
        assert_true(saves_store(rig.app, QUICK_SAVE, "Halfway"));
        rig_start(&rig, (AppOptions){second});
        rc_game_close(first);
        rig_key(&rig, KEY_F(9), 1);
        assert_true(rc_world_hash(rig_world(&rig)) == hashes[stop]);
        advance(&rig.app->session, seed, stop, STEPS, NULL);
        assert_true(rc_world_hash(rig_world(&rig)) == hashes[STEPS]);
        rig_end(&rig);
        rc_game_close(second);
    }
}

static void play_goes_on_from_a_rewind_as_it_did_the_first_time(void **state)
{
    RcGame *game = (*(Opener **)*state)();
    for (uint32_t seed = 1, dice = 0; seed <= SEEDS; seed++) {
        uint64_t hashes[STEPS + 1];
        play_through(game, seed, NULL, hashes);
        Session session = {0};
        session_begin(&session, test_start(game, 0), false);
        for (int at = 0; at < STEPS;) {
            int turn_at = min_int(at + random_between(&dice, 1, 400), STEPS);
            advance(&session, seed, at, turn_at, NULL);
            assert_true(rc_world_hash(session.world) == hashes[turn_at]);
            int back = turn_at < STEPS ? random_between(&dice, 0, 150) : 0;
            assert_true(session_rewind(&session, back));
            at = max_int(turn_at - back, 0);
            assert_true(rc_world_hash(session.world) == hashes[at]);
        }
        session_end(&session);
    }
    rc_game_close(game);
}

static RcReplay *reopen(const Recording *film, const RcGame *game)
{
    Writer file = {0};
    recording_write(film, game, &file);
    RcReplay *replay =
        rc_replay_open(game, file.data, file.size, "film", RC_DEMO_DEFAULTS, &(RcProblems){0});
    assert_non_null(replay);
    writer_free(&file);
    return replay;
}

static void a_seek_finds_the_state_after_that_step(void **state)
{
    RcGame *game = (*(Opener **)*state)();
    for (uint32_t seed = 1, dice = 0; seed <= SEEDS; seed++) {
        uint64_t hashes[STEPS + 1];
        Recording film = {0};
        play_through(game, seed, &film, hashes);
        RcReplay *replay = reopen(&film, game);
        for (int i = 0; i < 20; i++) {
            int step = i < 5 ? i * 350 : random_between(&dice, 0, STEPS);
            assert_true(rc_replay_seek(replay, step, &(RcProblems){0}));
            assert_true(rc_world_hash(rc_replay_world(replay)) == hashes[step]);
        }
        assert_int_equal(replay->corrections, 0);
        rc_replay_close(replay);
        recording_free(&film);
    }
    rc_game_close(game);
}

static uint64_t hash_at_end(const Recording *film, const RcGame *game, Rig *viewer)
{
    RcReplay *replay = reopen(film, game);
    rig_start(viewer, (AppOptions){game, .replay = replay, .fov = (float)viewer->settings.fov,
                                   .rays = viewer->settings.rays});
    for (int tic = 0; tic < film->step_count + 10; tic += 10) {
        rig_wait(viewer, 10);
        rig_draw(viewer, 96, 54);
    }
    assert_int_equal(rc_replay_position(replay), film->step_count);
    assert_int_equal(replay->corrections, 0);
    uint64_t hash = rc_world_hash(rc_replay_world(replay));
    app_free(viewer->app);
    viewer->app = NULL;
    rc_replay_close(replay);
    return hash;
}

// The run has a load and a rewind in it.
static void no_option_changes_a_replays_hash(void **state)
{
    RcGame *game = (*(Opener **)*state)();
    Recording film = {0};
    Rig rig = {0};
    rig_start(&rig, (AppOptions){game, .world = test_start(game, 0), .film = &film});
    rig_hold(&rig, KEY_UP, 30);
    rig_tap(&rig, KEY_F(5));
    rig_hold(&rig, KEY_LEFT, 40);
    rig_tap(&rig, KEY_F(9));
    rig_hold(&rig, KEY_CONTROL, 60);
    rig_hold(&rig, KEY_LETTER('r'), 10);
    rig_hold(&rig, KEY_LETTER('d'), 40);
    uint64_t played = rc_world_hash(rig_world(&rig));
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        setting_step(&rig.settings, setting, 1, true);
        assert_true(hash_at_end(&film, game, &rig) == played);
    }
    rig_end(&rig);
    recording_free(&film);
    rc_game_close(game);
}

#define ON(test, kind, opener)                                                                     \
    {                                                                                              \
#test " (" kind ")", test, .initial_state = &openers[opener]                               \
    }
#define ON_EACH(test) ON(test, "free", 0), ON(test, "classic", 1), ON(test, "heights", 2)

int main(void)
{
    static Opener *openers[] = {open_free, open_classic, open_heights};
    const struct CMUnitTest tests[] = {
        ON_EACH(a_save_goes_on_in_a_fresh_engine_as_if_nothing_had_stopped),
        ON_EACH(play_goes_on_from_a_rewind_as_it_did_the_first_time),
        ON_EACH(a_seek_finds_the_state_after_that_step),
        ON_EACH(no_option_changes_a_replays_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
