// Records the autopilot for a title screen: record_demo BUNDLED_FOLDER GAME MAP SECONDS FILE.
#include <stdio.h>
#include <stdlib.h>

#include "app/store/recording.h"
#include "author/files.h"
#include "rules/free/autopilot.h"

enum { SKILL = 2, SEED = 1, KEYFRAME_STEPS = 10 * TICS_PER_SECOND };

static bool record(World *world, int steps, const char *path, RcProblems *problems)
{
    Autopilot *pilot = autopilot_new(world);
    Recording recording = {0};
    Writer file = {0};
    for (int i = 0; pilot && i < steps && world->outcome == RC_PLAYING; i++) {
        RcCommand command = autopilot_command(pilot, world);
        recording_note(&recording, world, (RecordedStep){command, 1}, KEYFRAME_STEPS);
        rc_world_step(world, &command, 1);
    }
    recording_write(&recording, world->game, &file);
    bool done = pilot && !recording.failed && file_write_all(path, &file, problems);
    writer_free(&file);
    recording_free(&recording);
    autopilot_free(pilot);
    return done;
}

int main(int count, char **arguments)
{
    if (count != 6) {
        fputs("usage: record_demo BUNDLED_FOLDER GAME MAP SECONDS FILE\n", stderr);
        return 2;
    }
    RcProblems problems = {0};
    RcGame *game = rc_game_open(arguments[2], (RcOpenOptions){arguments[1]}, &problems);
    World *world =
        game ? rc_world_new(game, rc_game_find_map(game, arguments[3]), SKILL, SEED, &problems)
             : NULL;
    int steps = (int)strtol(arguments[4], NULL, 10) * TICS_PER_SECOND;
    bool done = world && record(world, steps, arguments[5], &problems);
    if (!done)
        fprintf(stderr, "record_demo: %s\n",
                problems.list.count ? problems.list.items->message : "out of memory");
    rc_world_free(world);
    rc_game_close(game);
    problems_clear(&problems);
    return !done;
}
