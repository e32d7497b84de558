// The engine with nothing but libc under it, to compare processors. It is built for this machine,
// for WebAssembly and for ARM64.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/loading.h"
#include "app/replay.h"
#include "app/session.h"
#include "app/store/save.h"
#include "render/random_scene.h"
#include "rules/free/autopilot.h"
#include "support/fidget.h"
#include "world/snapshot.h"

static const char usage[] =
    "runner hash PACK DEMO...      the steps and last state of each replay, .lmp or builtin-N\n"
    "runner trace PACK DEMO        the state after each step\n"
    "runner record PACK SEED FILE  a replay of every map: at random, or for 0 by the autopilot\n"
    "runner save PACK FILE         the time and the player in a save\n"
    "runner kernel NAME            compares it with the reference\n";

enum { RANDOM_STEPS = 3000, PILOTED_STEPS = 12000, SCENES = 300, LARGEST_FRAME = 200 };

static Arena arena;
static RcProblems problems;

static void require(bool condition, const char *complaint)
{
    if (condition && !problems.errors)
        return;
    FOR_EACH (const RcProblem, problem, problems.list)
        fprintf(stderr, "%s: %s\n", problem->file ? problem->file : "runner", problem->message);
    fprintf(stderr, "%s\n", complaint);
    exit(1);
}

static Bytes read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    require(file && fseek(file, 0, SEEK_END) == 0, path);
    size_t size = ftell(file);
    uint8_t *data = arena_alloc(&arena, size, 1);
    rewind(file);
    require(data && fread(data, 1, size, file) == size && fclose(file) == 0, path);
    return (Bytes){data, size};
}

static RcReplay *open_replay(const Game *game, const char *name)
{
    if (strncmp(name, "builtin-", 8) == 0)
        return rc_replay_open_built_in(game, name[8] - '0', RC_DEMO_DEFAULTS, &problems);
    Bytes file = read_file(name);
    return rc_replay_open(game, file.data, file.size, name, RC_DEMO_DEFAULTS, &problems);
}

static void replay(const Game *game, const char *name, bool traces)
{
    RcReplay *replay = open_replay(game, name);
    require(replay, name);
    Writer trace = {0};
    replay_trace(replay, true, &trace);
    while (rc_replay_step(replay, &problems)) {
        if (traces)
            replay_trace(replay, false, &trace);
    }
    // A keyframe that put things right would hide the very difference that is being looked for.
    require(!replay->corrections && !trace.failed, "the replay went off course");
    if (traces)
        fwrite(trace.data, 1, trace.size, stdout);
    else
        printf("%d %016" PRIx64 "\n", replay->position, rc_world_hash(replay->world));
    writer_free(&trace);
    rc_replay_close(replay);
}

static void start_map(Session *session, const Game *game, int map, uint32_t seed)
{
    World *world = rc_world_new(game, map, 2, seed, &problems);
    require(world, "the map does not start");
    session_begin(session, world, false);
}

// A level that ends starts again.
static void play_at_random(Session *session, const Game *game, int map, uint32_t seed)
{
    for (int step = 0; step < RANDOM_STEPS; step++) {
        if (!step || session->world->outcome != RC_PLAYING)
            start_map(session, game, map, seed + step);
        session_step(session, fidget(seed + map, step));
    }
}

static void play_by_autopilot(Session *session, const Game *game, int map)
{
    start_map(session, game, map, 0);
    Autopilot *pilot = autopilot_new(session->world);
    require(pilot, "out of memory");
    for (int step = 0; step < PILOTED_STEPS && session->world->outcome == RC_PLAYING; step++)
        session_step(session, autopilot_command(pilot, session->world));
    autopilot_free(pilot);
}

static void record(const Game *game, uint32_t seed, const char *path)
{
    Recording film = {0};
    Session session = {.film = &film};
    for (int map = 0; map < game->maps.count; map++) {
        if (rc_game_map_name(game, map) && seed)
            play_at_random(&session, game, map, seed);
        else if (rc_game_map_name(game, map))
            play_by_autopilot(&session, game, map);
    }
    Writer contents = {0};
    recording_write(&film, game, &contents);
    FILE *file = fopen(path, "wb");
    require(file && !contents.failed && fwrite(contents.data, contents.size, 1, file) &&
                fclose(file) == 0,
            path);
    writer_free(&contents);
    session_end(&session);
    recording_free(&film);
}

static void show_save(const Game *game, const char *path)
{
    Save save;
    require(save_read(&save, game, read_file(path), path, &arena, &problems), path);
    World *world = snapshot_read(game, save.snapshot, path, &problems);
    require(world, path);
    RcActor player = rc_world_player(world);
    printf("{\"x\": %f, \"y\": %f, \"angle\": %f, \"tics\": %d", player.x, player.y, player.angle,
           (int)world->time);
    FOR_EACH (const CounterDef, counter, game->counters)
        printf(", \"%s\": %d", counter->id.name, rc_world_counter(world, counter->id.name));
    puts("}");
    world_free(world);
}

// A floor's pixel that lies all but on a texel's edge may go either way.
static void compare_kernel(const char *name)
{
    Renderer *kernel = renderer_new(name, NULL), *reference = renderer_new("reference", NULL);
    require(kernel && reference, "there is no such kernel");
    long pixels = 0, differences = 0;
    for (int seed = 0; seed < SCENES; seed++) {
        Maker maker = {.seed = seed, .has_heights = seed % 2};
        int width = pick(&maker, 1, LARGEST_FRAME), height = pick(&maker, 1, LARGEST_FRAME);
        RcFrame drawn = {ARENA_NEW(&maker.arena, Color, width * height), width, height, width};
        RcFrame right = {ARENA_NEW(&maker.arena, Color, width * height), width, height, width};
        Scene scene = random_scene(&maker, drawn);
        Camera camera = random_camera(&maker, &scene, drawn);
        require(render_scene(kernel, &scene, &camera, drawn) &&
                    render_scene(reference, &scene, &camera, right),
                "out of memory");
        for (int i = 0; i < width * height; i++, pixels++)
            differences += drawn.pixels[i] != right.pixels[i];
        maker_free(&maker);
    }
    printf("%s: %ld of %ld pixels differ\n", name, differences, pixels);
    require(differences <= pixels / 1000000, "the kernel is wrong");
    renderer_free(kernel);
    renderer_free(reference);
}

int main(int count, char **words)
{
    require(count >= 3, usage);
    if (strcmp(words[1], "kernel") == 0) {
        compare_kernel(words[2]);
        return 0;
    }
    require(count >= 4, usage);
    Game *game = game_from_pack(read_file(words[2]), words[2], NULL, 0, &problems);
    require(game, "the pack does not open");
    if (strcmp(words[1], "record") == 0 && count == 5)
        record(game, (uint32_t)strtoul(words[3], NULL, 10), words[4]);
    else if (strcmp(words[1], "save") == 0)
        show_save(game, words[3]);
    else if (strcmp(words[1], "trace") == 0)
        replay(game, words[3], true);
    else
        for (int i = 3; i < count; i++) {
            require(strcmp(words[1], "hash") == 0, usage);
            replay(game, words[i], false);
        }
    rc_game_close(game);
    return 0;
}
