// Unpacks a game made of the original's files into PNG, WAV and XML.
#pragma once

#include "content/game.h"

// Told before each item, and once more, with `done` equal to `total`, at the end.
typedef void Progress(int done, int total, const char *name);

// The definitions go into game.xml, so that the folder can be edited and used as a mod.
// It stops at the first file that cannot be written.
bool game_extract(const Game *game, const char *folder, Progress *progress, RcProblems *problems);
