// Wolfenstein's and Spear's screens fit any window too.
#include "support/games.h"
#include "support/tour.h"

static void every_screen_can_be_worked_in_any_window(void **state)
{
    (void)state;
    const char *const editions[][2] = {{"shareware", "wolf"}, {"spear-demo", "spear"}};
    for (int i = 0; i < COUNT_OF(editions); i++) {
        RcGame *game = test_open_original(editions[i][0], NULL);
        tour_screens(game, editions[i][1]);
        rc_game_close(game);
    }
}

int main(void)
{
    require_test_data();
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_screen_can_be_worked_in_any_window)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
