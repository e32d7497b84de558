// Depth and sound, into the caller's buffers.
#include <math.h>

#include "library/room.h"
#include "support/games.h"

enum { WIDTH = 128, HEIGHT = 96, STRIDE = 130, RATE = 22050, FRAMES = RATE / 4 };

static uint32_t colors[HEIGHT][STRIDE];
static float depths[HEIGHT][STRIDE];

static void draw(const RcWorld *world, bool hud)
{
    RcView *view = rc_view_new(NULL, NULL);
    RcLook look = {.fov = 90, .hud = hud};
    for (int i = 0; i < HEIGHT * STRIDE; i++)
        depths[i / STRIDE][i % STRIDE] = -1;
    assert_true(
        rc_view_draw_depth(view, world, look, (RcDepthFrame){*depths, WIDTH, HEIGHT, STRIDE}));
    assert_true(rc_view_draw(view, world, look, (RcFrame){*colors, WIDTH, HEIGHT, STRIDE}));
    rc_view_free(view);
}

// At 90 degrees, a row sees a plane half a tile from the eye this far ahead.
static double plane_depth(int y)
{
    return 0.5 * (WIDTH / 2.0) / fabs(y + 0.5 - HEIGHT / 2.0);
}

// Each thing in the room has a colour of its own, which tells how far away its pixels must be.
static void depth_agrees_with_colour_in_every_pixel(void **state)
{
    (void)state;
    enum { FENCE, GHOST, WALL, FLOOR, CEILING, SKY, THINGS };
    static const uint32_t paints[] = {0xffffff, 0xff00ff, 0x800000, 0x008000, 0x000080, 0x6f9fd8};
    Room room = room_new("..|..#\n..|..#\n..|..#\n..|..#\n.o|..#\n@.|.a#\n"
                         "..|..#\n..|..#\n..|..#\n..|..#\n..|..#",
                         "<camera side-light='1'/>"
                         "<actor name='ghost' color='97,97,97' sprite='#ff00ff' height='0.6'/>");
    draw(room.world, false);
    int seen = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH, y = i / WIDTH, thing = 0;
        while (paints[thing] != (colors[y][x] & 0xffffff))
            assert_true(++thing < THINGS);
        seen |= 1 << thing;
        double wanted[] = {2, 4, 4.5, plane_depth(y), plane_depth(y)};
        if (thing == SKY)
            assert_true(isinf(depths[y][x]));
        else
            assert_float_equal(depths[y][x], wanted[thing], 0.01);
        assert_true(depths[y][WIDTH] == -1);
    }
    assert_int_equal(seen, (1 << THINGS) - 1);
    room_free(room);
}

static void a_status_bar_has_no_depth(void **state)
{
    (void)state;
    Room room = room_new("@#.", "<hud view-height='100'/>");
    draw(room.world, true);
    assert_float_equal(depths[10][WIDTH / 2], 0.5, 0.001);
    assert_true(depths[HEIGHT - 10][WIDTH / 2] == 0);
    draw(room.world, false);
    assert_float_equal(depths[HEIGHT - 10][WIDTH / 2], 0.5, 0.001);
    room_free(room);
}

typedef struct {
    double left, right;
} Loudness;

static Loudness listen(RcMixer *mixer)
{
    static int16_t stereo[2 * FRAMES];
    Loudness sum = {0};
    rc_mixer_mix(mixer, stereo, FRAMES);
    for (int i = RATE / 20; i < FRAMES; i++) { // past what was mixed ahead
        sum.left += abs(stereo[2 * i]);
        sum.right += abs(stereo[2 * i + 1]);
    }
    return sum;
}

static Loudness hear_at(Room room, double y, float volume, bool stops)
{
    RcMixer *mixer = rc_mixer_new(RATE);
    rc_mixer_set_volume(mixer, volume, 1);
    hold(room.world, (RcCommand){0}, 1);
    rc_mixer_hear(mixer, room.world);
    assert_true(listen(mixer).left == 0);
    assert_true(rc_world_play_sound(room.world, "creak", 0.5, y));
    rc_mixer_hear(mixer, room.world);
    if (stops)
        rc_mixer_stop(mixer);
    Loudness heard = listen(mixer);
    rc_mixer_free(mixer);
    return heard;
}

static void a_sound_comes_from_its_side_at_its_volume(void **state)
{
    (void)state;
    Arena arena = {0};
    Bytes wav = test_read_file(&arena, BUNDLED_FOLDER "/starter/sounds/door-open.wav");
    RcParts parts = {.files = &(RcFile){"creak.wav", wav.data, wav.size}, 1};
    Room room = room_with(".\n.\n@\n.\n.", "<sound name='creak' file='creak.wav'/>", parts,
                          (RcOpenOptions){0});
    arena_clear(&arena);
    Loudness north = hear_at(room, 0.5, 1, false), south = hear_at(room, 4.5, 1, false);
    assert_true(north.left > 1.5 * north.right && south.right > 1.5 * south.left);
    assert_float_equal(hear_at(room, 0.5, 0.5F, false).left / north.left, 0.5, 0.05);
    assert_true(hear_at(room, 0.5, 1, true).left == 0);
    assert_false(rc_world_play_sound(room.world, "croak", 0, 0));
    assert_null(rc_mixer_new(7999));
    room_free(room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(depth_agrees_with_colour_in_every_pixel),
        cmocka_unit_test(a_status_bar_has_no_depth),
        cmocka_unit_test(a_sound_comes_from_its_side_at_its_volume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
