// raycastle replay: in a window, or as a trace, a hash or a picture.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/replay.h"
#include "author/files.h"
#include "cli/show.h"

#define BUILT_IN "builtin-"

static RcReplay *open_replay(const Options *options, const RcGame *game, RcProblems *problems)
{
    RcDemoOptions demo = RC_DEMO_DEFAULTS;
    demo.skill = options->skill < 0 ? demo.skill : options->skill;
    demo.tics = options->tics ? options->tics : demo.tics;
    const char *name = options->replay;
    if (strncmp(name, BUILT_IN, strlen(BUILT_IN)) == 0) {
        const char *number = name + strlen(BUILT_IN);
        size_t digits = strspn(number, "0123456789");
        if (digits > 0 && digits < 9 && !number[digits])
            return rc_replay_open_built_in(game, (int)strtol(number, NULL, 10), demo, problems);
    }
    Arena scratch = {0};
    Bytes file = {0};
    RcReplay *replay = file_read(&scratch, name, name, &file, problems)
                           ? rc_replay_open(game, file.data, file.size, name, demo, problems)
                           : NULL;
    arena_clear(&scratch);
    return replay;
}

static void print_trace_line(const RcReplay *replay, bool names, Writer *line)
{
    line->size = 0;
    replay_trace(replay, names, line);
    if (line->size)
        fwrite(line->data, 1, line->size, stdout);
}

// The standard output is for what was asked for. A script's error is part of what was played.
static void print_news(const World *world, RcProblems *faults)
{
    if (world->printed.size)
        fwrite(world->printed.data, 1, world->printed.size, stderr);
    problems_add_all(faults, &world->faults);
}

// One pass serves all that was asked for.
static int run_through(const Options *options, RcReplay *replay, RcProblems *problems)
{
    Writer line = {0};
    RcProblems told = {0};
    int status = STATUS_OK;
    bool needs_end = options->trace || options->hash;
    if (options->trace)
        print_trace_line(replay, true, &line);
    for (;;) {
        bool at_shot = rc_replay_position(replay) == options->shot;
        if (at_shot)
            status = save_picture(options, rc_replay_world(replay), true);
        if ((at_shot && !needs_end) || !rc_replay_step(replay, problems))
            break;
        print_news(rc_replay_world(replay), &told);
        if (options->trace)
            print_trace_line(replay, false, &line);
    }
    writer_free(&line);
    print_problems(&told);
    if (problems->errors)
        return STATUS_BAD_DATA;
    if (options->hash)
        printf("%016" PRIx64 "\n", rc_world_hash(rc_replay_world(replay)));
    if (options->shot > rc_replay_position(replay))
        return wrong_call("there is no step %d: the replay ends after %d", options->shot,
                          rc_replay_position(replay));
    return status;
}

static int watch_replay(const Options *options, const RcGame *game, RcReplay *replay)
{
    Show show = {*options};
    int status = show_open(&show);
    bool runs = status == STATUS_OK && show_start(&show, (AppOptions){game, .replay = replay});
    while (runs)
        runs = show_turn(&show);
    return max_int(status, show_close(&show));
}

int command_replay(const Options *options)
{
    if ((options->shot >= 0) != (options->output != NULL))
        return wrong_call("--shot STEP and -o PNG go together");
    int status = STATUS_OK;
    RcProblems problems = {0};
    RcGame *game = open_game(options, &status);
    RcReplay *replay = game ? open_replay(options, game, &problems) : NULL;
    if (replay && (options->trace || options->hash || options->output))
        status = run_through(options, replay, &problems);
    else if (replay)
        status = watch_replay(options, game, replay);
    if (replay && replay->corrections)
        report_warning(
            &problems, in_file(options->replay),
            "the game has changed since the recording, which was put back on course %d times",
            replay->corrections);
    status = max_int(status, print_problems(&problems));
    rc_replay_close(replay);
    rc_game_close(game);
    return status;
}
