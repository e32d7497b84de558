// Tells when a maker has saved a file that their game uses. Other files, such as notes and an
// editor's own, do not count.
//
// A watch learns which those are by standing between the game and the disk as it is opened. The
// caller owns it. NULL is a watch that sees nothing.
#pragma once

#include "raycastle.h"

typedef struct Watch Watch;

// NULL if memory ran out.
Watch *watch_new(void);
void watch_free(Watch *watch);

// As rc_game_open. From now on it watches for whatever could change the outcome, good or bad.
RcGame *watch_open(Watch *watch, const char *name, RcOpenOptions options, RcProblems *problems);
// Looks at the next file in turn, so that the caller decides how much of a frame that may take.
// After true, open the game again.
bool watch_changed(Watch *watch);
