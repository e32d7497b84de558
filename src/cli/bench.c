// raycastle bench: times the renderer against a plain fill of its frame, and the simulation.
//
// All is interleaved in one run, so the ratios hold even on a busy machine.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app/view/view.h"
#include "cli/bench_fill.h"
#include "cli/bench_times.h"
#include "cli/bench_tour.h"
#include "cli/commands.h"
#include "content/mosaic.h"

// ---- The two standard looks, which make games and engines comparable ----------------------------

typedef struct {
    const char *name;
    void (*apply)(Stage *stage); // changes a stage that has just been set; or NULL
} StandardLook;

enum { USUAL_SIDE = 64, FOG_TILES = 24 };

static const Color greys[] = {0xff707070, 0xff383838};
static const Image plain_floor = {&greys[0], 1, 1, 1}, plain_ceiling = {&greys[1], 1, 1, 1};

// The first wall other than `taken` that has the usual size, or else the largest.
static const Image *find_wall(const Scene *scene, const Image *taken)
{
    const Image *found = &plain_floor;
    for (int i = 0; i < scene->tile_count; i++) {
        const Image *wall = scene->tiles[i].faces[SIDE_NORTH];
        if (!wall || (taken && wall->pixels == taken->pixels))
            continue;
        if (wall->width == USUAL_SIDE && wall->height == USUAL_SIDE)
            return wall;
        if (wall->width * wall->height > found->width * found->height)
            found = wall;
    }
    return found;
}

static void lay_planes(Stage *stage, const Image *floor, const Image *ceiling, float fog_density)
{
    FOR_EACH (SceneTile, tile, stage->tiles) {
        tile->floor = floor;
        tile->ceiling = ceiling;
    }
    stage->scene.light = NULL;
    stage->scene.fog = OPAQUE;
    stage->scene.fog_density = fog_density;
}

static void make_flat(Stage *stage)
{
    lay_planes(stage, &plain_floor, &plain_ceiling, 0);
    stage->scene.side_light = 1;
}

static void make_textured(Stage *stage)
{
    const Image *floor = find_wall(&stage->scene, NULL);
    lay_planes(stage, floor, find_wall(&stage->scene, floor), 1.0F / FOG_TILES);
}

// "flat" is a plain floor and ceiling with no shading, and "textured" two of the game's walls as
// floor and ceiling, with shading by distance. NULL gives the game's own; an unknown name NULL.
static const StandardLook *look_named(const char *name)
{
    static const StandardLook looks[] = {{"own"}, {"flat", make_flat}, {"textured", make_textured}};
    for (const StandardLook *look = looks; look < looks + COUNT_OF(looks); look++)
        if (!name || strcmp(name, look->name) == 0)
            return look;
    return NULL;
}

// ---- Measuring ----------------------------------------------------------------------------------

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    STEPS_A_FRAME = 4,
    FRAMES_A_SAMPLE = 3, // of the whole screen
    FRAMES_A_FILL = 60,
    FILL_REPEATS = 12,
    FILL_TRIALS = 3,
    REFERENCE_FRAMES = 8,
    // Beyond these many milliseconds, frames, rounds or the reference's frames are left out.
    FRAMES_BUDGET = 5000,
    ROUNDS_BUDGET = 3500,
    REFERENCE_BUDGET = 1000,
};

typedef struct {
    const Options *options;
    const RcGame *game;
    RcProblems problems;
    Arena arena;
    Painter painter;
    const StandardLook *look;
    RcFrame frame;
    size_t pixel_count; // with those that round it up to whole blocks
    const Fill *fill;
    Clock clock;
    int steps, rounds;
    double first_frame_ms, trial_frame_ms;
    Times frames, whole_frames, fills, references, legs;
} Bench;

// Gives the time taken.
static double draw(Bench *bench, RcView *view, const Tour *tour, bool hud)
{
    const Options *options = bench->options;
    Viewpoint viewpoint = {
        .fov = (float)options->fov, .rays = options->rays, .pitch = tour->pitch, .is_live = true};
    view->restage = bench->look->apply;
    double start = clock_ms(bench->clock);
    bench->arena.failed |= !view_draw(view, tour->world, viewpoint, hud, bench->frame);
    return clock_ms(bench->clock) - start;
}

// Gives the best of several fills, since the frame may push the textures out of the cache only
// after a few.
static double time_fill(const Bench *bench, const Fill *fill)
{
    double least = INFINITY;
    for (int i = 0; i < FILL_REPEATS; i++) {
        double start = clock_ms(bench->clock);
        fill->run(bench->frame.pixels, bench->pixel_count);
        least = fmin(least, clock_ms(bench->clock) - start);
    }
    return least;
}

static const Fill *fastest_fill(const Bench *bench)
{
    const Fill *fastest = NULL;
    double least = 0;
    for (int trial = 0; trial < FILL_TRIALS; trial++) {
        for (int i = 0; fill_at(i); i++) {
            double time = time_fill(bench, fill_at(i));
            if (!fastest || time < least) {
                fastest = fill_at(i);
                least = time;
            }
        }
    }
    return fastest;
}

static void time_first_frame(Bench *bench, double launch)
{
    Tour tour = tour_new(bench->game, &bench->problems);
    if (tour_next_leg(&tour) && tour_step(&tour)) {
        draw(bench, bench->painter.view, &tour, true);
        bench->first_frame_ms = clock_ms(WALL_TIME) - launch;
        bench->trial_frame_ms = draw(bench, bench->painter.view, &tour, false);
    }
    tour_free(&tour);
}

static void time_steps(Bench *bench)
{
    bench->steps = 0;
    for (Tour tour = tour_new(bench->game, &bench->problems); tour_next_leg(&tour);) {
        double start = clock_ms(bench->clock);
        while (tour_step(&tour))
            bench->steps++;
        times_add(&bench->legs, &bench->arena, clock_ms(bench->clock) - start);
    }
    times_end_round(&bench->legs);
}

// The whole screen is drawn at other steps than the view alone, so that neither repeats a picture.
static void time_frames(Bench *bench, int steps_a_frame)
{
    Arena *arena = &bench->arena;
    for (Tour tour = tour_new(bench->game, &bench->problems); tour_next_leg(&tour);) {
        while (tour_step(&tour)) {
            if (tour.step == 1) // a level's lamps are baked for its first frame, as part of loading
                draw(bench, bench->painter.view, &tour, false);
            if (tour.step % steps_a_frame == 0)
                times_add(&bench->frames, arena, draw(bench, bench->painter.view, &tour, false));
            if (tour.step % (steps_a_frame * FRAMES_A_SAMPLE) == steps_a_frame / 2)
                times_add(&bench->whole_frames, arena,
                          draw(bench, bench->painter.view, &tour, true));
            if (tour.step % (steps_a_frame * FRAMES_A_FILL) == 1)
                times_add(&bench->fills, arena, time_fill(bench, bench->fill));
        }
    }
    times_end_round(&bench->frames);
    times_end_round(&bench->fills);
    times_end_round(&bench->whole_frames);
}

// Its view takes the place of the other, since play has the memory of only one.
static void time_reference(Bench *bench)
{
    rc_view_free(bench->painter.view);
    RcView *view = bench->painter.view = rc_view_new("reference", NULL);
    bench->arena.failed |= !view;
    int step = 0, spacing = bench->steps / REFERENCE_FRAMES + 1;
    double end = clock_ms(WALL_TIME) + REFERENCE_BUDGET;
    for (Tour tour = tour_new(bench->game, &bench->problems); view && tour_next_leg(&tour);)
        while (tour_step(&tour))
            if (step++ % spacing == spacing / 2 &&
                (!bench->references.next || clock_ms(WALL_TIME) < end))
                times_add(&bench->references, &bench->arena, draw(bench, view, &tour, false));
}

static void run_rounds(Bench *bench)
{
    double start = clock_ms(WALL_TIME), spent = 0;
    time_steps(bench);
    double expected = bench->trial_frame_ms * bench->steps / STEPS_A_FRAME;
    int steps_a_frame = STEPS_A_FRAME * (1 + (int)(expected / FRAMES_BUDGET));
    do {
        time_frames(bench, steps_a_frame);
        spent = clock_ms(WALL_TIME) - start;
        if (++bench->rounds < MAX_ROUNDS)
            time_steps(bench);
    } while (bench->rounds < MAX_ROUNDS && spent + spent / bench->rounds < ROUNDS_BUDGET);
    time_reference(bench);
}

static void print_word(const Bench *bench, const char *name, const char *word)
{
    printf(bench->options->json ? "  \"%s\": \"%s\",\n" : "%-16s%s\n", name, word);
}

static void print_results(const Bench *bench)
{
    double frame = times_mean(&bench->frames), fill = times_mean(&bench->fills);
    double stepping = times_mean(&bench->legs) * bench->legs.things.count;
    const struct {
        const char *name;
        int decimals;
        double value;
    } figures[] = {
        {"width", 0, bench->frame.width},
        {"height", 0, bench->frame.height},
        {"threads", 0, bench->painter.workers ? bench->painter.workers->count : 1},
        {"frames", 0, bench->frames.things.count},
        {"rounds", 0, bench->rounds},
        {"frame_ms", 4, frame},
        {"p99_ms", 4, times_percentile(&bench->frames, 99)},
        {"whole_frame_ms", 4, times_mean(&bench->whole_frames)},
        {"fill_ms", 4, fill},
        {"frame_to_fill", 2, fill > 0 ? frame / fill : 0},
        {"reference_ms", 4, times_mean(&bench->references)},
        {"steps_per_s", 0, stepping > 0 ? bench->steps / stepping * 1000 : 0},
        {"first_frame_ms", 1, bench->first_frame_ms},
        {"peak_mb", 1, (double)system_peak_memory() / (1 << 20)},
    };
    bool json = bench->options->json;
    fputs(json ? "{\n" : "", stdout);
    print_word(bench, "kernel",
               bench->options->kernel ? bench->options->kernel : render_kernel_name(0));
    print_word(bench, "look", bench->look->name);
    print_word(bench, "fill", bench->fill->name);
    for (int i = 0; i < COUNT_OF(figures); i++) {
        printf(json ? "  \"%s\": %.*f" : "%-16s%.*f", figures[i].name, figures[i].decimals,
               figures[i].value);
        puts(!json ? "" : i + 1 < COUNT_OF(figures) ? "," : "\n}");
    }
}

static int measure(Bench *bench, double launch)
{
    const Options *options = bench->options;
    int width = options->width ? options->width : WIDTH;
    int height = options->height ? options->height : HEIGHT;
    bench->pixel_count = ((size_t)width * height + FILL_BLOCK - 1) / FILL_BLOCK * FILL_BLOCK;
    Color *pixels = arena_alloc_aligned(&bench->arena, bench->pixel_count * sizeof *pixels);
    bench->frame = (RcFrame){pixels, width, height, width};
    // One thread is timed by its processor time, which leaves out other programs. Several threads
    // can only be timed by the wall clock.
    bench->clock = options->threads > 1 ? WALL_TIME : THREAD_TIME;
    if (pixels)
        time_first_frame(bench, launch);
    if (pixels && !bench->problems.errors) {
        bench->fill = fastest_fill(bench);
        run_rounds(bench);
    }
    if (backlog_is_sound(bench->game->pack.assets.backlog, &bench->problems) &&
        (!pixels || bench->arena.failed))
        report_error(&bench->problems, in_file(NULL), "out of memory");
    int status = print_problems(&bench->problems);
    if (status == STATUS_OK)
        print_results(bench);
    return status;
}

int command_bench(const Options *options)
{
    // Until now the process has only been loading itself, which is processor time.
    double launch = clock_ms(WALL_TIME) - clock_ms(PROCESS_TIME);
    Bench bench = {options, .look = look_named(options->look)};
    if (!bench.look)
        return wrong_call("--look is flat or textured, not \"%s\"", options->look);
    int status = painter_open(&bench.painter, options, 1);
    RcGame *game = status == STATUS_OK ? open_game(options, &status) : NULL;
    bench.game = game;
    if (game)
        status = measure(&bench, launch);
    rc_game_close(game);
    painter_close(&bench.painter);
    arena_clear(&bench.arena);
    return status;
}
