// Far walls and floors hold still, and near ones stay crisp.
#include <stdlib.h>

#include "base/random.h"
#include "content/texture.h"
#include "room.h"

enum { SIDE = 128, LENGTH = 60, WIDTH = 640, HEIGHT = 360, HORIZON = HEIGHT / 2 };

static const Image *picture_of(Room *room, Color (*color_at)(int x, int y))
{
    Color *pixels = ARENA_NEW(&room->arena, Color, SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = color_at(i / SIDE, i % SIDE);
    Image image = image_with_smaller_copies(&(Image){pixels, SIDE, SIDE, SIDE}, &room->arena);
    return arena_copy(&room->arena, &image, sizeof image);
}

static Color noise(int x, int y)
{
    uint32_t seed = (uint32_t)(x * SIDE + y);
    return random_between(&seed, 0, 1) ? WHITE : OPAQUE;
}

static Color white(int x, int y)
{
    (void)x, (void)y;
    return WHITE;
}

static Color bars(int x, int y)
{
    (void)y;
    return x % 4 ? 0 : BLUE;
}

// Three tiles wide, and long from west to east. All of it shows one picture.
static void build_hall(Room *room, const Image *image)
{
    char plan[3 * (LENGTH + 1) + 1] = {0};
    for (int i = 0; i < 3 * (LENGTH + 1); i++)
        plan[i] = i % (LENGTH + 1) < LENGTH ? '.' : '/';
    room_build(room, plan);
    room_resize(room, WIDTH, HEIGHT, 70);
    room->scene.outside = room->tiles[OPEN_TILE].floor = room->tiles[OPEN_TILE].ceiling = image;
}

static RcFrame view_from(Room *room, float x, float angle, bool smooths)
{
    room_resize(room, WIDTH, HEIGHT, 70);
    room->camera.smooths = smooths;
    room_look(room, x, 1.4F, angle);
    return room->frame;
}

// Of the blue channel.
static double mean_change(RcFrame a, RcFrame b, Rect area)
{
    double sum = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            sum += abs((int)(a.pixels[y * WIDTH + x] & 255) - (int)(b.pixels[y * WIDTH + x] & 255));
    return sum / (area.width * area.height);
}

static void a_small_step_hardly_changes_what_is_far(void **state)
{
    Room *room = *state;
    build_hall(room, picture_of(room, noise));
    Rect floor = {WIDTH / 2 - 30, HORIZON + 15, 60, 20},
         side = {WIDTH / 2 - 90, HORIZON - 8, 60, 16};
    Rect places[] = {floor, side};
    for (int i = 0; i < COUNT_OF(places); i++) {
        double changes[2];
        for (int smooths = 0; smooths < 2; smooths++)
            changes[smooths] = mean_change(view_from(room, 1, 0, smooths),
                                           view_from(room, 1.03F, 0, smooths), places[i]);
        assert_true(changes[false] > 100);
        assert_true(changes[true] < changes[false] / 10);
    }
}

static void what_is_near_shows_its_own_texels(void **state)
{
    Room *room = *state;
    build_hall(room, picture_of(room, noise));
    RcFrame sharp = view_from(room, 5, 90, false), smooth = view_from(room, 5, 90, true);
    assert_memory_equal(sharp.pixels, smooth.pixels, sizeof(Color) * WIDTH * HEIGHT);
}

static void a_far_grating_hides_as_much_as_a_near_one(void **state)
{
    int copies = 0;
    for (const Image *image = picture_of(*state, bars); image->width >= 4; image = image->smaller) {
        int solid = 0;
        for (int i = 0; i < image->width * image->height; i++) {
            Color color = image_pixel(image, i / image->height, i % image->height);
            assert_true(color == BLUE || !color_is_solid(color));
            solid += color_is_solid(color);
        }
        assert_int_equal(4 * solid, image->width * image->height);
        copies++;
    }
    assert_int_equal(copies, 6);
}

// A plain colour is lit pixel by pixel, and a picture texel by texel.
static void light_lies_on_a_picture_as_on_a_plain_colour(void **state)
{
    Room *room = *state;
    build_hall(room, FLAT(WHITE));
    Lamp lamps[] = {{3, 1, 3, WHITE, 0.8F}, {7, 2.5F, 2, WHITE, 0.6F}};
    assert_true(light_map_bake(&room->light, &room->scene, 0xff202020, lamps, COUNT_OF(lamps)));
    room->scene.light = &room->light;
    RcFrame plain = view_from(room, 1, 10, true);
    room->tiles[OPEN_TILE].floor = picture_of(room, white);
    RcFrame textured = view_from(room, 1, 10, true);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_true(mean_change(plain, textured, (Rect){i % WIDTH, i / WIDTH, 1, 1}) <= 12);
    assert_true(mean_change(plain, textured, (Rect){0, HORIZON, WIDTH, HORIZON}) < 1.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_small_step_hardly_changes_what_is_far),
        ROOM_TEST(what_is_near_shows_its_own_texels),
        ROOM_TEST(a_far_grating_hides_as_much_as_a_near_one),
        ROOM_TEST(light_lies_on_a_picture_as_on_a_plain_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
