// How a world runs its game's scripts, without knowing of Lua.
//
// The script layer fills in the table, and only for a game that has scripts; otherwise there is
// nothing to call. What it keeps for a world is that world's, and goes with it.
#pragma once

#include "world/rule_set.h"

typedef struct Scripting {
    // For a level that is about to begin. `from` is the one before it, or NULL.
    void (*begin)(World *world, const World *from);
    void (*end)(World *world);
    // Saves or restores all that scripts keep, in an optional section.
    void (*archive)(Snapshot *snapshot);
    // Lets the functions that wait go on, at the start of a step.
    void (*wake)(World *world);
    // After a step, and after operations between steps.
    void (*settle)(World *world);
    void (*run)(World *world, const Code *code, Cause cause);
    // These two change nothing that is saved. After an error they give false, and "?".
    bool (*holds)(const World *world, const Code *code, Cause cause);
    void (*write_value)(const World *world, const Code *code, Cause cause, char *text, size_t size);
} Scripting;

enum { FILLED_TEXT_SIZE = 2048 };

// With NULL, it does.
bool code_holds(const World *world, const Code *code, Cause cause);
// The same where the player stands.
bool code_holds_for(const World *world, const Code *code, const Player *player);
// Puts values in a text's blanks. Returns the text itself or the buffer.
const char *fill_blanks(const World *world, const Player *player, const char *text,
                        char buffer[FILLED_TEXT_SIZE]);
