// The screen of the built-in demos against pictures of the same steps from the reference program.
#include <stdio.h>
#include <stdlib.h>

#include "author/files.h"
#include "author/png.h"
#include "support/games.h"

enum { WIDTH = 320, HEIGHT = 200, VIEW_TOP = 48, VIEW_BOTTOM = 160, BOX = 4 };

static int box_sum(const Color *pixels, int left, int top, int shift)
{
    int sum = 0;
    for (int i = 0; i < BOX * BOX; i++)
        sum += (int)(pixels[(top + i / BOX) * WIDTH + left + i % BOX] >> shift & 255);
    return sum;
}

// The mean difference between two views, each reduced to a quarter.
static double difference(const Color *a, const Color *b)
{
    double total = 0;
    for (int y = VIEW_TOP; y < VIEW_BOTTOM; y += BOX) {
        for (int x = 0; x < WIDTH; x += BOX) {
            for (int shift = 0; shift < 24; shift += 8)
                total += abs(box_sum(a, x, y, shift) - box_sum(b, x, y, shift));
        }
    }
    return total / (3.0 * WIDTH * (VIEW_BOTTOM - VIEW_TOP));
}

static bool matches(const RcGame *game, const char *name, Arena *arena)
{
    char *rest = NULL;
    int demo = (int)strtol(name + sizeof "builtin", &rest, 10),
        step = (int)strtol(rest + 1, NULL, 10);
    RcProblems problems = {0};
    Image image;
    assert_true(png_read(test_read_file(arena, test_data_path(arena, "wolf3d/frames/%s", name)),
                         name, arena, &image, &problems));
    static Color expected[WIDTH * HEIGHT], moved[WIDTH * HEIGHT], drawn[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        expected[i] = image_pixel(&image, i % WIDTH, i / WIDTH);
        moved[i] = image_pixel(&image, max_int(i % WIDTH - 1, 0), max_int(i / WIDTH - 1, 0));
    }
    RcReplay *replay = rc_replay_open_built_in(game, demo, RC_DEMO_DEFAULTS, &problems);
    RcView *view = rc_view_new(NULL, NULL);
    assert_true(rc_replay_seek(replay, step, &problems));
    assert_true(rc_view_draw(view, rc_replay_world(replay), (RcLook){.hud = true},
                             (RcFrame){drawn, WIDTH, HEIGHT, WIDTH}));
    rc_view_free(view);
    rc_replay_close(replay);
    int wrong = 0;
    for (int i = 161 * WIDTH; i < WIDTH * HEIGHT; i++)
        wrong += ((drawn[i] ^ expected[i]) & ~OPAQUE) != 0;
    double ours = difference(drawn, expected), allowed = difference(moved, expected);
    printf("%-20s view %.2f of %.2f allowed, %d wrong in the status bar\n", name, ours, allowed,
           wrong);
    return wrong == 0 && ours <= allowed;
}

static void every_reference_frame_is_matched(void **state)
{
    (void)state;
    Arena arena = {0};
    RcGame *game = test_open_original("shareware", NULL);
    FileNames names = folder_list(&arena, test_data_path(&arena, "wolf3d/frames"));
    int frames = 0, matched = 0;
    FOR_EACH (const char *, name, names) {
        if (**name == 'b') {
            frames++;
            matched += matches(game, *name, &arena);
        }
    }
    assert_true(frames >= 17);
    assert_int_equal(matched, frames);
    rc_game_close(game);
    arena_clear(&arena);
}

int main(void)
{
    require_test_data();
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_reference_frame_is_matched)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
