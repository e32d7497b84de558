// A game in live play: its world, the last half minute for rewinding, and a film of it all if one
// is wanted.
//
// A zeroed Session has no world. It owns its world and history, and borrows the film.
#pragma once

#include "app/history.h"

typedef struct {
    World *world;
    History history;
    Recording *film; // may be NULL
    bool rewound;    // at any time in this run
    bool has_jumped; // the world does not follow from the last step
} Session;

// Takes the world over. Rewinding reaches back into the last world only if this `continues` it.
void session_begin(Session *session, World *world, bool continues);
// Records the command, and steps the world by one tic.
void session_step(Session *session, RcCommand command);
// Records the cheat and applies it. No time passes, so any page may call this.
void session_cheat(Session *session, Cheat cheat);
// A new world as it was before the step that has just been taken; or NULL.
World *session_recall(Session *session);
// Takes the world back by some steps, or as far as is remembered, but keeps the cheats as they are.
// False if nothing is remembered.
bool session_rewind(Session *session, int steps);
// Leaves it with no world.
void session_end(Session *session);
