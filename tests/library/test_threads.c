// Several engines at once give what each gives alone. `make races` runs this under
// ThreadSanitizer. Only the main thread may assert.
#include <pthread.h>
#include <stdlib.h>

#include "support/plans.h"

enum { ENGINES = 4, STEPS = 210, WIDTH = 96, HEIGHT = 60, RATE = 11200, FRAMES = RATE / 70 };

typedef struct {
    const RcGame *shared; // or NULL, to open one by name
    const char *name;
    uint32_t seed;
    uint64_t hash; // of all that it saw and heard; 0 if anything failed
} Engine;

typedef struct {
    void (*job)(void *argument, int worker);
    void *argument;
} Share;

static void *do_share(void *share)
{
    ((Share *)share)->job(((Share *)share)->argument, 1);
    return NULL;
}

static void run_on_two(void *pool, void (*job)(void *argument, int worker), void *argument)
{
    (void)pool;
    pthread_t helper;
    Share share = {job, argument};
    bool started = pthread_create(&helper, NULL, do_share, &share) == 0;
    job(argument, 0);
    if (started)
        pthread_join(helper, NULL);
}

static RcWorld *through_snapshot(const RcGame *game, RcWorld *world, RcProblems *problems)
{
    size_t size = 0;
    void *snapshot = rc_world_snapshot(world, &size);
    rc_world_free(world);
    world = rc_world_restore(game, snapshot, size, problems);
    free(snapshot);
    return world;
}

static uint64_t play(const RcGame *game, uint32_t seed, RcProblems *problems)
{
    struct {
        uint32_t pixels[WIDTH * HEIGHT];
        float depths[WIDTH * HEIGHT];
        int16_t sound[STEPS][2 * FRAMES];
    } out = {0};
    RcWorld *world = rc_world_new(game, 0, 2, seed, problems);
    RcWorkers workers = {2, run_on_two};
    RcView *view = rc_view_new(NULL, &workers);
    RcMixer *mixer = rc_mixer_new(RATE);
    RcLook look = {.hud = true};
    for (int step = 0; world && step < STEPS; step++) {
        RcCommand command = {(int32_t)seed * 500, 0, RC_RUN, 0, step % 20 ? RC_FIRE : RC_USE};
        rc_world_step(world, &command, 1);
        rc_mixer_hear(mixer, world);
        rc_mixer_mix(mixer, out.sound[step], FRAMES);
        if (step % 50)
            continue;
        rc_view_draw(view, world, look, (RcFrame){out.pixels, WIDTH, HEIGHT, WIDTH});
        rc_view_draw_depth(view, world, look, (RcDepthFrame){out.depths, WIDTH, HEIGHT, WIDTH});
        world = through_snapshot(game, world, problems);
    }
    uint64_t hash =
        world ? hash_bytes(rc_world_hash(world), (Bytes){(uint8_t *)&out, sizeof out}) : 0;
    rc_mixer_free(mixer);
    rc_view_free(view);
    rc_world_free(world);
    return hash;
}

static void *run(void *argument)
{
    Engine *engine = argument;
    RcProblems *problems = rc_problems_new();
    RcGame *own = engine->shared
                      ? NULL
                      : rc_game_open(engine->name, (RcOpenOptions){BUNDLED_FOLDER}, problems);
    const RcGame *game = own ? own : engine->shared;
    engine->hash = game ? play(game, engine->seed, problems) : 0;
    rc_game_close(own);
    rc_problems_free(problems);
    return NULL;
}

// Together first, so that nothing has been set up for them by an earlier run.
static void assert_independent(const RcGame *shared, const char *name)
{
    Engine engines[ENGINES];
    pthread_t threads[ENGINES];
    for (int i = 0; i < ENGINES; i++) {
        engines[i] = (Engine){shared, name, i + 1};
        assert_int_equal(pthread_create(&threads[i], NULL, run, &engines[i]), 0);
    }
    for (int i = 0; i < ENGINES; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    for (int i = 0; i < ENGINES; i++) {
        Engine alone = {shared, name, i + 1};
        run(&alone);
        assert_int_not_equal(alone.hash, 0);
        assert_int_equal(engines[i].hash, alone.hash);
        assert_int_not_equal(engines[i].hash, engines[(i + 1) % ENGINES].hash);
    }
}

static void each_opens_its_own_game(void **state)
{
    (void)state;
    assert_independent(NULL, "starter");
}

static void all_share_one_game(void **state)
{
    (void)state;
    RcGame *games[] = {test_open_game("brimstone"),
                       test_make_original(LAYOUT_ID, "#######\n#>.|.g#\n#..#..#\n#######")};
    for (int i = 0; i < COUNT_OF(games); i++) {
        assert_independent(games[i], NULL);
        rc_game_close(games[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_opens_its_own_game),
                                       cmocka_unit_test(all_share_one_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
