// The original's demos, turned into recordings.
#pragma once

#include "app/store/recording.h"

bool demo_read(Recording *recording, const Game *game, Demo demo, RcDemoOptions options,
               const char *name, RcProblems *problems);
