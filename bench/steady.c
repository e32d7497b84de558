// The worst step and frame in a whole run of each bundled game, at 1920x1080 on one thread:
// steady [GAME [SPACING]].
//
// Each game is opened and played three times, with a film being recorded, and every step and frame
// counts with its least time. All steps are timed. To save time only every so many has its frame
// drawn, which then has the changes of all of them to light, and counts with the slowest of them.
// A spacing of 1 draws them all.
#include "app/loading.h"
#include "app/shell/flow.h"
#include "games/fisherman.h"
#include "games/walk_through.h"
#include "measure.h"
#include "rules/campaign.h"
#include "rules/free/autopilot.h"

enum { WIDTH = 1920, HEIGHT = 1080, RUNS = 3, LONGEST_FLIGHT = 300 * TICS_PER_SECOND };

typedef struct {
    double step, frame; // negative if it was not timed
    int map, time;
} Moment;

// What is played, worked out beforehand so that the players' searches warm no cache.
typedef struct {
    int map; // that starts afresh before the command; or one of the following
    RcCommand command;
} Move;

enum { GOES_ON = -1, FOLLOWS = -2 }; // the same world, or the one that comes after it

static Arena arena;
static LIST(Moment) moments;
static LIST(Move) moves;
static int next_moment, spacing;
static const World *shown;

// ---- Timing -------------------------------------------------------------------------------------

static double draw(void)
{
    static _Alignas(64) uint32_t pixels[WIDTH * HEIGHT];
    app_fit(rig.app, (WindowShape){WIDTH, HEIGHT});
    double start = clock_ms(THREAD_TIME);
    app_draw(rig.app, (RcFrame){pixels, WIDTH, HEIGHT, WIDTH}, 1);
    return clock_ms(THREAD_TIME) - start;
}

// The step that brings a level, and its first frame, are part of loading it. So is its own first
// step, in which its scripts start.
static void finish_moment(double step)
{
    const World *world = rig.app->session.world;
    if (!is_playing(rig.app) || world != shown || world->time <= 1) {
        shown = is_playing(rig.app) && top_page(rig.app)->kind->shows_world ? world : NULL;
        if (shown)
            draw();
        return;
    }
    Moment now = {step, next_moment % spacing == spacing - 1 ? draw() : -1, world->map->id.index,
                  world->time};
    if (next_moment == moments.count && LIST_ADD(&arena, moments))
        moments.items[next_moment] = now;
    assert_false(arena.failed);
    Moment *moment = &moments.items[next_moment++];
    assert_int_equal(moment->time, now.time);
    moment->step = fmin(moment->step, now.step);
    moment->frame = fmin(moment->frame, now.frame);
}

typedef struct {
    double mean, worst, slowest_step, slowest_frame;
    Moment at; // the worst
} Summary;

// Of one map, or with -1 of all.
static Summary summary_of(int map)
{
    Summary sum = {0};
    double steps = 0, frames = 0, step = 0;
    int taken = 0, drawn = 0;
    FOR_EACH (const Moment, moment, moments) {
        if (map >= 0 && moment->map != map)
            continue;
        steps += moment->step, taken++;
        step = fmax(step, moment->step);
        sum.slowest_step = fmax(sum.slowest_step, step);
        if (moment->frame < 0)
            continue;
        frames += moment->frame, drawn++;
        sum.slowest_frame = fmax(sum.slowest_frame, moment->frame);
        if (step + moment->frame > sum.worst)
            sum.worst = step + moment->frame, sum.at = *moment;
        step = 0;
    }
    sum.mean = steps / taken + frames / drawn;
    return sum;
}

static void report_moments(const Game *game)
{
    Summary all = summary_of(-1);
    const char *map = game->maps.items[all.at.map].id.name;
    printf("| %s: the worst step and frame, against the mean | %.2f times (%.2f ms; the mean %.2f) "
           "| under 3 |\n",
           game->title, all.worst / all.mean, all.worst, all.mean);
    printf("| The same against the mean of its own map, \"%s\", where it is at %d s | %.2f times | "
           " |\n",
           map, all.at.time / TICS_PER_SECOND, all.worst / summary_of(all.at.map).mean);
    printf("| The worst of its %d frames; of its %d steps | %.2f ms; %.2f ms |  |\n",
           moments.count / spacing, moments.count, all.slowest_frame, all.slowest_step);
}

// ---- Playing ------------------------------------------------------------------------------------

static void rehearse(World *world, int map, RcCommand command)
{
    if (LIST_ADD(&arena, moves))
        moves.items[moves.count - 1] = (Move){map, command};
    test_hold(world, command, 1);
}

static void rehearse_brimstone(const Game *game)
{
    FOR_EACH (const MapDef, map, game->maps) {
        World *world = test_start(game, map->id.index);
        Autopilot *pilot = autopilot_new(world);
        for (int tic = 0; world->outcome == RC_PLAYING && tic < LONGEST_FLIGHT; tic++)
            rehearse(world, tic ? GOES_ON : map->id.index, autopilot_command(pilot, world));
        autopilot_free(pilot);
        world_free(world);
    }
}

// Until he has beaten off the last raid, or has died three times.
static void rehearse_moonfish(const Game *game)
{
    enum { LIVES = 3, HOUR = 3600 * TICS_PER_SECOND };
    int map = game_first_map(game);
    Fisherman man = {test_start(game, map), .fights = true};
    for (int lives = LIVES; lives && !has(&man, "past-5") && man.world->time < HOUR;) {
        rehearse(man.world, map, fisherman_command(&man));
        map = man.world->outcome == RC_PLAYING ? GOES_ON : FOLLOWS;
        if (map == FOLLOWS && --lives) {
            World *next = campaign_continue(man.world, &(RcProblems){0});
            world_free(man.world);
            man = (Fisherman){next, .fights = true};
        }
    }
    world_free(man.world);
}

static void play_moves(void)
{
    App *app = rig.app;
    FOR_EACH (const Move, move, moves) {
        if (move->map != GOES_ON) {
            flow_play(app, move->map == FOLLOWS
                               ? campaign_continue(app->session.world, &(RcProblems){0})
                               : test_start(app->game, move->map));
            shown = NULL;
        }
        double start = clock_ms(THREAD_TIME);
        session_step(&app->session, move->command);
        app_tell_events(app, app->session.world);
        notices_tick(&app->notices, false);
        top_page(app)->time++;
        app->phase = 0.5F;
        finish_moment(clock_ms(THREAD_TIME) - start);
    }
}

static void pass_timed_tic(Rig *timed)
{
    double start = clock_ms(THREAD_TIME);
    rig_pass_tic(timed);
    finish_moment(clock_ms(THREAD_TIME) - start);
}

static void play_lighthouse(void)
{
    rig.pass_tic = pass_timed_tic;
    come_ashore();
    come_back_with_the_page_and_ring_the_bell();
}

static const struct {
    const char *name;
    int spacing;
    void (*rehearse)(const Game *game);
    void (*play)(void);
} GAMES[] = {{"brimstone", 67, rehearse_brimstone, play_moves},
             {"moonfish", 67, rehearse_moonfish, play_moves},
             {"lighthouse", 23, NULL, play_lighthouse}};

static void measure(int which)
{
    moments.count = moves.count = 0;
    for (int run = GAMES[which].rehearse ? -1 : 0; run < RUNS; run++) {
        RcGame *game = test_open_game(GAMES[which].name);
        Recording film = {0};
        next_moment = 0;
        shown = NULL;
        rig_start(&rig, (AppOptions){game, .film = &film});
        if (run < 0)
            GAMES[which].rehearse(game);
        else
            GAMES[which].play();
        if (run == RUNS - 1)
            report_moments(game);
        rig_end(&rig);
        recording_free(&film);
        rc_game_close(game);
    }
}

int main(int count, char **arguments)
{
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        spacing = count > 2 ? max_int((int)strtol(arguments[2], NULL, 10), 1) : GAMES[i].spacing;
        if (count < 2 || strcmp(arguments[1], GAMES[i].name) == 0)
            measure(i);
    }
    arena_clear(&arena);
    return 0;
}
