// Heights and storeys through raycastle.h: asking, placing, changing, and how light finds its way.
#include <math.h>

#include "library/room.h"
#include "support/games.h"
#include "support/terraces.h"

enum { WIDTH = 64, HEIGHT = 48 };

static void spaces_tiles_and_lines_can_be_asked_about(void **state)
{
    (void)state;
    RcWorld *world = yard(TERRACES, UPSTAIRS, "@,,2\n\n ,. ");
    RcSpace space;
    assert_int_equal(rc_world_storeys(world), 2);
    assert_string_equal(rc_world_tile_on(world, 2, 0, 1), "floor");
    assert_true(!rc_world_tile_on(world, 0, 0, 1) && !rc_world_tile_on(world, 0, 0, 2) &&
                !rc_world_tile_on(world, 0, 0, -1));
    assert_true(rc_world_space(world, 2.5, 0.5, 2, &space));
    assert_true(space.floor == 1.5 && space.ceiling == 2.5 && space.storey == 1);
    assert_true(rc_world_space(world, 3.5, 0.5, -9, &space));
    assert_true(space.floor == 0.5 && isinf(space.ceiling));
    assert_false(rc_world_space(world, 4.5, 0.5, 0, &space) ||
                 rc_world_space(world, NAN, 0.5, 0, &space));
    const double low[] = {1.5, 0.5, 0.5}, high[] = {1.5, 0.5, 2}, beyond[] = {3.5, 0.5, 1},
                 sunk[] = {3.5, 0.5, 0.2};
    assert_true(rc_world_line_is_clear(world, low, beyond));
    assert_false(rc_world_line_is_clear(world, low, high) ||
                 rc_world_line_is_clear(world, low, sunk));
}

static void actors_are_put_on_the_floor_at_or_below_z(void **state)
{
    (void)state;
    RcWorld *world = yard(TERRACES, UPSTAIRS, "@,,,\n\n ,,,");
    RcUid uid = rc_world_spawn_at(world, "dummy", 2.5, 0.5, 9, 0);
    assert_true(rc_world_find_actor(world, uid).z == 1.5);
    assert_true(rc_world_place_player(world, 2.5, 0.5, 0) && rc_world_player(world).z == 0);
    assert_false(rc_world_place_at(world, uid, 2.5, 0.5, 1, 0));
    assert_true(rc_world_place_player_at(world, 3.5, 0.5, 1.5, 0) &&
                rc_world_player(world).z == 1.5);
    assert_true(rc_world_set_tile_on(world, 3, 0, 1, NULL));
    assert_false(rc_world_set_tile_on(world, 3, 0, 0, NULL) ||
                 rc_world_set_tile_on(world, 3, 0, 2, "wall"));
    yard_wait(world, 1);
    assert_true(rc_world_player(world).z == 0);
}

static void moving_a_floor_gives_a_flat_map_heights_which_are_saved(void **state)
{
    (void)state;
    Room room = room_new("@ooo", "");
    assert_false(rc_world_move(room.world, (RcArea){3, 0, 2, 1}, RC_FLOOR, 1, 1) ||
                 rc_world_move(room.world, (RcArea){0, 0, 1, 1, 1}, RC_FLOOR, 1, 1) ||
                 rc_world_move(room.world, (RcArea){0, 0, 1, 1}, RC_FLOOR, 65, 1));
    assert_true(rc_world_move(room.world, (RcArea){0, 0, 4, 1}, RC_FLOOR, -4, 2));
    hold(room.world, (RcCommand){0}, 70);
    assert_float_equal(rc_world_player(room.world).z, -2, 0.01);
    assert_restores(room);
    room_free(room);
}

static void a_save_keeps_its_storeys_whatever_becomes_of_the_game(void **state)
{
    (void)state;
    static const char *const maps[] = {
        UPSTAIRS "<lift area='3,0' floor-z='1'/><spawn actor='hero' at='1.5,0.5' storey='1'/>",
        "<spawn actor='hero' at='1.5,0.5'/>"};
    for (int i = 0; i < 2; i++) {
        size_t size = 0;
        void *snapshot = rc_world_snapshot(yard(TERRACES, maps[i], ",,,,\n\n ,, "), &size);
        const RcGame *edited = yard(TERRACES, maps[!i], ",,,,\n\n ,, ")->game;
        RcWorld *world = rc_world_restore(edited, snapshot, size, &(RcProblems){0});
        assert_non_null(world);
        yard_walk(world, 0.5);
        assert_true(rc_world_storeys(world) == 2 - i && rc_world_player(world).z == 1.5 * !i);
        rc_world_free(world);
        free(snapshot);
    }
}

// Of the floor just before the player, who faces east.
static int brightness(RcView *view, RcWorld *world, double x, double z)
{
    uint32_t pixels[HEIGHT][WIDTH];
    assert_true(rc_world_place_player_at(world, x, 1.5, z, 0));
    assert_true(
        rc_view_draw(view, world, (RcLook){.fov = 90}, (RcFrame){*pixels, WIDTH, HEIGHT, WIDTH}));
    return (int)(pixels[HEIGHT - 1][WIDTH / 2] >> 8 & 255);
}

static RcWorld *dark_house(const char *upstairs)
{
    char plan[100];
    snprintf(plan, sizeof plan, "@,,,,,,\n,,,,,,,\n,,,,,,,\n\n%s", upstairs);
    RcWorld *world =
        yard(TERRACES "<map name='dark' image='map.png' ambient='#000'>" UPSTAIRS
                      "<light at='4.5,1.5' storey='1' radius='6' brightness='2'/></map>",
             UPSTAIRS, plan);
    return test_start(world->game, 0);
}

static void light_is_stopped_by_floors_and_comes_down_a_well(void **state)
{
    (void)state;
    RcView *view = rc_view_new(NULL, NULL);
    RcWorld *world = dark_house(",,,,,,,\n,,,,,,,\n,,,,,,,");
    assert_true(brightness(view, world, 3, 1.5) > 60);
    assert_int_equal(brightness(view, world, 3, 0), 0);
    for (int i = 0; i < 9; i++)
        assert_true(rc_world_set_tile_on(world, 3 + i % 3, i / 3, 1, NULL));
    assert_true(brightness(view, world, 3, 0) > 30);
    rc_view_free(view);
    rc_world_free(world);
}

static void light_follows_a_door_as_it_opens_and_shuts(void **state)
{
    (void)state;
    RcView *view = rc_view_new(NULL, NULL);
    RcWorld *world = dark_house("...#...\n...D...\n...#...");
    assert_int_equal(brightness(view, world, 1.5, 1.5), 0);
    rc_world_place_player_at(world, 2.7, 1.5, 1.5, 0);
    yard_press(world, RC_USE);
    yard_wait(world, 1.5);
    assert_true(brightness(view, world, 1.5, 1.5) > 15);
    yard_wait(world, 9);
    assert_int_equal(brightness(view, world, 1.5, 1.5), 0);
    rc_view_free(view);
    rc_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spaces_tiles_and_lines_can_be_asked_about),
        cmocka_unit_test(actors_are_put_on_the_floor_at_or_below_z),
        cmocka_unit_test(moving_a_floor_gives_a_flat_map_heights_which_are_saved),
        cmocka_unit_test(light_is_stopped_by_floors_and_comes_down_a_well),
        cmocka_unit_test(light_follows_a_door_as_it_opens_and_shuts),
        cmocka_unit_test(a_save_keeps_its_storeys_whatever_becomes_of_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
