// Steps, and taking and restoring a snapshot, against release 1's library,
// which RAYCASTLE_RELEASE_1 names. Both play that release's own games.
#include <dlfcn.h>
#include <string.h>

#include "measure.h"
#include "support/fidget.h"

enum { STEPS = 700, ROUNDS = 51, BATCH = 20 };
enum { LEGS = 600, STEPS_A_LEG = 4 };

typedef struct {
    RcGame *(*open)(const char *name, RcOpenOptions options, RcProblems *problems);
    RcProblems *(*new_problems)(void);
    RcWorld *(*start)(const RcGame *game, int map, int skill, uint32_t seed, RcProblems *problems);
    void (*step)(RcWorld *world, const RcCommand *command, int tics);
    void *(*snapshot)(RcWorld *world, size_t *size);
    RcWorld *(*restore)(const RcGame *game, const void *bytes, size_t size, RcProblems *problems);
    void (*free_world)(RcWorld *world);
} Engine;

typedef struct {
    const Engine *engine;
    RcProblems *problems;
    RcGame *game;
    RcWorld *world;
    double stepping, saving[ROUNDS], loading[ROUNDS];
} Trial;

static void find(void *library, const char *name, void *function)
{
    void *address = dlsym(library, name);
    assert_non_null(address);
    memcpy(function, &address, sizeof address);
}

static Engine load_engine(const char *path)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    assert_non_null(library);
    Engine engine;
    find(library, "rc_game_open", &engine.open);
    find(library, "rc_problems_new", &engine.new_problems);
    find(library, "rc_world_new", &engine.start);
    find(library, "rc_world_step", &engine.step);
    find(library, "rc_world_snapshot", &engine.snapshot);
    find(library, "rc_world_restore", &engine.restore);
    find(library, "rc_world_free", &engine.free_world);
    return engine;
}

static Trial begin_trial(const Engine *engine, const char *pack)
{
    Trial trial = {engine, engine->new_problems()};
    trial.game = engine->open(pack, (RcOpenOptions){0}, trial.problems);
    assert_non_null(trial.game);
    trial.world = engine->start(trial.game, 0, RC_DEFAULT_SKILL, 1, trial.problems);
    for (int step = 0; step < STEPS; step++) {
        RcCommand command = fidget(1, step);
        engine->step(trial.world, &command, 1);
    }
    return trial;
}

static void time_round(Trial *trial, int round)
{
    const Engine *engine = trial->engine;
    for (int i = 0; i < BATCH; i++) {
        size_t size = 0;
        double start = now_ms();
        void *bytes = engine->snapshot(trial->world, &size);
        double saved = now_ms();
        RcWorld *copy = engine->restore(trial->game, bytes, size, trial->problems);
        trial->saving[round] += saved - start;
        trial->loading[round] += now_ms() - saved;
        assert_non_null(copy);
        engine->free_world(copy);
        free(bytes);
    }
}

static void time_leg(Trial *trial, int leg)
{
    double start = now_ms();
    for (int step = 0; step < STEPS_A_LEG; step++) {
        RcCommand command = fidget(1, STEPS + leg * STEPS_A_LEG + step);
        trial->engine->step(trial->world, &command, 1);
    }
    trial->stepping += now_ms() - start;
}

static void compare(const Engine *now, const Engine *then, const char *title, const char *pack)
{
    Trial new = begin_trial(now, pack), old = begin_trial(then, pack);
    for (int round = 0; round < ROUNDS; round++) {
        time_round(&new, round);
        time_round(&old, round);
    }
    for (int leg = 0; leg < LEGS; leg++) {
        time_leg(leg % 2 ? &new : &old, leg);
        time_leg(leg % 2 ? &old : &new, leg);
    }
    char label[100];
    snprintf(label, sizeof label, "%s: a step, against release 1", title);
    report(label, new.stepping / old.stepping, "times", "");
    report("Taking a snapshot", median(new.saving, ROUNDS) / median(old.saving, ROUNDS), "times",
           "2");
    report("Restoring it", median(new.loading, ROUNDS) / median(old.loading, ROUNDS), "times", "2");
}

#define KEPT SOURCE_FOLDER "/tests/compatibility/1/bundled/"

int main(void)
{
    const char *path = getenv("RAYCASTLE_RELEASE_1");
    if (!path) {
        fputs("skipped: RAYCASTLE_RELEASE_1 is not set\n", stderr);
        return 77;
    }
    Engine now = {rc_game_open,      rc_problems_new,  rc_world_new, rc_world_step,
                  rc_world_snapshot, rc_world_restore, rc_world_free};
    Engine then = load_engine(path);
    compare(&now, &then, "Starter", KEPT "starter.pack");
    compare(&now, &then, "Brimstone", KEPT "brimstone.pack");
    compare(&now, &then, "Moonfish", KEPT "moonfish.pack");
    return 0;
}
