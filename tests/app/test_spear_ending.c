// The end of the full Spear of Destiny, on stand-in files, since its pictures are not free.
#include <string.h>

#include "rules/classic/classic.h"
#include "support/plans.h"
#include "support/rig.h"

static void the_spear_leads_to_the_angel_and_the_angel_to_the_end(void **state)
{
    (void)state;
    static const char *const screens[] = {"victory", "ending1", "ending3", "ending3b",
                                          "ending4", "ending5", "ending6", "ending7",
                                          "ending8", "ending9", "ending2"};
    RcGame *game = test_make_original(LAYOUT_SPEAR, "##########\n#>k.+.#.A#\n##########");
    Rig rig = {0};
    rig_play(&rig, game, 17);
    double x = 0;
    for (int tic = 0; tic < 200 && rig_world(&rig)->map->id.index == 17; tic++) {
        x = rc_world_player(rig_world(&rig)).x;
        rig_hold(&rig, KEY_UP, 1);
    }
    World *world = rig_world(&rig);
    assert_string_equal(world->map->id.name, "floor21");
    assert_true(x > 3 && rc_world_player(world).x == x);
    assert_int_equal(rc_world_counter(world, "gold-key"), 1);
    assert_int_equal(rc_world_counter(world, "level"), 18);

    // Away from the Spear, which the test's one plan has on this floor too.
    assert_true(rc_world_place_player(world, 7.5, 1.5, 0));
    hurt_figure(world, square_target(world, 8, 1), 10000);
    for (char name[] = "collapse\0"; name[8] <= '4'; name[8] = name[8] ? name[8] + 1 : '2')
        rig_wait_for(&rig, name);
    Color last = 0;
    for (int i = 0; i < COUNT_OF(screens); i++) {
        rig_wait_for(&rig, screens[i]);
        // Each stand-in has a palette of its own, which is one shade of red.
        Color corner = *rig_draw(&rig, 320, 200).pixels;
        assert_int_equal(corner != last, strcmp(screens[i], "ending3b") != 0);
        assert_true(i == 0 || (corner & 0xffff) == 0);
        last = corner;
        rig_tap(&rig, KEY_ENTER);
    }
    rig_wait_for(&rig, "scores");
    rig_end(&rig);
    rc_game_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_spear_leads_to_the_angel_and_the_angel_to_the_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
