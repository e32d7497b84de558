// What is drawn where, against figures worked out on paper.
#include "room.h"

static int count_in_column(const Room *room, int x, Color color)
{
    int count = 0;
    for (int y = 0; y < room->frame.height; y++)
        count += room_pixel(room, x, y) == color;
    return count;
}

static void expect_wall_rows(const Room *room, double top, double bottom)
{
    for (int y = 0; y < room->frame.height; y++)
        for (int x = 0; x < room->frame.width; x++)
            assert_int_equal(room_pixel(room, x, y), y + 0.5 < top      ? CEILING
                                                     : y + 0.5 < bottom ? WALL
                                                                        : FLOOR);
}

static const char HALL[] = "......./......./......./......./......./......./......./";

static void a_wall_seen_head_on_is_flat_and_as_tall_as_geometry_says(void **state)
{
    static const int frames[][3] = {{640, 400, 60}, {1001, 333, 90}, {320, 480, 45}};
    Room *room = *state;
    room_build(room, HALL);
    for (int i = 0; i < COUNT_OF(frames) * SIDES; i++) {
        const int *frame = frames[i / SIDES];
        room_resize(room, frame[0], frame[1], frame[2]);
        Side side = i % SIDES;
        room_look(room, 3.5F + 0.5F * (float)side_dx(side), 3.5F + 0.5F * (float)side_dy(side),
                  90 * (float)side);
        double half = room->camera.focal_y / 3 / 2;
        expect_wall_rows(room, frame[1] / 2.0 - half, frame[1] / 2.0 + half);
        for (int x = 0; x < frame[0]; x++)
            assert_float_equal(render_depths(room->renderer)[x], 3, 1e-5);
    }
}

static void pitch_moves_the_horizon_and_eye_height_the_wall(void **state)
{
    Room *room = *state;
    room_build(room, HALL);
    room->camera.pitch = 20;
    room->camera.z = 0.2F;
    room_look(room, 5, 3.5F, 0);
    double horizon = 100 + 100 * tan(20 * M_PI / 180);
    expect_wall_rows(room, horizon - 40, horizon + 10);
}

static void a_block_reads_left_to_right_from_every_side(void **state)
{
    Room *room = *state;
    room_build(room, "...../...../..H../...../...../");
    room->scene.side_light = 0.5F;
    for (Side side = 0; side < SIDES; side++) {
        room_look(room, 2.5F + 1.5F * (float)side_dx(side), 2.5F + 1.5F * (float)side_dy(side),
                  90 * (float)side + 180);
        assert_int_equal(room_pixel(room, 99, 100), side_dx(side) ? 0xff800000 : RED);
        assert_int_equal(room_pixel(room, 100, 100), side_dx(side) ? 0xff008000 : GREEN);
    }
}

static void a_door_slides_with_its_image_between_jambs(void **state)
{
    Room *room = *state;
    room_build(room, "..#../..D../..#../");
    room->opening = 0.3F;
    // A tile away, the doorway covers the columns 50 to 149, and its jambs begin at 0 and 199.
    static const struct {
        int x;
        Color color;
    } expected[] = {{1, JAMB},  {49, JAMB},   {79, WALL},   {80, RED},
                    {129, RED}, {130, GREEN}, {149, GREEN}, {150, JAMB}};
    room_look(room, 1.5F, 1.5F, 0);
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(room_pixel(room, expected[i].x, 100), expected[i].color);
    assert_int_equal(count_in_column(room, 100, RED), 100);
    room_look(room, 3.5F, 1.5F, 180);
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(room_pixel(room, 199 - expected[i].x, 100), expected[i].color);
}

static void a_push_wall_stands_between_tiles(void **state)
{
    Room *room = *state;
    room_build(room, "...../..H../...../");
    grid_cell(&room->scene.grid, 2, 1)->flags = grid_cell(&room->scene.grid, 3, 1)->flags =
        CELL_PUSHED;
    room->scene.blocks = &(SceneBlock){2.25F, 1, HALVES_TILE};
    room->scene.block_count = 1;
    room_look(room, 1, 1.5F, 0);
    assert_int_equal(count_in_column(room, 60, RED), 80);
    assert_int_equal(count_in_column(room, 139, GREEN), 80);
    assert_int_equal(count_in_column(room, 140, GREEN), 0);
}

static void a_column_is_a_true_circle(void **state)
{
    Room *room = *state;
    room_build(room, "...../...O./...../");
    room_look(room, 1.5F, 1.3F, 0);
    for (int x = 0; x < 200; x++) {
        double across = (x + 0.5 - 100) / 100, depth = render_depths(room->renderer)[x];
        bool meets = fabs(2 * across - 0.2) < 0.3 * hypot(1, across);
        assert_int_equal(room_pixel(room, x, 100) == ROUND, meets);
        if (meets)
            assert_float_equal(hypot(depth - 2, depth * across - 0.2), 0.3, 1e-4);
    }
}

static void walls_hide_sprites_column_by_column(void **state)
{
    Room *room = *state;
    room_build(room, "..#../...../");
    room->scene.sprites = &(SceneSprite){&GRATE, 4, 1, 0, 1, 1, .advance = 0.5F};
    room->scene.sprite_count = 1;
    room_look(room, 1, 1, 0);
    for (int x = 0; x < 200; x++)
        assert_int_equal(count_in_column(room, x, BLUE), x >= 100 && x < 120 ? 20 : 0);
    assert_int_equal(room_pixel(room, 110, 99), BLUE);
    assert_int_equal(room_pixel(room, 110, 100), WALL);
}

static void sprites_are_ordered_among_see_through_walls(void **state)
{
    Room *room = *state;
    room_build(room, "..G../");
    SceneSprite sprites[] = {{FLAT(WHITE), 2, 0.5F, 0, 0.1F, 1},
                             {FLAT(GREEN), 3, 0.5F, 0, 1, 1},
                             {FLAT(RED), 2, 0.5F, 0, 0.1F, 1}};
    room->scene.sprites = sprites;
    room->scene.sprite_count = COUNT_OF(sprites);
    room_look(room, 1, 0.5F, 0);
    assert_int_equal(room_pixel(room, 100, 90), RED);
    assert_int_equal(room_pixel(room, 110, 90), BLUE);
    assert_int_equal(room_pixel(room, 110, 110), GREEN);
    assert_float_equal(render_depths(room->renderer)[100], 4, 1e-5);
}

static void a_floor_image_lies_on_its_tile_as_in_an_editor(void **state)
{
    Room *room = *state;
    room_build(room, ".../.s./.../.../");
    room->tiles[SKY_TILE].floor = &(Image){(Color[]){RED, BLUE, GREEN, WHITE}, 2, 2, 2};
    room->scene.fog = ROUND;
    room_look(room, 1.5F, 3, 90); // the tile is from 1 to 2 ahead: the rows 149 to 125
    assert_int_equal(room_pixel(room, 99, 124), FLOOR);
    assert_int_equal(room_pixel(room, 99, 125), RED);
    assert_int_equal(room_pixel(room, 100, 125), GREEN);
    assert_int_equal(room_pixel(room, 99, 149), BLUE);
    assert_int_equal(room_pixel(room, 100, 149), WHITE);
    assert_int_equal(room_pixel(room, 100, 150), FLOOR);
    assert_int_equal(count_in_column(room, 100, ROUND), 25); // with no sky, the fog shows
}

static void no_sky_shows_at_the_foot_of_a_wall(void **state)
{
    Room *room = *state;
    room_build(room, "#####/#...#/#.#.#/#...#/#####/");
    room->tiles[PLAIN_TILE].floor = room->tiles[PLAIN_TILE].ceiling = NULL;
    room->scene.fog = RED;
    room_resize(room, 640, 400, 75);
    for (int angle = 0; angle < 360; angle += 5) {
        room_look(room, 1.25F, 1.5F, (float)angle);
        for (int x = 0; x < 640; x++)
            assert_int_equal(count_in_column(room, x, RED), 0);
    }
}

static void the_sky_goes_once_round_the_horizon(void **state)
{
    Room *room = *state;
    room_build(room, "sss/sss/sss/");
    room->scene.sky = &(Image){(Color[]){RED, GREEN, BLUE, WHITE}, 1, 4, 4}; // on its side
    for (int i = 0; i < 4; i++) {
        room_look(room, 1.5F, 1.5F, -90 * (float)(i + 1));
        assert_int_equal(room_pixel(room, 99, 0), room->scene.sky->pixels[i]);
        assert_int_equal(room_pixel(room, 100, 0), room->scene.sky->pixels[(i + 1) % 4]);
    }
}

static void few_rays_give_wide_strips(void **state)
{
    Room *room = *state;
    room_build(room, HALL);
    room->camera.rays = 4;
    room_look(room, 4, 6, 20);
    const float *depths = render_depths(room->renderer);
    for (int x = 1; x < 200; x++)
        assert_int_equal(depths[x] != depths[x - 1], x % 50 == 0);
}

static void overlays_cover_everything_and_may_leave_the_frame(void **state)
{
    Room *room = *state;
    room_build(room, "./");
    room->scene.overlays = &(SceneOverlay){&HALVES, -100, 150, 220, 500};
    room->scene.overlay_count = 1;
    room_look(room, 0.99F, 0.5F, 0);
    assert_int_equal(count_in_column(room, 9, RED), 50);
    assert_int_equal(count_in_column(room, 10, GREEN), 50);
    assert_int_equal(count_in_column(room, 120, WALL), 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_wall_seen_head_on_is_flat_and_as_tall_as_geometry_says),
        ROOM_TEST(pitch_moves_the_horizon_and_eye_height_the_wall),
        ROOM_TEST(a_block_reads_left_to_right_from_every_side),
        ROOM_TEST(a_door_slides_with_its_image_between_jambs),
        ROOM_TEST(a_push_wall_stands_between_tiles),
        ROOM_TEST(a_column_is_a_true_circle),
        ROOM_TEST(walls_hide_sprites_column_by_column),
        ROOM_TEST(sprites_are_ordered_among_see_through_walls),
        ROOM_TEST(a_floor_image_lies_on_its_tile_as_in_an_editor),
        ROOM_TEST(no_sky_shows_at_the_foot_of_a_wall),
        ROOM_TEST(the_sky_goes_once_round_the_horizon),
        ROOM_TEST(few_rays_give_wide_strips),
        ROOM_TEST(overlays_cover_everything_and_may_leave_the_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
