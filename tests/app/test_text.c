// Text that a game has put where it cannot be seen.
#include "support/rig.h"

static void a_line_that_runs_off_the_canvas_ends(void **state)
{
    (void)state;
    RcGame *game = test_make_game(
        "<game><tile name='floor' color='46,46,46'/><map name='a' image='map.png'>"
        "<spawn actor='hero' at='0.5,0.5'/></map><actor name='hero' controller='player'/>"
        "<screen name='title' background='#000' color='#fff'>"
        "<text at='8190,0' text='Far away&#10;and further'/></screen></game>",
        ".");
    Rig rig = {0};
    rig_start(&rig, (AppOptions){game});
    rig_wait_for(&rig, "title");
    RcFrame frame = rig_draw(&rig, 320, 200);
    for (int i = 0; i < frame.width * frame.height; i++)
        assert_int_equal(frame.pixels[i], OPAQUE);
    rig_end(&rig);
    rc_game_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_line_that_runs_off_the_canvas_ends)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
