// Lamps, darkness, fog, flashes and tints, as they show in the frame.
#include "room.h"

static const Lamp RED_LAMP = {1.5F, 1.5F, 8, RED, 1};

static void bake(Room *room, Color ambient, const Lamp *lamp)
{
    assert_true(light_map_bake(&room->light, &room->scene, ambient, lamp, lamp != NULL));
    room->scene.light = &room->light;
}

static int red_of(Color color)
{
    return (int)(color >> 16 & 255);
}

static bool is_black(const Room *room)
{
    for (int i = 0; i < room->frame.width * room->frame.height; i++)
        if (room->frame.pixels[i] != OPAQUE)
            return false;
    return true;
}

static void ambient_light_colours_every_surface(void **state)
{
    Room *room = *state;
    room_build(room, ".../");
    bake(room, 0xff8000, NULL);
    room_look(room, 1, 0.5F, 0);
    assert_int_equal(room_pixel(room, 100, 0), 0xff201000);
    assert_int_equal(room_pixel(room, 100, 100), 0xff804000);
    assert_int_equal(room_pixel(room, 100, 199), 0xff402000);
}

static void a_lamp_fades_smoothly_with_distance(void **state)
{
    Room *room = *state;
    room_build(room, "....../....../....../");
    bake(room, 0, &RED_LAMP);
    room_look(room, 1, 1.5F, 0);
    double square = (4.375 * 4.375) / (8 * 8); // a wall takes the light just before it
    double red = 128 * (1 - square) * (1 - square) / (1 + 4 * square);
    assert_float_equal(red_of(room_pixel(room, 100, 100)), red, 1);
    assert_int_equal(room_pixel(room, 100, 199), 0xff400000);
    for (int y = 112; y < 199; y++)
        assert_in_range(red_of(room_pixel(room, 100, y + 1)) - red_of(room_pixel(room, 100, y)), 0,
                        4);
}

static void light_stops_at_blocks_and_shut_doors(void **state)
{
    Room *room = *state;
    room_build(room, "..#.../..D.../..#.../");
    bake(room, 0, &RED_LAMP);
    room_look(room, 5.5F, 1.5F, 180);
    assert_true(red_of(room_pixel(room, 99, 100)) + red_of(room_pixel(room, 100, 100)) == 0);
    room_look(room, 4, 0.5F, 160);
    assert_true(is_black(room));
    room->opening = 1;
    bake(room, 0, &RED_LAMP);
    room_look(room, 4, 1.5F, 0);
    assert_true(red_of(room_pixel(room, 100, 100)) > 25);
}

static void light_passes_grates_but_not_columns(void **state)
{
    Room *room = *state;
    room_build(room, "...../..G../...../");
    bake(room, 0, &RED_LAMP);
    room_look(room, 4, 1.5F, 0);
    assert_true(red_of(room_pixel(room, 100, 100)) > 25);
    grid_cell(&room->scene.grid, 2, 1)->tile = COLUMN_TILE;
    bake(room, 0, &RED_LAMP);
    room_look(room, 4, 1.5F, 0);
    assert_int_equal(room_pixel(room, 100, 100), OPAQUE);
}

static void moving_lamps_leave_no_trace(void **state)
{
    Room *room = *state;
    room_build(room, ".../.../.../");
    bake(room, 0, NULL);
    assert_true(light_map_shine(&room->light, &room->scene, (Lamp[]){RED_LAMP, RED_LAMP}, 2));
    room_look(room, 1, 1.5F, 0);
    assert_true(red_of(room_pixel(room, 100, 100)) > 200);
    assert_true(light_map_shine(&room->light, &room->scene, NULL, 0));
    room_look(room, 1, 1.5F, 0);
    assert_true(is_black(room));
}

static void what_glows_shows_in_the_dark(void **state)
{
    Room *room = *state;
    room_build(room, ".s.H/");
    room->tiles[HALVES_TILE].glows = room->tiles[SKY_TILE].glows = true;
    SceneSprite sprites[] = {{FLAT(BLUE), 1, 0.2F, 0.4F, 0.1F, 0.2F, .glows = true},
                             {FLAT(BLUE), 0.6F, 0.7F, 0.4F, 0.1F, 0.2F}};
    SceneOverlay overlays[] = {{FLAT(RED), 0, 0, 1, 1}, {FLAT(RED), 1, 0, 1, 1, .lit = true}};
    room->scene.sprites = sprites;
    room->scene.overlays = overlays;
    room->scene.sprite_count = room->scene.overlay_count = 2;
    bake(room, 0, NULL);
    room_look(room, 0, 0.5F, 0);
    assert_int_equal(room_pixel(room, 99, 100), RED);
    assert_int_equal(room_pixel(room, 100, 133), FLOOR);
    assert_int_equal(room_pixel(room, 70, 100), BLUE);
    assert_int_equal(room_pixel(room, 133, 100), OPAQUE);
    assert_int_equal(room_pixel(room, 0, 0), RED);
    assert_int_equal(room_pixel(room, 1, 0), OPAQUE);
}

static void fog_grows_with_depth_until_it_hides_all(void **state)
{
    Room *room = *state;
    room_build(room, "....../");
    room->scene.fog = 0xff0000c0;
    room->scene.fog_density = 0.25F;
    room_look(room, 4, 0.5F, 0);
    assert_int_equal(room_pixel(room, 100, 100), 0xff4040a0);
    room_look(room, 1, 0.5F, 0);
    assert_int_equal(room_pixel(room, 100, 100), 0xff0000c0);
}

static void a_hit_sprite_flashes_white_even_in_the_dark(void **state)
{
    Room *room = *state;
    room_build(room, ".../");
    room->scene.sprites = &(SceneSprite){&GRATE, 2, 0.5F, 0, 1, 1, .flash = 1};
    room->scene.sprite_count = 1;
    bake(room, 0, NULL);
    room_look(room, 1, 0.5F, 0);
    assert_int_equal(room_pixel(room, 100, 99), WHITE);
    assert_int_equal(room_pixel(room, 100, 100), OPAQUE);
}

static void a_tint_moves_pixels_towards_its_colour(void **state)
{
    Room *room = *state;
    room_build(room, "./");
    room_look(room, 0.9F, 0.5F, 0);
    render_tint(room->renderer, room->frame, RED, 0);
    assert_int_equal(room_pixel(room, 0, 0), WALL);
    render_tint(room->renderer, room->frame, 0xffc00000, 0.25F);
    assert_int_equal(room_pixel(room, 0, 0), 0xff906060);
    render_tint(room->renderer, room->frame, BLUE, 1);
    assert_int_equal(room_pixel(room, 199, 199), BLUE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ROOM_TEST(ambient_light_colours_every_surface),
        ROOM_TEST(a_lamp_fades_smoothly_with_distance),
        ROOM_TEST(light_stops_at_blocks_and_shut_doors),
        ROOM_TEST(light_passes_grates_but_not_columns),
        ROOM_TEST(moving_lamps_leave_no_trace),
        ROOM_TEST(what_glows_shows_in_the_dark),
        ROOM_TEST(fog_grows_with_depth_until_it_hides_all),
        ROOM_TEST(a_hit_sprite_flashes_white_even_in_the_dark),
        ROOM_TEST(a_tint_moves_pixels_towards_its_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
