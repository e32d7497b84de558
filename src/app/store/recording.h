// Play as commands, with a snapshot every few seconds. Replays are stored as recordings.
//
// A zeroed Recording is empty. It owns its memory until recording_free.
#pragma once

#include "rules/cheats.h"

typedef struct {
    RcCommand command;
    int tics;
    Cheat cheat; // if there is one, it is all that happens in the step
} RecordedStep;

void recorded_step_take(World *world, RecordedStep step);

// The world just before a step.
typedef struct {
    int step;
    bool is_cut; // it does not follow from the step before: a new level, a load or a rewind
    Writer snapshot;
} Keyframe;

typedef struct {
    RecordedStep *steps;
    Keyframe *keyframes; // in order; the first is at step 0
    int step_count, step_capacity, keyframe_count, keyframe_capacity;
    bool failed; // memory ran out, and it has stopped growing
} Recording;

// Takes the world as the keyframe of `step`, which is not before that of any other.
void recording_add_keyframe(Recording *recording, World *world, int step, bool is_cut);
void recording_add_step(Recording *recording, RecordedStep step);
// Notes a step that the world is about to take, and a keyframe if `interval` steps have passed.
void recording_note(Recording *recording, World *world, RecordedStep step, int interval);

// The last keyframe at or before a step.
const Keyframe *recording_keyframe(const Recording *recording, int step);
// A new world as it was after that many steps, for a recording made in this run. NULL if memory ran
// out.
World *recording_world_after(const Recording *recording, const Game *game, int steps);

// Forgets all after that many steps.
void recording_truncate(Recording *recording, int steps);
void recording_free(Recording *recording);

void recording_write(const Recording *recording, const Game *game, Writer *file);
bool recording_is_file(Bytes file);
bool recording_read(Recording *recording, const Game *game, Bytes file, const char *name,
                    RcProblems *problems);
