#include "app/store/recording.h"

#include <stdlib.h>

#include "app/store/envelope.h"
#include "world/snapshot.h"

static const FileKind replay_file = {"RCREPLAY", "replay"};

void recorded_step_take(World *world, RecordedStep step)
{
    if (step.cheat)
        cheat_apply(world, world->players, step.cheat);
    else
        world_step(world, (RcCommand[MAX_PLAYERS]){step.command}, step.tics);
}

// Returns the items, with room for one more unless memory ran out.
static void *make_room(Recording *recording, void *items, int count, int *capacity, size_t size)
{
    if (count < *capacity || recording->failed)
        return items;
    void *moved = count < INT32_MAX / 4 ? realloc(items, (2 * (size_t)count + 64) * size) : NULL;
    recording->failed = !moved;
    *capacity = moved ? 2 * count + 64 : count;
    return moved ? moved : items;
}

// One keyframe a step is enough: a later one replaces it.
static Keyframe *new_keyframe(Recording *recording, int step, bool is_cut)
{
    if (recording->keyframe_count &&
        recording->keyframes[recording->keyframe_count - 1].step == step) {
        Keyframe *replaced = &recording->keyframes[--recording->keyframe_count];
        is_cut |= replaced->is_cut;
        writer_free(&replaced->snapshot);
    }
    recording->keyframes = make_room(recording, recording->keyframes, recording->keyframe_count,
                                     &recording->keyframe_capacity, sizeof(Keyframe));
    if (recording->failed)
        return NULL;
    Keyframe *keyframe = &recording->keyframes[recording->keyframe_count++];
    *keyframe = (Keyframe){step, is_cut};
    return keyframe;
}

void recording_add_keyframe(Recording *recording, World *world, int step, bool is_cut)
{
    Keyframe *keyframe = new_keyframe(recording, step, is_cut);
    if (!keyframe)
        return;
    snapshot_write(world, &keyframe->snapshot);
    recording->failed = keyframe->snapshot.failed;
    if (recording->failed)
        writer_free(&recording->keyframes[--recording->keyframe_count].snapshot);
}

void recording_add_step(Recording *recording, RecordedStep step)
{
    recording->steps = make_room(recording, recording->steps, recording->step_count,
                                 &recording->step_capacity, sizeof step);
    if (!recording->failed)
        recording->steps[recording->step_count++] = step;
}

void recording_note(Recording *recording, World *world, RecordedStep step, int interval)
{
    int count = recording->keyframe_count;
    if (!count || recording->step_count - recording->keyframes[count - 1].step >= interval)
        recording_add_keyframe(recording, world, recording->step_count, !count);
    recording_add_step(recording, step);
}

const Keyframe *recording_keyframe(const Recording *recording, int step)
{
    int low = 0, high = recording->keyframe_count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (recording->keyframes[middle].step <= step)
            low = middle;
        else
            high = middle - 1;
    }
    return &recording->keyframes[low];
}

World *recording_world_after(const Recording *recording, const Game *game, int steps)
{
    RcProblems ignored = {0};
    const Keyframe *keyframe = recording_keyframe(recording, steps - 1);
    World *world = snapshot_read(game, writer_bytes(&keyframe->snapshot), NULL, &ignored);
    problems_clear(&ignored);
    for (int i = keyframe->step; world && i < steps; i++)
        recorded_step_take(world, recording->steps[i]);
    return world;
}

void recording_truncate(Recording *recording, int steps)
{
    recording->step_count = min_int(recording->step_count, steps);
    while (recording->keyframe_count > 1 &&
           recording->keyframes[recording->keyframe_count - 1].step >= steps)
        writer_free(&recording->keyframes[--recording->keyframe_count].snapshot);
}

void recording_free(Recording *recording)
{
    for (int i = 0; i < recording->keyframe_count; i++)
        writer_free(&recording->keyframes[i].snapshot);
    free(recording->keyframes);
    free(recording->steps);
    *recording = (Recording){0};
}

static void archive_step(Archive *archive, RecordedStep *step)
{
    archive_command(archive, &step->command);
    archive_int(archive, &step->tics, 1, RC_MAX_TICS);
}

static void write_keyframes(const Recording *recording, Archive *archive)
{
    archive_number(archive, recording->keyframe_count, 0, 0);
    for (int i = 0; i < recording->keyframe_count; i++) {
        Keyframe keyframe = recording->keyframes[i];
        Bytes snapshot = writer_bytes(&keyframe.snapshot);
        archive_number(archive, keyframe.step, 0, 0);
        archive_flag(archive, &keyframe.is_cut);
        archive_bytes(archive, &snapshot);
    }
}

static void write_cheats(const Recording *recording, Archive *archive)
{
    int count = 0;
    for (int i = 0; i < recording->step_count; i++)
        count += recording->steps[i].cheat != CHEAT_NONE;
    if (!count)
        return;
    IN_OPTIONAL_SECTION (archive, "cheats") {
        archive_number(archive, count, 0, 0);
        for (int i = 0; i < recording->step_count; i++) {
            if (recording->steps[i].cheat) {
                archive_number(archive, i, 0, 0);
                archive_number(archive, recording->steps[i].cheat, 0, 0);
            }
        }
    }
}

static bool is_item(int32_t buy)
{
    return buy >= RC_ITEM && buy < RC_ANSWER;
}

static bool chooses_items(const Recording *recording)
{
    for (int i = 0; i < recording->step_count; i++) {
        if (is_item(recording->steps[i].command.buy))
            return true;
    }
    return false;
}

void recording_write(const Recording *recording, const Game *game, Writer *file)
{
    Archive archive = envelope_begin(&replay_file, game, file);
    IN_SECTION (&archive, "steps") {
        archive_number(&archive, recording->step_count, 0, 0);
        for (int i = 0; i < recording->step_count; i++)
            archive_step(&archive, &recording->steps[i]);
    }
    IN_SECTION (&archive, "keyframes")
        write_keyframes(recording, &archive);
    IN_SECTION (&archive, "offers")
        ARCHIVE_LEGEND(&(Legends){&archive}, "offer", game->offers);
    write_cheats(recording, &archive);
    if (chooses_items(recording)) {
        IN_SECTION (&archive, "items")
            ARCHIVE_LEGEND(&(Legends){&archive}, "counter", game->counters);
    }
    envelope_seal(file);
}

bool recording_is_file(Bytes file)
{
    return envelope_is(&replay_file, file);
}

static void read_keyframes(Recording *recording, Archive *archive)
{
    int count = archive_number(archive, 0, 1, INT32_MAX);
    for (int i = 0, step = -1; i < count && archive_ok(archive) && !recording->failed; i++) {
        step = archive_number(archive, 0, step + 1, i ? recording->step_count : 0);
        bool is_cut = false;
        Bytes snapshot = {0};
        archive_flag(archive, &is_cut);
        archive_bytes(archive, &snapshot);
        Keyframe *keyframe = new_keyframe(recording, step, is_cut);
        if (keyframe)
            write_bytes(&keyframe->snapshot, snapshot.data, snapshot.size);
        recording->failed = !keyframe || keyframe->snapshot.failed;
    }
}

static void read_steps(Recording *recording, Archive *archive)
{
    int steps = archive_number(archive, 0, 0, INT32_MAX);
    for (int i = 0; i < steps && archive_ok(archive) && !recording->failed; i++) {
        RecordedStep step = {0};
        archive_step(archive, &step);
        recording_add_step(recording, step);
    }
}

// Gives each purchase the number that its offer has now, or none if the game has lost the offer.
static void renumber_offers(Recording *recording, const Game *game, Archive *archive)
{
    Legends legends = {archive};
    Legend offers = ARCHIVE_LEGEND(&legends, "offer", game->offers);
    for (int i = 0; i < recording->step_count; i++) {
        int32_t *buy = &recording->steps[i].command.buy;
        const Offer *offer =
            *buy >= 1 && *buy <= offers.count ? offers.definitions[*buy - 1] : NULL;
        *buy = offer ? offer->id.index + 1 : *buy >= RC_SKIP ? *buy : 0;
    }
    arena_clear(&legends.arena);
}

static void renumber_items(Recording *recording, const Game *game, Archive *archive)
{
    Legends legends = {archive};
    Legend counters = ARCHIVE_LEGEND(&legends, "counter", game->counters);
    for (int i = 0; i < recording->step_count; i++) {
        int32_t *buy = &recording->steps[i].command.buy;
        if (!is_item(*buy))
            continue;
        const CounterDef *item =
            *buy - RC_ITEM < counters.count ? counters.definitions[*buy - RC_ITEM] : NULL;
        *buy = item ? RC_ITEM + item->id.index : 0;
    }
    arena_clear(&legends.arena);
}

static void read_cheats(Recording *recording, Archive *archive)
{
    int count = archive_number(archive, 0, 0, recording->step_count);
    for (int i = 0, step = -1; i < count && archive_ok(archive); i++) {
        step = archive_number(archive, 0, step + 1, recording->step_count - 1);
        Cheat cheat = archive_number(archive, 0, CHEAT_NONE + 1, CHEATS - 1);
        if (archive_ok(archive))
            recording->steps[step].cheat = cheat;
    }
}

bool recording_read(Recording *recording, const Game *game, Bytes file, const char *name,
                    RcProblems *problems)
{
    Archive archive = envelope_open(&replay_file, game, file);
    IN_SECTION (&archive, "steps")
        read_steps(recording, &archive);
    IN_SECTION (&archive, "keyframes")
        read_keyframes(recording, &archive);
    IN_OPTIONAL_SECTION (&archive, "offers")
        renumber_offers(recording, game, &archive);
    IN_OPTIONAL_SECTION (&archive, "cheats")
        read_cheats(recording, &archive);
    IN_OPTIONAL_SECTION (&archive, "items")
        renumber_items(recording, game, &archive);
    if (recording->failed)
        return report_error(problems, in_file(name), "out of memory");
    return archive_ok(&archive) || report_error(problems, in_file(name), "%s", archive.fault);
}
