// The last half minute of play, for rewinding: its steps, and marks on the trails of its worlds.
//
// A zeroed History is empty. It owns the earlier worlds that it reaches back into, but not the one
// in play, which every call is given.
#pragma once

#include "app/store/recording.h"

enum { REWIND_STEPS = 30 * TICS_PER_SECOND, REWIND_BYTES = 30 << 20, MOST_EARLIER_WORLDS = 32 };

typedef struct {
    RecordedStep *steps;
    int step_count, step_capacity;
    int first_step;                      // the number that the trails have for steps[0]
    World *earlier[MOST_EARLIER_WORLDS]; // the oldest first
    int earlier_count;
} History;

// Notes a step that the world is about to take. It `has_jumped` if its state does not follow from
// the step before. If memory runs out, all is forgotten.
void history_note(History *history, World *world, RecordedStep step, bool has_jumped);
// Makes the first mark of a world that is new to play, which takes the longest.
void history_welcome(History *history, World *world);
// Takes over a world that another is to follow.
void history_keep(History *history, World *world);
// Forgets some steps, or as many as it has, and returns the world as it was before them. If that is
// an earlier one, the caller frees the one that was given. NULL if nothing is remembered.
World *history_go_back(History *history, World *world, int steps);
// The memory that rewinding takes.
size_t history_size(const History *history, const World *world);
void history_free(History *history);
