// A replay that runs by the clock, at any speed, with its sound.
//
// A zeroed Playback is empty. It owns a replay that it has opened itself, until playback_close.
#pragma once

#include "app/replay.h"
#include "app/shell/sound.h"
#include "app/view/stage.h"

typedef struct {
    RcReplay *replay;
    float ahead; // how many tics the world is ahead of the clock
    float speed; // of the last tic
} Playback;

// It is left empty if the demo cannot be played.
void playback_start_demo(Playback *playback, const Game *game, const Asset *demo);
void playback_close(Playback *playback);
// Lets one tic pass on the clock, and `speed` in the replay. `sound` may be NULL. False at the end.
bool playback_tick(Playback *playback, float speed, SoundOutput *sound, RcProblems *problems);
// For the moment when `phase` of the next tic has passed.
Viewpoint playback_viewpoint(const Playback *playback, float phase);
