// The original's demos, turned into recordings, which keep nothing of a demo's bytes.
#pragma once

#include "app/store/recording.h"

bool demo_read(Recording *recording, const Game *game, Demo demo, RcDemoOptions options,
               const char *name, RcProblems *problems);
