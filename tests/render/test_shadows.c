// The short cuts in working out light must change nothing.
#include <string.h>

#include "random_scene.h"
#include "render/shadow.h"
#include "support/test.h"

static FloatPoint random_place(Maker *maker, const Scene *scene)
{
    return (FloatPoint){(float)pick(maker, 0, scene->grid.width * 101 - 1) / 101 + 0.001F,
                        (float)pick(maker, 0, scene->grid.height * 4 - 1) / 4 + 0.125F};
}

static void a_survey_agrees_with_rays(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 500; seed++) {
        Maker maker = {.seed = seed};
        Scene scene = random_scene(&maker, (RcFrame){NULL, 8, 8, 8});
        FloatPoint lamp = random_place(&maker, &scene);
        Shadows surveyed;
        shadows_survey(&surveyed, &scene, lamp, MAX_REACH);
        Shadows unsure = surveyed;
        memset(unsure.exposures, IN_DOUBT, sizeof unsure.exposures);
        for (int i = 0; i < 200; i++) {
            Place3 place = {random_place(&maker, &scene)};
            assert_int_equal(light_reaches(&surveyed, (Place3){lamp}, place),
                             light_reaches(&unsure, (Place3){lamp}, place));
        }
        maker_free(&maker);
    }
}

static bool are_alike(const LightMap *a, const LightMap *b)
{
    return memcmp(a->samples, b->samples, sizeof(Color) * a->width * a->height * a->layers) == 0;
}

static void light_does_not_depend_on_earlier_frames(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 100; seed++) {
        Maker maker = {.seed = seed, .has_heights = seed % 2};
        Scene scene = random_scene(&maker, (RcFrame){NULL, 8, 8, 8});
        LightMap used = {0}, fresh = {0};
        Lamp lamps[4] = {0};
        assert_true(light_map_bake(&used, &scene, 0x202020, NULL, 0));
        for (int frame = 0; frame < 20; frame++) {
            FloatPoint at = random_place(&maker, &scene);
            int first = pick(&maker, 0, 2), count = pick(&maker, 0, 4 - first);
            lamps[frame % 4].brightness = pick_float(&maker, 0, 2);
            if (one_in(&maker, 2))
                lamps[pick(&maker, 0, 3)] =
                    (Lamp){at.x - 1, at.y, 5, random_next(&maker.seed), 1, 0.7F};
            else
                ((float *)scene.door_openings)[pick(&maker, 0, 4)] = pick_float(&maker, 0, 1);
            assert_true(light_map_bake(&fresh, &scene, 0x202020, NULL, 0));
            assert_true(light_map_shine(&fresh, &scene, lamps + first, count));
            assert_true(light_map_shine(&used, &scene, lamps + first, count));
            assert_true(are_alike(&used, &fresh));
        }
        light_map_free(&used);
        light_map_free(&fresh);
        maker_free(&maker);
    }
}

static Lamp random_lamp(Maker *maker, const Scene *scene)
{
    FloatPoint at = random_place(maker, scene);
    return (Lamp){
        at.x, at.y, pick_float(maker, 1, 7), random_next(&maker->seed), 1, pick_float(maker, 0, 3)};
}

static Rect change_a_square(Maker *maker, Scene *scene)
{
    Grid *grid = &scene->grid;
    int index = pick(maker, 0, grid_size(grid) - 1);
    Site site = grid_site(grid, index);
    grid->cells[index].tile = (uint16_t)pick(maker, 0, 7);
    grid->cells[index].ground = (uint16_t)pick(maker, 0, 1);
    if (grid->heights) {
        grid->heights[index] = random_heights(maker, grid->levels[site.storey], !site.storey);
        refill(scene, index, site.storey && one_in(maker, 2));
        grid_reprint(grid, site.x, site.y);
    }
    return (Rect){site.x, site.y, 1, 1};
}

static void mending_light_equals_baking_it(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Maker maker = {.seed = seed, .has_heights = seed % 3};
        Scene scene = random_scene(&maker, (RcFrame){NULL, 8, 8, 8});
        LightMap used = {0}, fresh = {0};
        Lamp lamps[16];
        int count = 0;
        while (count < 5)
            lamps[count++] = random_lamp(&maker, &scene);
        assert_true(light_map_bake(&used, &scene, 0x202020, lamps, count));
        for (int round = 0; round < 10; round++) {
            Rect changes[] = {change_a_square(&maker, &scene), change_a_square(&maker, &scene)};
            int which = pick(&maker, 0, count - 1);
            if (one_in(&maker, 3) && count > 1)
                memmove(lamps + which, lamps + which + 1, (--count - which) * sizeof *lamps);
            else if (one_in(&maker, 2))
                lamps[count++] = lamps[which], lamps[which] = random_lamp(&maker, &scene);
            assert_true(light_map_shine(&used, &scene, lamps, 1));
            assert_true(light_map_update(&used, &scene, changes, 2, lamps, count));
            assert_true(light_map_bake(&fresh, &scene, 0x202020, lamps, count));
            if (!are_alike(&used, &fresh))
                fail_msg("seed %d, round %d", seed, round);
        }
        light_map_free(&used);
        light_map_free(&fresh);
        maker_free(&maker);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_survey_agrees_with_rays),
        cmocka_unit_test(light_does_not_depend_on_earlier_frames),
        cmocka_unit_test(mending_light_equals_baking_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
