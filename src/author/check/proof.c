#include "author/check/proof.h"

#include "app/store/recording.h"
#include "rules/campaign.h"
#include "world/snapshot.h"

enum { KEYFRAME_INTERVAL = 5 * TICS_PER_SECOND };

typedef struct {
    const MapDef *map;
    int time;
    bool is_finished, is_left; // by the step from here
} Moment;

typedef struct {
    const Game *game;
    const char *name;
    RcProblems *problems;
    World *world;
    Recording past;       // the steps that have not been taken back
    LIST(Moment) moments; // before each of those
    Arena arena;
} Run;

static void go_over_to(Run *run, World *world)
{
    world_free(run->world);
    run->world = world;
    recording_add_keyframe(&run->past, world, run->past.step_count, true);
}

static World *read_keyframe(const Run *run, const Keyframe *keyframe)
{
    return snapshot_read(run->game, writer_bytes(&keyframe->snapshot), run->name, run->problems);
}

// The first snapshot gives only the map, the skill and the luck.
static World *first_world(const Run *run, const Keyframe *keyframe)
{
    World *recorded = read_keyframe(run, keyframe);
    World *world =
        recorded
            ? campaign_start(run->game, (NewGame){recorded->map, recorded->skill, recorded->random},
                             run->problems)
            : NULL;
    if (world)
        world->random = recorded->random;
    world_free(recorded);
    return world;
}

static World *level_after(const Run *run)
{
    RcProblems ignored = {0};
    World *ended = run->world;
    if (ended->outcome == RC_PLAYING || !campaign_next_map(ended))
        return NULL;
    if (ended->outcome != RC_WARPED && ended->outcome != RC_DIED)
        campaign_score(ended);
    World *next = campaign_continue(ended, &ignored);
    problems_clear(&ignored);
    return next;
}

static World *go_back(Run *run, const World *recorded)
{
    int step = run->moments.count - 1;
    if (run->world->map == recorded->map &&
        run->world->time == recorded->time) // saved, and loaded at once
        return recording_world_after(&run->past, run->game, step + 1);
    while (step >= 0 && (run->moments.items[step].map != recorded->map ||
                         run->moments.items[step].time != recorded->time))
        step--;
    World *world = step >= 0 ? recording_world_after(&run->past, run->game, step) : NULL;
    if (world) {
        recording_truncate(&run->past, step);
        run->moments.count = step;
    }
    return world;
}

static bool has_won(const World *world)
{
    return world->outcome != RC_PLAYING && world->outcome != RC_DIED && !campaign_next_map(world);
}

static bool report_end(const Run *run, const char *what)
{
    const World *world = run->world;
    Point at = player_actor(world, world->players)->pose.at;
    return report_error(
        run->problems, in_file(run->name),
        "the replay does not win the game: %s at %d,%d of the map \"%s\", after %d seconds", what,
        fixed_floor(at.x), fixed_floor(at.y), world->map->id.name,
        run->past.step_count / TICS_PER_SECOND);
}

// To where the recording's own world is after the cut.
static bool follow_cut(Run *run, const Keyframe *keyframe)
{
    World *recorded = read_keyframe(run, keyframe);
    if (!recorded)
        return false;
    World *next = level_after(run);
    if (!next || next->map != recorded->map || next->time != recorded->time) {
        world_free(next);
        next = go_back(run, recorded);
    }
    world_free(recorded);
    if (next)
        go_over_to(run, next);
    return next ||
           report_end(run, "what it shows next does not follow from its commands, which end");
}

static bool take(Run *run, RecordedStep step)
{
    World *world = run->world;
    if (step.cheat || step.command.buttons & RC_POSSESS)
        return report_end(run, "it uses a cheat");
    if (world->outcome != RC_PLAYING && !world->story.dialogs.count)
        return report_end(run, world->outcome == RC_DIED ? "the player dies"
                                                         : "the level ends too soon");
    Moment *moment = LIST_ADD(&run->arena, run->moments);
    recording_note(&run->past, world, step, KEYFRAME_INTERVAL);
    if (!moment || run->past.failed)
        return report_error(run->problems, in_file(run->name), "out of memory");
    *moment = (Moment){world->map, world->time};
    recorded_step_take(world, step);
    problems_add_all(run->problems, &world->faults);
    bool goes_on = world->outcome != RC_PLAYING && world->outcome != RC_DIED &&
                   campaign_next_map(world) != world->map;
    *(world->story.is_leaving ? &moment->is_left : &moment->is_finished) = goes_on;
    return true;
}

static bool play(Run *run, const Recording *recording)
{
    World *first = first_world(run, recording->keyframes);
    if (!first)
        return false;
    go_over_to(run, first);
    for (int i = 0; i < recording->step_count && !has_won(run->world); i++) {
        const Keyframe *keyframe = recording_keyframe(recording, i);
        if ((i && keyframe->step == i && keyframe->is_cut && !follow_cut(run, keyframe)) ||
            !take(run, recording->steps[i]))
            return false;
    }
    return has_won(run->world) ||
           report_end(run, run->world->outcome == RC_DIED ? "the player dies" : "it ends");
}

bool proof_check(const Game *game, Bytes replay, const char *name, bool *finished,
                 const MapDef **first, RcProblems *problems)
{
    Recording recording = {0};
    Run run = {game, name, problems};
    bool is_won =
        recording_read(&recording, game, replay, name, problems) && play(&run, &recording);
    FOR_EACH (const Moment, moment, run.moments)
        finished[moment->map->id.index] |= moment->is_finished || (moment->is_left && is_won);
    *first = run.moments.count ? run.moments.items->map : NULL;
    world_free(run.world);
    recording_free(&run.past);
    recording_free(&recording);
    arena_clear(&run.arena);
    return is_won;
}
