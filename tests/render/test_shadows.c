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
            FloatPoint place = random_place(&maker, &scene);
            assert_int_equal(light_reaches(&surveyed, lamp, place),
                             light_reaches(&unsure, lamp, place));
        }
        maker_free(&maker);
    }
}

static void light_does_not_depend_on_earlier_frames(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 100; seed++) {
        Maker maker = {.seed = seed};
        Scene scene = random_scene(&maker, (RcFrame){NULL, 8, 8, 8});
        LightMap used = {0}, fresh = {0};
        Lamp lamps[4] = {0};
        assert_true(light_map_bake(&used, &scene, 0x202020, NULL, 0));
        for (int frame = 0; frame < 20; frame++) {
            FloatPoint at = random_place(&maker, &scene);
            int first = pick(&maker, 0, 2), count = pick(&maker, 0, 4 - first);
            lamps[frame % 4].brightness = pick_float(&maker, 0, 2);
            if (one_in(&maker, 2))
                lamps[pick(&maker, 0, 3)] = (Lamp){at.x - 1, at.y, 5, random_next(&maker.seed), 1};
            else
                ((float *)scene.door_openings)[pick(&maker, 0, 4)] = pick_float(&maker, 0, 1);
            assert_true(light_map_bake(&fresh, &scene, 0x202020, NULL, 0));
            assert_true(light_map_shine(&fresh, &scene, lamps + first, count));
            assert_true(light_map_shine(&used, &scene, lamps + first, count));
            assert_int_equal(
                memcmp(used.samples, fresh.samples, sizeof(Color) * used.width * used.height), 0);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
