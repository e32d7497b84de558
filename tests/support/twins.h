// Plays a world twice over. One copy is left alone, and the other is saved and loaded before every
// step, with a new interpreter each time. They must print, fail and hash alike.
#pragma once

#include "support/yard.h"

typedef struct {
    World *steady, *restless;
    Arena arena;
    const char *printed; // lines, messages as [text], and errors; all since the start
} Twins;

extern Twins twins;

// Closes the twins before, and plays a copy of the world.
void twins_start(World *world);
// A yard with that script, whose function `start` is run as the level starts.
void twins_yard(const char *lua, const char *definitions, const char *in_map, const char *plan);
int twins_close(void **state);

void twins_hold(RcCommand command, int steps);
void twins_wait(double seconds);
// Lets go for a step, and then holds the buttons for one.
void twins_press(uint32_t buttons);
// On to the level that follows one that has ended.
void twins_next(void);

// What such a yard with one small room has printed after so long.
const char *output_of(const char *lua, double seconds);
// The same for statements that are the whole of `start`, and do not wait.
const char *output_of_start(const char *statements);
void assert_contains(const char *text, const char *part);
