// soak STEPS [GAME...] plays each game through the whole app for that many steps, by random keys
// and by autopilot, with saves, loads, rewinds and changes of level. With no GAME it takes every
// bundled one, and the shareware if RAYCASTLE_TEST_DATA has it. The same call plays the same way.
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "app/shell/flow.h"
#include "author/files.h"
#include "author/open.h"
#include "base/random.h"
#include "rules/free/autopilot.h"
#include "support/rig.h"
#include "world/snapshot.h"

enum {
    ROUNDS = 10,            // each ends at the title, where memory is measured
    STINT = 1500,           // tics of one kind of input
    LONGEST_PAUSE = 500000, // tics of random keys that bring no step
    KEPT_FILES = 12,
    SLACK = 4 << 20, // for voices and pictures that are first needed late
};

typedef struct {
    Rig rig;
    const Game *game;
    uint32_t random;
    long steps, tics, last_step, saves, loads, rewinds, levels, deaths;
} Soak;

static _Noreturn void give_up(Soak *soak, const char *why)
{
    const World *world = rig_world(&soak->rig);
    printf("%s, step %ld: %s\n", soak->game->title, soak->steps, why);
    if (world)
        printf("  on %s at %.3f,%.3f\n", world->map->id.name, rc_world_player(world).x,
               rc_world_player(world).y);
    exit(1);
}

static bool one_in(Soak *soak, int count)
{
    return !random_between(&soak->random, 0, count - 1);
}

static bool is_live(Soak *soak)
{
    return top_page(soak->rig.app)->kind == &play_page &&
           rig_world(&soak->rig)->outcome == RC_PLAYING;
}

// Most of play is neither drawn nor heard, which would take a hundred times as long.
static void show_now_and_then(Soak *soak)
{
    enum { WIDTH = 160, HEIGHT = 100, TIC_FRAMES = RIG_RATE / TICS_PER_SECOND };
    static Color pixels[WIDTH * HEIGHT];
    int16_t stereo[2 * TIC_FRAMES];
    if (++soak->tics % 499 == 0)
        app_draw(soak->rig.app, (RcFrame){pixels, WIDTH, HEIGHT, WIDTH}, 1);
    if (soak->tics % (is_live(soak) ? 64 : 4) == 0)
        app_mix(soak->rig.app, stereo, TIC_FRAMES);
}

static void wait_a_tic(Soak *soak)
{
    bool was_live = is_live(soak);
    const World *world = rig_world(&soak->rig);
    int time = world ? world->time : 0;
    rig_wait(&soak->rig, 1);
    if (was_live && world && world == rig_world(&soak->rig) && world->time > time) {
        soak->steps++;
        soak->deaths += world->outcome == RC_DIED;
        soak->last_step = soak->tics;
    }
    if (soak->tics > soak->last_step + LONGEST_PAUSE)
        give_up(soak, "no key leads back to play");
    show_now_and_then(soak);
}

static void press_something(Soak *soak)
{
    static const Key playing[] = {KEY_LETTER('w'), KEY_LETTER('w'), KEY_LETTER('a'),
                                  KEY_LETTER('s'), KEY_LETTER('d'), KEY_LETTER('e'),
                                  KEY_LETTER('e'), KEY_SHIFT,       KEY_MOUSE_LEFT,
                                  KEY_MOUSE_RIGHT, KEY_WHEEL_UP};
    static const Key steering[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_ENTER, KEY_ESCAPE};
    Rig *rig = &soak->rig;
    if (one_in(soak, 200)) {
        rig_tap(rig, random_between(&soak->random, 1, KEYS - 1));
    } else if (!is_live(soak)) {
        rig_tap(rig, steering[random_between(&soak->random, 0, COUNT_OF(steering) - 1)]);
    } else {
        Key key = playing[random_between(&soak->random, 0, COUNT_OF(playing) - 1)];
        rig_key(rig, key, key == KEY_LETTER('s') ? one_in(soak, 6) : !one_in(soak, 3));
        app_input(rig->app, (Input){INPUT_MOUSE, .x = random_between(&soak->random, -200, 200),
                                    .y = random_between(&soak->random, -20, 20)});
    }
}

static void press_keys(Soak *soak)
{
    for (int tic = 0; tic < STINT; tic++) {
        if (one_in(soak, 6))
            press_something(soak);
        wait_a_tic(soak);
    }
}

static void fly(Soak *soak)
{
    App *app = soak->rig.app;
    Autopilot *pilot = autopilot_new(app->session.world);
    for (int tic = 0; pilot && tic < STINT && is_live(soak); tic++, soak->steps++) {
        session_step(&app->session, autopilot_command(pilot, app->session.world));
        app_tell_events(app, app->session.world);
        show_now_and_then(soak);
        soak->deaths += app->session.world->outcome == RC_DIED;
        soak->last_step = soak->tics;
    }
    autopilot_free(pilot);
}

// Walks every way in turn, and fights whoever may be in the way.
static bool can_get_away(World *world)
{
    RcActor start = rc_world_player(world);
    for (int tic = 0; tic < 60 * TICS_PER_SECOND && world->outcome == RC_PLAYING; tic++) {
        RcCommand command = {tic % 16 ? 0 : 35000, .advance = RC_RUN,
                             .buttons = tic % 8 == 4 ? RC_FIRE | RC_USE : 0};
        world_step(world, (RcCommand[MAX_PLAYERS]){command}, 1);
        RcActor now = rc_world_player(world);
        if (hypot(now.x - start.x, now.y - start.y) > 0.25)
            return true;
    }
    return world->outcome != RC_PLAYING;
}

static void examine(Soak *soak)
{
    Writer snapshot = {0};
    RcProblems problems = {0};
    snapshot_write(rig_world(&soak->rig), &snapshot);
    World *copy = snapshot_read(soak->game, writer_bytes(&snapshot), "its own save", &problems);
    if (!copy)
        give_up(soak, test_problem_text(&problems.arena, &problems));
    if (snapshot_hash(copy) != hash_bytes(HASH_START, writer_bytes(&snapshot)))
        give_up(soak, "a save loads as something else");
    if (!can_get_away(copy))
        give_up(soak, "the player is stuck");
    world_free(copy);
    writer_free(&snapshot);
}

static void change_level(Soak *soak)
{
    int map = random_between(&soak->random, 0, soak->game->maps.count - 1);
    while (!rc_game_map_name(soak->game, map))
        map = (map + 1) % soak->game->maps.count;
    soak->levels++;
    if (is_live(soak) && one_in(soak, 2))
        rig_world(&soak->rig)->outcome = RC_COMPLETED;
    else
        flow_play_level(soak->rig.app, test_start(soak->game, map));
}

static void interrupt(Soak *soak)
{
    Rig *rig = &soak->rig;
    switch (random_between(&soak->random, 0, 11)) {
    case 0:
    case 1: soak->saves += saves_store(rig->app, QUICK_SAVE, "Soak"); break;
    case 2:
        soak->loads += rig_file(rig, QUICK_SAVE) != NULL;
        saves_load(rig->app, QUICK_SAVE);
        break;
    case 3:
    case 4:
        rig_hold(rig, KEY_LETTER('r'), random_between(&soak->random, 1, 20));
        soak->rewinds += rig->app->session.rewound;
        break;
    case 5: change_level(soak); break;
    default: break;
    }
}

// The rig never frees a file that is replaced, and random keys rebind themselves.
static void tidy(Rig *rig)
{
    Rig old = *rig;
    rig->arena = (Arena){0};
    rig->files = (Rig){0}.files;
    for (int i = max_int(old.files.count - KEPT_FILES, 0); i < old.files.count; i++) {
        StoredFile file = old.files.items[i];
        rig->app->options.host.write(rig, file.name, file.contents, NULL);
    }
    arena_clear(&old.arena);
    if (!is_playing(rig->app) || rig->app->depth > 1)
        return;
    rig->settings = settings_default();
}

static size_t heap_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void play_until(Soak *soak, long steps)
{
    bool has_autopilot = names_match(soak->game->rules->name, "free");
    change_level(soak);
    while (soak->steps < steps) {
        if (has_autopilot && is_live(soak) && one_in(soak, 2))
            fly(soak);
        else
            press_keys(soak);
        tidy(&soak->rig);
        if (is_live(soak)) {
            examine(soak);
            interrupt(soak);
        }
    }
}

static void soak_game(const char *name, long steps)
{
    clock_t start = clock();
    RcGame *game = test_open_game(name);
    Soak soak = {.game = game};
    size_t most[2] = {0}; // in each half
    rig_start(&soak.rig, (AppOptions){game});
    for (int round = 0; round < ROUNDS; round++) {
        play_until(&soak, steps * (round + 1) / ROUNDS);
        flow_title(soak.rig.app);
        size_t *half = &most[2 * round / ROUNDS];
        *half = heap_in_use() > *half ? heap_in_use() : *half;
    }
    printf("%s: %ld steps, %ld saves, %ld loads, %ld rewinds, %ld level changes, %ld deaths; "
           "heap %.1f MB, then %.1f; %.0f s\n",
           game->title, soak.steps, soak.saves, soak.loads, soak.rewinds, soak.levels, soak.deaths,
           most[0] / 1e6, most[1] / 1e6, (double)(clock() - start) / CLOCKS_PER_SEC);
    fflush(stdout);
    if (most[1] > most[0] + SLACK)
        give_up(&soak, "memory is growing");
    rig_end(&soak.rig);
    rc_game_close(game);
}

static void soak_all(long steps)
{
    Arena arena = {0};
    FileNames names = folder_list(&arena, BUNDLED_FOLDER);
    FOR_EACH (const char *, name, names) {
        if (strcmp(*name, "standard") != 0 && strcmp(*name, "wolf3d") != 0 &&
            is_game_folder(path_join(&arena, BUNDLED_FOLDER, *name)))
            soak_game(path_join(&arena, BUNDLED_FOLDER, *name), steps);
    }
    if (getenv("RAYCASTLE_TEST_DATA"))
        soak_game(test_data_path(&arena, "wolf3d/shareware"), steps);
    else
        puts("The shareware was skipped: RAYCASTLE_TEST_DATA is not set.");
    arena_clear(&arena);
}

int main(int count, char **arguments)
{
    long steps = count > 1 ? strtol(arguments[1], NULL, 10) : 0;
    if (steps <= 0) {
        fputs("usage: soak STEPS [GAME...]\n", stderr);
        return 2;
    }
    for (int i = 2; i < count; i++)
        soak_game(arguments[i], steps);
    if (count == 2)
        soak_all(steps);
    return 0;
}
