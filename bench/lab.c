// The time of a whole frame of the ray lab at 1920x1080, while the player turns on the spot.
#include "lab/lab.h"
#include "measure.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 240 };

static void time_lab(RcGame *game, const char *what)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    World *world = test_start(game, 0);
    Lab *lab = lab_new(world, 0, 0);
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        double start = now_ms();
        lab_tick(lab, (RcCommand){.turn = 360000 / FRAMES});
        if (!lab_draw(lab, (RcFrame){pixels, WIDTH, HEIGHT, WIDTH}))
            exit(1);
        times[i] = now_ms() - start;
    }
    report(what, median(times, FRAMES), "ms", "under 8 ms");
    lab_free(lab);
    world_free(world);
    rc_game_close(game);
}

int main(void)
{
    time_lab(test_open_game("lab"), "A frame of the ray lab at 1920x1080, in its own room");
    if (getenv("RAYCASTLE_TEST_DATA"))
        time_lab(test_open_original("shareware", NULL), "The same in Wolfenstein 3D");
    return 0;
}
