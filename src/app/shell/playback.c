#include "app/shell/playback.h"

void playback_start_demo(Playback *playback, const Game *game, const Asset *demo)
{
    RcProblems ignored = {0}; // a title goes on without a demo that is for a missing map
    playback_close(playback);
    playback->replay = replay_open_demo(game, demo->demo, demo->name, RC_DEMO_DEFAULTS, &ignored);
    problems_clear(&ignored);
}

void playback_close(Playback *playback)
{
    rc_replay_close(playback->replay);
    *playback = (Playback){0};
}

bool playback_tick(Playback *playback, float speed, SoundOutput *sound, RcProblems *problems)
{
    playback->speed = speed;
    for (playback->ahead -= speed; playback->ahead < 0;) {
        if (!playback->replay || !rc_replay_step(playback->replay, problems)) {
            playback->ahead = playback->speed = 0;
            return false;
        }
        const World *world = rc_replay_world(playback->replay);
        playback->ahead += (float)world->tics;
        if (sound)
            sound_hear(sound, world);
    }
    return true;
}

Viewpoint playback_viewpoint(const Playback *playback, float phase)
{
    float tics = (float)max_int(rc_replay_world(playback->replay)->tics, 1);
    return (Viewpoint){
        .lag = clamp_float((playback->ahead + (1 - phase) * playback->speed) / tics, 0, 1)};
}
