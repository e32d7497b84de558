// Every kernel, on any number of threads, must draw what the reference does.
#include <string.h>

#include "platform/workers.h"
#include "random_scene.h"
#include "support/test.h"

enum { UNTOUCHED = 0x12345678, MAX_KERNELS = 5, POOLS = 3 };

typedef struct {
    RcWorkers *pools[POOLS];
    Renderer *reference, *others[MAX_KERNELS * POOLS];
    int count;
    // A floor's pixel that lies all but on a texel's edge may go either way.
    long pixels, differences;
} Renderers;

static int set_up(void **state)
{
    Renderers *all = *state = test_calloc(1, sizeof *all);
    all->reference = renderer_new("reference", NULL);
    for (int pool = 1; pool < POOLS; pool++)
        all->pools[pool] = workers_new(pool * pool + 1);
    for (int i = 0; render_kernel_name(i + 1); i++)
        for (int pool = 0; pool < POOLS; pool++)
            all->others[all->count++] = renderer_new(render_kernel_name(i), all->pools[pool]);
    return 0;
}

static int tear_down(void **state)
{
    Renderers *all = *state;
    renderer_free(all->reference);
    for (int i = 0; i < all->count; i++)
        renderer_free(all->others[i]);
    for (int pool = 0; pool < POOLS; pool++)
        workers_free(all->pools[pool]);
    test_free(all);
    return 0;
}

static int frame_size(RcFrame frame)
{
    return (frame.height - 1) * frame.stride + frame.width;
}

static RcFrame blank_frame(Arena *arena, RcFrame shape)
{
    shape.pixels = ARENA_NEW(arena, Color, frame_size(shape));
    for (int i = 0; i < frame_size(shape); i++)
        shape.pixels[i] = UNTOUCHED;
    return shape;
}

static RcFrame random_frame(Maker *maker, int greatest)
{
    RcFrame shape = {NULL, pick(maker, 1, greatest)};
    shape.height = pick(maker, 1, greatest);
    shape.stride = shape.width + pick(maker, 0, 3);
    return blank_frame(&maker->arena, shape);
}

// Checks on the way that the frame is opaque, and that what lies between its rows is untouched.
static int count_differences(RcFrame frame, RcFrame expected)
{
    int count = 0;
    for (int y = 0, i = 0; y < frame.height; y++) {
        for (int x = 0; x < frame.stride && i < frame_size(frame); x++, i++) {
            if (x < frame.width ? frame.pixels[i] < OPAQUE : frame.pixels[i] != UNTOUCHED)
                fail_msg("pixel %d, %d is %08x", x, y, frame.pixels[i]);
            count += frame.pixels[i] != expected.pixels[i];
        }
    }
    return count;
}

static void compare(Renderers *all, Arena *arena, const Scene *scene, const Camera *camera,
                    RcFrame expected, int seed)
{
    assert_true(render_scene(all->reference, scene, camera, expected));
    RcFrame first = {0};
    for (int i = 0; i < all->count; i++) {
        RcFrame frame = blank_frame(arena, expected);
        assert_true(render_scene(all->others[i], scene, camera, frame));
        int differences = count_differences(frame, expected);
        if (differences > 2)
            fail_msg("seed %d: %s differs in %d pixels", seed, render_kernel_name(i / POOLS),
                     differences);
        assert_memory_equal(render_depths(all->others[i]), render_depths(all->reference),
                            frame.width * sizeof(float));
        first = i % POOLS ? first : frame;
        assert_memory_equal(frame.pixels, first.pixels, frame_size(frame) * sizeof(Color));
        all->pixels += frame.width * frame.height;
        all->differences += differences;
    }
}

static void compare_random(Renderers *all, int first_seed, int count, int greatest,
                           bool has_heights)
{
    for (int seed = first_seed; seed < first_seed + count; seed++) {
        Maker maker = {.seed = seed, .has_heights = has_heights};
        RcFrame frame = random_frame(&maker, greatest);
        Scene scene = random_scene(&maker, frame);
        Camera camera = random_camera(&maker, &scene, frame);
        compare(all, &maker.arena, &scene, &camera, frame, seed);
        maker_free(&maker);
    }
    assert_true(all->differences <= all->pixels / 1000000);
}

static void small_frames_agree(void **state)
{
    compare_random(*state, 0, 200, 40, false);
    compare_random(*state, 1000, 300, 240, false);
}

static void large_frames_agree(void **state)
{
    compare_random(*state, 2000, 16, 1400, false);
}

// A row's neighbouring tiles are listed together only if their pictures have one size, and a very
// low picture repeats several times in a band.
static void pictures_of_one_size_agree(void **state)
{
    static const int sides[] = {2, 3, 32, 48, 64, 256, 300};
    for (int seed = 7000; seed < 7140; seed++) {
        Maker maker = {
            .seed = seed, .has_heights = seed % 2, .side = sides[seed % COUNT_OF(sides)]};
        if (maker.side > 64 && seed >= 7028)
            continue;
        RcFrame frame = random_frame(&maker, 240);
        Scene scene = random_scene(&maker, frame);
        Camera camera = random_camera(&maker, &scene, frame);
        compare(*state, &maker.arena, &scene, &camera, frame, seed);
        maker_free(&maker);
    }
}

static void very_wide_frames_agree(void **state)
{
    for (int seed = 8000; seed < 8012; seed++) {
        Maker maker = {.seed = seed, .has_heights = seed % 2, .side = seed % 4 < 2 ? 64 : 0};
        RcFrame frame = blank_frame(&maker.arena, (RcFrame){NULL, 5001, 24, 5001});
        Scene scene = random_scene(&maker, frame);
        Camera camera = random_camera(&maker, &scene, frame);
        camera.focal_y /= 100;
        compare(*state, &maker.arena, &scene, &camera, frame, seed);
        maker_free(&maker);
    }
}

// Every frame starts with a colour that is not opaque, so a crack between two pieces would show.
static void stacks_agree(void **state)
{
    compare_random(*state, 3000, 400, 40, true);
    compare_random(*state, 4000, 300, 200, true);
    compare_random(*state, 5000, 10, 1200, true);
}

static void stacks_agree_from_outside_and_cut_away(void **state)
{
    for (int seed = 6000; seed < 6300; seed++) {
        Maker maker = {.seed = seed, .has_heights = true};
        RcFrame frame = random_frame(&maker, 120);
        Scene scene = random_scene(&maker, frame);
        Camera camera = random_camera(&maker, &scene, frame);
        float away = pick_float(&maker, 0, 1.5F) * (float)scene.grid.width;
        camera.x -= away * cosf(camera.angle * 0.017453F);
        camera.y += away * sinf(camera.angle * 0.017453F);
        scene.is_cut_away = one_in(&maker, 2);
        compare(*state, &maker.arena, &scene, &camera, frame, seed);
        maker_free(&maker);
    }
}

static void any_camera_is_safe(void **state)
{
    static const float wild[] = {0, -1, 1e-20F, 1e-3F, 90, 5e3F, 1e9F, -1e30F, INFINITY, NAN};
    Renderers *all = *state;
    for (int seed = 0; seed < 800; seed++) {
        Maker maker = {.seed = seed, .has_heights = seed % 2};
        RcFrame shape = random_frame(&maker, 50);
        Scene scene = random_scene(&maker, shape);
        Camera camera = random_camera(&maker, &scene, shape);
        float *fields[] = {&camera.x,       &camera.y,           &camera.z,
                           &camera.angle,   &camera.pitch,       &camera.focal_x,
                           &camera.focal_y, &camera.sprite_near, &scene.fog_density};
        for (int i = 0; i < 3; i++) {
            float value = wild[pick(&maker, 0, COUNT_OF(wild) - 1)];
            *fields[pick(&maker, 0, COUNT_OF(fields) - 1)] = value;
        }
        for (int i = -1; i < all->count; i++) {
            RcFrame frame = blank_frame(&maker.arena, shape);
            assert_true(
                render_scene(i < 0 ? all->reference : all->others[i], &scene, &camera, frame));
            count_differences(frame, frame);
        }
        maker_free(&maker);
    }
}

static void tints_agree(void **state)
{
    Renderers *all = *state;
    for (int seed = 0; seed < 20 * all->count; seed++) {
        Maker maker = {.seed = seed};
        RcFrame expected = random_frame(&maker, 40), frame = blank_frame(&maker.arena, expected);
        for (int i = 0; i < frame_size(frame); i++)
            if (i % frame.stride < frame.width)
                frame.pixels[i] = expected.pixels[i] = random_next(&maker.seed);
        Color color = random_next(&maker.seed);
        float amount = pick_float(&maker, 0, 1);
        render_tint(all->reference, expected, color, amount);
        render_tint(all->others[seed % all->count], frame, color, amount);
        assert_int_equal(count_differences(frame, expected), 0);
        maker_free(&maker);
    }
}

static void kernels_are_chosen_by_name(void **state)
{
    const Renderers *all = *state;
    assert_string_equal(render_kernel_name(all->count / POOLS), "reference");
    assert_null(render_kernel_name(all->count / POOLS + 1));
    assert_null(renderer_new("mmx", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_frames_agree),
        cmocka_unit_test(large_frames_agree),
        cmocka_unit_test(pictures_of_one_size_agree),
        cmocka_unit_test(very_wide_frames_agree),
        cmocka_unit_test(any_camera_is_safe),
        cmocka_unit_test(tints_agree),
        cmocka_unit_test(stacks_agree),
        cmocka_unit_test(stacks_agree_from_outside_and_cut_away),
        cmocka_unit_test(kernels_are_chosen_by_name),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
