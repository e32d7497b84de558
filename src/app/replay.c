#include "app/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/store/demo.h"
#include "world/snapshot.h"

enum { DEMO_KEYFRAME_STEPS = 256 };

RcReplay *replay_open_demo(const Game *game, Demo demo, const char *name, RcDemoOptions options,
                           RcProblems *problems)
{
    RcReplay *replay = calloc(1, sizeof *replay);
    if (!replay) {
        report_error(problems, in_file(name), "out of memory");
        return NULL;
    }
    replay->game = game;
    snprintf(replay->name, sizeof replay->name, "%s", name);
    replay->is_demo = !recording_is_file(demo.bytes);
    bool read = replay->is_demo
                    ? demo_read(&replay->recording, game, demo, options, name, problems)
                    : recording_read(&replay->recording, game, demo.bytes, name, problems);
    if (read && rc_replay_seek(replay, 0, problems))
        return replay;
    rc_replay_close(replay);
    return NULL;
}

RcReplay *rc_replay_open(const RcGame *game, const void *data, size_t size, const char *name,
                         RcDemoOptions options, RcProblems *problems)
{
    return replay_open_demo(game, (Demo){{data, size}}, name, options, problems);
}

RcReplay *rc_replay_open_built_in(const RcGame *game, int number, RcDemoOptions options,
                                  RcProblems *problems)
{
    char name[32];
    snprintf(name, sizeof name, "demo_%d", number);
    const Asset *asset = assets_find(&game->pack.assets, ASSET_DEMO, name);
    snprintf(name, sizeof name, "builtin-%d", number);
    if (asset && asset->demo.bytes.size)
        return replay_open_demo(game, asset->demo, name, options, problems);
    report_error(problems, in_file(name), "the game has no such demo");
    return NULL;
}

void rc_replay_close(RcReplay *replay)
{
    if (!replay)
        return;
    world_free(replay->world);
    recording_free(&replay->recording);
    writer_free(&replay->scratch);
    free(replay);
}

static bool adopt(RcReplay *replay, World *world)
{
    if (world) {
        world_free(replay->world);
        replay->world = world;
    }
    return world;
}

// If play has drifted from the recording, this puts it back on course. A keyframe of an earlier
// version, or from before the game was edited, has other bytes even when there is no drift.
static bool pass_keyframe(RcReplay *replay, const Keyframe *keyframe, RcProblems *problems)
{
    Bytes stored = writer_bytes(&keyframe->snapshot);
    replay->scratch.size = 0;
    snapshot_write(replay->world, &replay->scratch);
    if (replay->scratch.size == stored.size &&
        memcmp(replay->scratch.data, stored.data, stored.size) == 0)
        return true;
    World *recorded = snapshot_read(replay->game, stored, replay->name, problems);
    if (recorded && !keyframe->is_cut && snapshot_agrees(replay->world, recorded, stored)) {
        world_free(recorded);
        return true;
    }
    replay->corrections += recorded && !keyframe->is_cut;
    return adopt(replay, recorded);
}

bool rc_replay_step(RcReplay *replay, RcProblems *problems)
{
    const World *world = replay->world;
    if (replay->position == replay->recording.step_count ||
        (world->rules->demo_is_over && world->rules->demo_is_over(world)))
        return false;
    const Keyframe *keyframe = recording_keyframe(&replay->recording, replay->position);
    if (replay->position && keyframe->step == replay->position &&
        !pass_keyframe(replay, keyframe, problems))
        return false;
    recorded_step_take(replay->world, replay->recording.steps[replay->position++]);
    return true;
}

bool rc_replay_seek(RcReplay *replay, int steps, RcProblems *problems)
{
    if (steps < 0 || steps > replay->recording.step_count)
        return false;
    const Keyframe *keyframe = recording_keyframe(&replay->recording, steps - 1);
    if (!replay->world || replay->position > steps || replay->position <= keyframe->step) {
        if (!adopt(replay, snapshot_read(replay->game, writer_bytes(&keyframe->snapshot),
                                         replay->name, problems)))
            return false;
        replay->position = keyframe->step;
    }
    while (replay->position < steps) {
        if (!rc_replay_step(replay, problems))
            return false;
    }
    return true;
}

int rc_replay_position(const RcReplay *replay)
{
    return replay->position;
}

RcWorld *rc_replay_world(const RcReplay *replay)
{
    return replay->world;
}

int replay_measure(RcReplay *replay)
{
    Recording *recording = &replay->recording;
    RcProblems ignored = {0};
    int position = replay->position;
    if (replay->is_demo && recording->keyframe_count == 1 && rc_replay_seek(replay, 0, &ignored)) {
        while (rc_replay_step(replay, &ignored)) {
            if (replay->position % DEMO_KEYFRAME_STEPS == 0)
                recording_add_keyframe(recording, replay->world, replay->position, false);
        }
        recording_truncate(recording, replay->position);
        rc_replay_seek(replay, position, &ignored);
    }
    problems_clear(&ignored);
    return recording->step_count;
}

void replay_trace(const RcReplay *replay, bool names, Writer *line)
{
    const Actor *actor = player_actor(replay->world, replay->world->players);
    if (names)
        write_format(line, "step\tx\ty\tangle\thealth");
    else
        write_format(line, "%d\t%d\t%d\t%d\t%d", replay->position, (int)actor->pose.at.x,
                     (int)actor->pose.at.y, fixed_floor(actor->pose.angle), actor->health);
    if (replay->world->rules->trace)
        replay->world->rules->trace(replay->world, names, line);
    write_format(line, "\n");
}
