// Follows docs/making-a-game.md by pointing, and has the autopilot win the game that comes of it.
// The pictures that it leaves are that page's.
#include <string.h>

#include "author/check/checker.h"
#include "support/maker.h"

static Maker maker;

static void rest_and_look(const char *name)
{
    maker_point(&maker, (Vec){25, 690});
    maker_wait(&maker, 10);
    maker_look(&maker, name);
}

static void build_a_room(void)
{
    maker_choose(&maker, "Walls", "timber-frame");
    maker_choose(&maker, "Floors", "floorboards");
    maker_press(&maker, "Room");
    maker_drag_tiles(&maker, 19, 10, 26, 20);
    maker_choose(&maker, "Doors", "door");
    maker_click_tile(&maker, 19, 15);
    maker_choose(&maker, "Monsters", "imp");
    maker_drag_tiles(&maker, 23, 12, 21, 14);
    maker_choose(&maker, "Lamps", "lantern");
    maker_click_tile(&maker, 22, 16);
    rest_and_look("room");
}

static void build_upwards(void)
{
    maker_press(&maker, "Add a storey");
    maker_press(&maker, "Room");
    maker_drag_tiles(&maker, 19, 10, 26, 20);
    maker_choose(&maker, "Items", "gold-key");
    maker_click_tile(&maker, 21, 12);
    maker_press(&maker, "Down a storey");
    maker_press(&maker, "Stairs");
    maker_drag_tiles(&maker, 20, 19, 25, 19);
    maker_point(&maker, maker_on_plan(&maker, 20, 16));
    maker_tap(&maker, KEY_MOUSE_RIGHT);
    maker_press(&maker, "Stand here");
    maker_tap(&maker, KEY_ESCAPE);
    maker_key(&maker, KEY_RIGHT, true);
    for (int i = 0; i < 4; i++)
        maker_wait(&maker, 0.09F);
    maker_key(&maker, KEY_RIGHT, false);
    maker_press(&maker, "Stairs");
    rest_and_look("stairs");
}

static void lock_the_way_out(void)
{
    maker_press(&maker, "Room");
    maker_drag_tiles(&maker, 14, 8, 18, 12);
    maker_choose(&maker, "Doors", "gold-door");
    maker_click_tile(&maker, 16, 12);
    maker_choose(&maker, "Doors", "exit");
    maker_click_tile(&maker, 16, 8);
}

static void add_somebody(void)
{
    maker_choose(&maker, "People", "wizard");
    maker_click_tile(&maker, 17, 13);
    maker_press(&maker, "Conversation");
    maker_press(&maker, "Text");
    maker_command(&maker, 'a');
    maker_type(&maker, "The key is upstairs. Mind the imp.");
    maker_tap(&maker, KEY_ENTER);
    maker_point(&maker, maker_on_plan(&maker, 16, 16));
    maker_tap(&maker, KEY_MOUSE_RIGHT);
    maker_press(&maker, "Stand here");
    maker_tap(&maker, KEY_ESCAPE);
    maker_tap(&maker, KEY_ESCAPE);
    maker_key(&maker, KEY_LEFT, true);
    for (int i = 0; i < 10; i++)
        maker_wait(&maker, 0.095F);
    maker_key(&maker, KEY_LEFT, false);
    maker_click_tile(&maker, 17, 13);
    maker_press(&maker, "Conversation");
    rest_and_look("talk");
}

static void add_a_level(void)
{
    maker_press(&maker, "Maps");
    maker_press(&maker, "Add a map");
    maker_choose(&maker, "Doors", "exit");
    maker_click_tile(&maker, 20, 16);
}

static void the_tutorial_makes_a_game_that_can_be_won(void **state)
{
    (void)state;
    maker_open(&maker, "templates/empty");
    maker_press(&maker, "Close the guide");
    build_a_room();
    build_upwards();
    lock_the_way_out();
    add_somebody();
    add_a_level();
    RcProblems problems = {0};
    RcGame *game = maker_reopen(&maker, &problems);
    assert_non_null(game);
    GameReport report = game_check(game, (CheckOptions){.play = true}, &maker.rig.arena, &problems);
    assert_string_equal(test_problem_text(&maker.rig.arena, &problems), "");
    assert_int_equal(report.maps.count, 2);
    assert_true(report.is_won);
    assert_int_equal(map_storeys(game->maps.items), 2);
    assert_non_null(strstr(maker_text(&maker, "game.xml"), "Mind the imp."));
    maker_press(&maker, "The game");
    maker_press(&maker, "Save as a zip");
    assert_string_equal(maker.delivered.name, "My Game.zip");
    rc_game_close(game);
    maker_end(&maker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_tutorial_makes_a_game_that_can_be_won)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
