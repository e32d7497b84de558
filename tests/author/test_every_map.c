// Every map of the free editions checks without an error or a warning, and draws.
#include "author/check/checker.h"
#include "support/games.h"

enum { WIDTH = 160, HEIGHT = 100 };

static int count_changes(const uint32_t *pixels)
{
    int changes = 0;
    for (int i = 1; i < WIDTH * HEIGHT; i++)
        changes += pixels[i] != pixels[i - 1];
    return changes;
}

static void check_and_draw(const char *edition, int maps)
{
    Arena arena = {0};
    RcProblems problems = {0};
    RcGame *game = test_open_original(edition, NULL);
    GameReport checked = game_check(game, (CheckOptions){0}, &arena, &problems);
    assert_string_equal(test_problem_text(&arena, &problems), "");
    assert_int_equal(checked.maps.count, maps);
    RcView *view = rc_view_new(NULL, NULL);
    FOR_EACH (const MapReport, report, checked.maps) {
        RcFrame frame = {ARENA_NEW(&arena, uint32_t, WIDTH * HEIGHT), WIDTH, HEIGHT, WIDTH};
        World *world = test_start(game, report->map->id.index);
        assert_true(rc_view_draw(view, world, (RcLook){0}, frame));
        assert_true(count_changes(frame.pixels) > 500); // textured walls, not a plain fill
        rc_world_free(world);
    }
    rc_view_free(view);
    rc_game_close(game);
    problems_clear(&problems);
    arena_clear(&arena);
}

static void all_five_editions(void **state)
{
    (void)state;
    check_and_draw("shareware", 10);
    check_and_draw("shareware-1.0", 10);
    check_and_draw("shareware-1.1", 10);
    check_and_draw("shareware-1.2", 10);
    check_and_draw("spear-demo", 2);
}

int main(void)
{
    require_test_data();
    const struct CMUnitTest tests[] = {cmocka_unit_test(all_five_editions)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
