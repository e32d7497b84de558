// The raycaster that the lab teaches, against the engine's and against geometry.
#include <stdlib.h>

#include "app/view/stage.h"
#include "base/random.h"
#include "lab/method/cast.h"
#include "lab/method/picture.h"
#include "support/games.h"
#include "world/ray.h"

enum { TRIES = 20000, WIDTH = 320, HEIGHT = 200 };

#define RANGE 30.0F

typedef struct {
    RcGame *game;
    World *world;
    Stage stage;
    uint32_t random;
} Room;

// The lab's own, with its door part open and its push wall on the way.
static int open_room(void **state)
{
    Room *room = *state = calloc(1, sizeof *room);
    room->game = test_open_game("lab");
    room->world = test_start(room->game, 0);
    door_open(room->world->doors.items);
    assert_true(push_wall_start(room->world, (Site){4, 5}, SIDE_WEST, 2));
    test_hold(room->world, (RcCommand){0}, 25);
    assert_true(stage_set(&room->stage, room->world, &(Viewpoint){.pixel_height = 1}, 1, 1, 1));
    return 0;
}

static int close_room(void **state)
{
    Room *room = *state;
    stage_free(&room->stage);
    world_free(room->world);
    rc_game_close(room->game);
    free(room);
    return 0;
}

static Point any_place(Room *room)
{
    Fixed x = random_between(&room->random, FIXED(1), FIXED(18) - 1);
    return (Point){x, random_between(&room->random, FIXED(1), FIXED(10) - 1)};
}

static Angle any_angle(Room *room, int attempt)
{
    return attempt % 16 ? random_between(&room->random, 0, FULL_TURN - 1)
                        : FIXED(45) * (attempt / 16 % 8);
}

// A ray that grazes a corner may go either way by rounding, so a few may differ.
static void dda_agrees_with_the_engine(void **state)
{
    Room *room = *state;
    int differing = 0, shapes[SHAPE_COLUMN + 1] = {0}, pushed = 0;
    for (int i = 0; i < TRIES; i++) {
        Point from = any_place(room);
        Angle angle = any_angle(room, i);
        Fixed range = i % 3 ? FIXED(RANGE) : FIXED(3);
        RayHit engine = ray_cast(room->world, from, angle, range);
        Impact lab = dda_cast(&room->stage.scene, vec_of(from), vec_towards(fixed_to_float(angle)),
                              fixed_to_float(range));
        bool same =
            engine.hit == lab.found &&
            (!lab.found || (engine.x == lab.x && engine.y == lab.y &&
                            (engine.side == lab.side || lab.distance == 0) &&
                            fabsf(fixed_to_float(engine.distance) - lab.distance) < 0.005F));
        differing += !same;
        shapes[lab.shape] += lab.found;
        pushed += lab.found && lab.corner.x != floorf(lab.corner.x);
    }
    print_message("%d of %d differ\n", differing, TRIES);
    assert_in_range(differing, 0, TRIES / 2000);
    assert_true(shapes[SHAPE_BLOCK] > 1000 && shapes[SHAPE_DOOR] > 50 &&
                shapes[SHAPE_COLUMN] > 50 && pushed > 50);
}

static void marching_converges_on_dda(void **state)
{
    enum { RAYS = 1000 };
    static const float steps[] = {0.5F, 0.1F, 0.02F, 0.004F};
    Room *room = *state;
    float last_error = INFINITY;
    int misses[COUNT_OF(steps)] = {0};
    for (int size = 0; size < COUNT_OF(steps); size++) {
        float error = 0;
        room->random = 7;
        for (int i = 0; i < RAYS; i++) {
            Vec from = vec_of(any_place(room)),
                direction = vec_towards(fixed_to_float(any_angle(room, i)));
            Impact exact = dda_cast(&room->stage.scene, from, direction, RANGE);
            Impact march = march_cast(&room->stage.scene, from, direction, RANGE, steps[size]);
            assert_true(march.distance > exact.distance - 0.001F);
            misses[size] += march.distance > exact.distance + steps[size] + 0.001F;
            error += (march.distance - exact.distance) / RAYS;
        }
        assert_true(error < last_error / 2);
        last_error = error;
    }
    assert_true(last_error < 0.01F);
    assert_in_range(misses[0], 10, RAYS);
    assert_in_range(misses[3], 0, 2);
}

static void hits_on_the_column_lie_on_its_circle(void **state)
{
    Room *room = *state;
    const Vec centre = {9.5F, 5.5F};
    for (int i = 0; i < 2000; i++) {
        float bearing = fixed_to_float(any_angle(room, i)), aim = (float)(i % 41 - 20) * 0.8F;
        Vec from = vec_along(centre, vec_towards(bearing), 1.5F),
            direction = vec_towards(bearing + 180 + aim);
        Impact impact = dda_cast(&room->stage.scene, from, direction, RANGE);
        assert_int_equal(impact.shape, SHAPE_COLUMN);
        assert_float_equal(vec_length(vec_between(centre, impact.at)), 0.45, 0.0005);
        assert_true(vec_dot(vec_between(centre, impact.at), direction) < 0); // on the near side
    }
}

// How many pixels tall the wall in each column is drawn.
static void measure_walls(Room *room, Setup setup, Vec eye, float heading, int heights[WIDTH])
{
    static uint32_t pixels[WIDTH * HEIGHT];
    static FanRay rays[WIDTH];
    Color colors[32];
    for (int i = 0; i < COUNT_OF(colors); i++)
        colors[i] = 0xffff0000;
    setup.look = LOOK_FLAT;
    setup.shades_sides = setup.shades_distance = setup.shows_sprites = false;
    Fan fan = fan_cast(&room->stage.scene, lens_make(setup, eye, heading, WIDTH, HEIGHT), rays);
    picture_draw(&fan, colors, (RcFrame){pixels, WIDTH, HEIGHT, WIDTH});
    for (int x = 0; x < WIDTH; x++) {
        heights[x] = 0;
        for (int y = 0; y < HEIGHT; y++)
            heights[x] += pixels[y * WIDTH + x] == colors[0];
    }
}

static int spread_of(const int heights[WIDTH])
{
    int least = HEIGHT, most = 0;
    for (int x = 0; x < WIDTH; x++)
        least = min_int(least, heights[x]), most = max_int(most, heights[x]);
    return most - least;
}

static void a_flat_wall_has_one_height_only_with_the_correction(void **state)
{
    int heights[WIDTH];
    Setup setup = USUAL_SETUP;
    for (setup.spacing = 0; setup.spacing < 2; setup.spacing++) {
        setup.corrects = true;
        measure_walls(*state, setup, (Vec){9.5F, 8}, 270, heights);
        assert_int_equal(spread_of(heights), 0);
        assert_int_equal(heights[0], 122); // 160 / tan 33° / 2 tiles, in whole pixels each way
        setup.corrects = false;
        measure_walls(*state, setup, (Vec){9.5F, 8}, 270, heights);
        assert_in_range(spread_of(heights), 18, 22); // 123 × (1 - cos 33°)
    }
}

// How far the middle of a slanting wall's edge is from the line between its ends.
static int bend_of(Room *room, int spacing, int falloff)
{
    int heights[WIDTH];
    Setup setup = USUAL_SETUP;
    setup.fov = 90, setup.range = 8, setup.spacing = spacing, setup.falloff = falloff;
    measure_walls(room, setup, (Vec){7.5F, 8.5F}, 295, heights);
    int most = 0;
    for (int x = 0; x < WIDTH; x++)
        most = max_int(most, abs(heights[x] - heights[0] -
                                 (heights[WIDTH - 1] - heights[0]) * x / (WIDTH - 1)));
    return most;
}

static void a_slanting_wall_is_straight_only_with_plane_and_division(void **state)
{
    assert_in_range(bend_of(*state, SPACING_PLANE, FALLOFF_INVERSE), 0, 2);
    assert_in_range(bend_of(*state, SPACING_ANGLES, FALLOFF_INVERSE), 4, HEIGHT);
    assert_in_range(bend_of(*state, SPACING_PLANE, FALLOFF_LINEAR), 4, HEIGHT);
}

static void few_rays_give_wide_strips(void **state)
{
    int heights[WIDTH];
    Setup setup = USUAL_SETUP;
    for (int rays = 1; rays <= 7; rays++) {
        int strips = 1;
        setup.rays = (float)rays;
        measure_walls(*state, setup, (Vec){7.5F, 8.5F}, 300, heights);
        for (int x = 1; x < WIDTH; x++)
            strips += heights[x] != heights[x - 1];
        assert_int_equal(strips, rays);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dda_agrees_with_the_engine),
        cmocka_unit_test(marching_converges_on_dda),
        cmocka_unit_test(hits_on_the_column_lie_on_its_circle),
        cmocka_unit_test(a_flat_wall_has_one_height_only_with_the_correction),
        cmocka_unit_test(a_slanting_wall_is_straight_only_with_plane_and_division),
        cmocka_unit_test(few_rays_give_wide_strips),
    };
    return cmocka_run_group_tests(tests, open_room, close_room);
}
