// Saving, loading, seeking and rewinding, after ten minutes of play in each game.
#include "app/replay.h"
#include "app/shell/state.h"
#include "measure.h"
#include "platform/home.h"
#include "support/fidget.h"

enum { STEPS = 10 * 60 * TICS_PER_SECOND, ROUNDS = 21, SEEKS = 200 };

static void report_on(const Game *game, const char *what, double value, const char *unit,
                      const char *target)
{
    char label[200];
    snprintf(label, sizeof label, "%s: %s", game->title, what);
    report(label, value, unit, target);
}

// By the clock on the wall, since the disk's time counts.
static void time_saves(App *app)
{
    double saving[ROUNDS], loading[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        double start = clock_ms(WALL_TIME);
        assert_true(saves_store(app, QUICK_SAVE, "Timed"));
        saving[i] = clock_ms(WALL_TIME) - start;
        saves_load(app, QUICK_SAVE);
        loading[i] = clock_ms(WALL_TIME) - start - saving[i];
    }
    report_on(app->game, "saving, with picture and sync", median(saving, ROUNDS), "ms", "20");
    report_on(app->game, "loading", median(loading, ROUNDS), "ms", "20");
}

static void time_seeks(const Game *game, const Recording *film)
{
    Writer file = {0};
    RcProblems problems = {0};
    recording_write(film, game, &file);
    RcReplay *replay =
        rc_replay_open(game, file.data, file.size, "film", RC_DEMO_DEFAULTS, &problems);
    double slowest = 0;
    for (uint32_t i = 0, dice = 0; i < SEEKS; i++) {
        double start = now_ms();
        assert_true(rc_replay_seek(replay, random_between(&dice, 0, STEPS), &problems));
        slowest = now_ms() - start > slowest ? now_ms() - start : slowest;
    }
    report_on(game, "slowest of 200 seeks in ten minutes", slowest, "ms", "100");
    rc_replay_close(replay);
    writer_free(&file);
}

// On its largest map.
static void measure(RcGame *game, Home *home)
{
    const MapDef *largest = game->maps.items;
    FOR_EACH (const MapDef, map, game->maps) {
        if (map->width * map->height + map->spawns.count >
            largest->width * largest->height + largest->spawns.count)
            largest = map;
    }
    Recording film = {0};
    RcView *view = rc_view_new(NULL, NULL);
    App *app = app_new((AppOptions){game, home_host(home), &home->settings, view, .film = &film,
                                    .world = test_start(game, largest->id.index)});
    size_t most = 0;
    for (int step = 0; step < STEPS; step++) {
        if (app->session.world->outcome != RC_PLAYING)
            session_begin(&app->session, test_start(game, largest->id.index), true);
        session_step(&app->session, fidget(1, step));
        size_t size = history_size(&app->session.history, app->session.world);
        most = size > most ? size : most;
    }
    time_saves(app);
    time_seeks(game, &film);
    report_on(game, "most memory for rewinding", (double)most / (1 << 20), "MB", "32");
    app_free(app);
    rc_view_free(view);
    recording_free(&film);
    rc_game_close(game);
}

int main(void)
{
    TestFolder folder;
    test_folder_make(&folder);
    Home home = {.data = folder.path, .settings = settings_default()};
    if (getenv("RAYCASTLE_TEST_DATA"))
        measure(test_open_original("shareware", NULL), &home);
    measure(test_open_game("starter"), &home);
    test_folder_remove(&folder);
    return 0;
}
