// Plays a recording back. The public functions are in raycastle.h.
#pragma once

#include "app/store/recording.h"

struct RcReplay {
    const Game *game;
    char name[LONGEST_NAME + 1];
    Recording recording;
    bool is_demo; // one of the original's
    World *world;
    int position;    // how many steps have been taken
    int corrections; // how often a keyframe had to put the world back on course
    Writer scratch;
};

RcReplay *replay_open_demo(const Game *game, Demo demo, const char *name, RcDemoOptions options,
                           RcProblems *problems);
// How many steps there are. An original demo ends with its level and has no keyframes, so this
// plays it through once to find out and to make some.
int replay_measure(RcReplay *replay);
// Adds a line of tab-separated numbers about the present state, or the names of its columns.
void replay_trace(const RcReplay *replay, bool names, Writer *line);
