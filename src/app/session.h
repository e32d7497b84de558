// A game in live play: its world, the last half minute for rewinding, and a film of it all if one
// is wanted.
//
// A zeroed Session has no world. It owns its world and history, and borrows the film.
#pragma once

#include "app/store/recording.h"

enum { REWIND_STEPS = 30 * TICS_PER_SECOND, REWIND_BYTES = 30 << 20 };

typedef struct {
    World *world;
    Recording history;
    Recording *film; // may be NULL
    bool rewound;    // at any time in this run
    bool has_jumped; // the world was replaced, so the recordings need a new keyframe
} Session;

// Takes the world over. Rewinding reaches back into the last world only if this `continues` it.
void session_begin(Session *session, World *world, bool continues);
// Records the command, and steps the world by one tic.
void session_step(Session *session, RcCommand command);
// Records the cheat and applies it. No time passes, so any page may call this.
void session_cheat(Session *session, Cheat cheat);
// A new world as it was some steps ago, or as far back as is remembered. NULL if nothing is.
World *session_recall(const Session *session, int steps);
// Replaces the world with the one that session_recall gives, but keeps the cheats as they are.
// False if nothing is remembered.
bool session_rewind(Session *session, int steps);
// Leaves it with no world.
void session_end(Session *session);
