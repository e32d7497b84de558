// How often frames and steps allocate, once play has gone on for longer than can be rewound.
#include "measure.h"
#include "support/fidget.h"
#include "support/rig.h"

enum { WIDTH = 320, HEIGHT = 200, SETTLING = 60 * TICS_PER_SECOND, STEPS = 8000 };

static int allocations;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    allocations++;
    return __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier)

static void count_in(RcGame *game)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    Rig rig = {0};
    rig_play(&rig, game, 0);
    int settling = 0;
    for (int step = 0; step < SETTLING + STEPS; step++) {
        settling = step <= SETTLING ? allocations : settling;
        session_step(&rig.app->session, fidget(1, step));
        if (step % 4 == 0 || step >= SETTLING)
            app_draw(rig.app, (RcFrame){pixels, WIDTH, HEIGHT, WIDTH}, 1);
    }
    printf("| %s: allocations in %d steps and frames | %d | 0 |\n", game->title, STEPS,
           allocations - settling);
    rig_end(&rig);
    rc_game_close(game);
}

int main(void)
{
    count_in(test_open_game("brimstone"));
    count_in(test_open_game("moonfish"));
    if (getenv("RAYCASTLE_TEST_DATA"))
        count_in(test_open_original("shareware", NULL));
    return 0;
}
