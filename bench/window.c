// The whole loop of play in a window of 1920x1080, beside the drawing of the same frames.
#include "measure.h"
#include "platform/sdl/events.h"
#include "support/rig.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 100, SKIPPED = 77 };

int main(void)
{
    Window window;
    RcProblems problems = {0};
    if (!window_open(&window, WIDTH, HEIGHT, &(Settings){0}, &problems)) {
        puts("| A frame in a window | skipped: no display | |");
        return SKIPPED;
    }
    RcGame *game = test_open_game("brimstone");
    Rig rig = {0};
    rig_play(&rig, game, 0);
    rig_key(&rig, KEY_LEFT, 1);
    Runnable app = app_runnable(rig.app);
    Arena drops = {0};
    double loops[FRAMES], drawings[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        double start = clock_ms(WALL_TIME);
        events_pump(&window, &app, &drops);
        rig_wait(&rig, 1);
        assert_true(window_draw(&window, &app));
        double middle = clock_ms(WALL_TIME);
        app_draw(rig.app, window.frame, 1);
        loops[i] = middle - start;
        drawings[i] = clock_ms(WALL_TIME) - middle;
    }
    SDL_RendererInfo info = {.name = "unknown"};
    SDL_GetRendererInfo(window.renderer, &info);
    printf("| Brimstone in a window, through SDL's %s driver: the whole loop | %.2f ms | |\n",
           info.name, median(loops, FRAMES));
    report("Of that, drawing the frame", median(drawings, FRAMES), "ms", "");
    arena_clear(&drops);
    rig_end(&rig);
    rc_game_close(game);
    window_close(&window);
    return 0;
}
