// How much faster than it plays the FM chip makes the shareware's songs.
#include "audio/mixer.h"
#include "measure.h"

enum { RATE = 48000, BLOCK = 480, SECONDS = 20 };

// Through the mixer, so resampling and limiting count too.
static double times_real_time(Mixer *mixer, const Sound *song)
{
    int16_t stereo[2 * BLOCK];
    double start = now_ms();
    mixer_play_music(mixer, song, 1);
    for (int i = 0; i < SECONDS * RATE / BLOCK; i++)
        mixer_render(mixer, stereo, BLOCK);
    return SECONDS * 1000 / (now_ms() - start);
}

int main(void)
{
    if (!getenv("RAYCASTLE_TEST_DATA"))
        return 77;
    RcGame *game = test_open_original("shareware", NULL);
    Mixer *mixer = mixer_new(RATE);
    double slowest = 1e9;
    FOR_EACH (Asset *const, asset, game->pack.assets.list) {
        if (!mixer || (*asset)->kind != ASSET_SOUND || !(*asset)->sound.fm_song.size)
            continue;
        double runs[3];
        for (int i = 0; i < COUNT_OF(runs); i++)
            runs[i] = times_real_time(mixer, &(*asset)->sound);
        double speed = median(runs, COUNT_OF(runs));
        slowest = speed < slowest ? speed : slowest;
    }
    if (mixer)
        report("Music synthesis at 48 kHz, slowest shareware song", slowest, "x real time",
               "50 or more");
    mixer_free(mixer);
    rc_game_close(game);
    return !mixer;
}
