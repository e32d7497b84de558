// How the stage shows the free rules: frames, directions, flashes, light and the weapon in hand.
#include "app/view/stage.h"
#include "support/yard.h"

static Stage stage;

static const Scene *look(const World *world)
{
    assert_true(stage_set(&stage, world, &(Viewpoint){.pixel_height = 1}, 400, 300, 300));
    return &stage.scene;
}

// The pictures are single pixels, numbered by their blue.
static int number_of(const Image *image)
{
    return (int)(image->pixels[0] & 15);
}

static int red_light(const World *world, double x)
{
    const LightMap *light = look(world)->light;
    return (int)(light->samples[light->width + (int)(x * LIGHT_SAMPLES)] >> 16 & 255);
}

static void an_actor_shows_the_frame_and_the_side_that_are_due(void **state)
{
    (void)state;
    World *world = yard("<weapon name='gun' owned='true'><hitscan damage='1'/></weapon>"
                        "<actor name='imp' letter='i' health='2' angle='90'>"
                        "<animation name='stand' sprite='#000|#001|#002|#003' directions='4'/>"
                        "<animation name='pain' sprite='#004|#005|#006|#007' directions='2' "
                        "order='direction' frame-time='10t'/>"
                        "<animation name='die' sprite='#008|#009' frame-time='10t'/></actor>",
                        "", "@.i");
    assert_int_equal(number_of(look(world)->sprites->image), 1);
    assert_true(look(world)->sprites->flash == 0);
    yard_find(world, "imp")->actor.pose.angle = 0;
    assert_int_equal(number_of(look(world)->sprites->image), 2);
    yard_press(world, RC_FIRE);
    assert_int_equal(number_of(look(world)->sprites->image), 6);
    assert_true(look(world)->sprites->flash > 0.5F);
    test_hold(world, (RcCommand){0}, 12);
    assert_int_equal(number_of(look(world)->sprites->image), 7);
    yard_wait(world, 1);
    yard_press(world, RC_FIRE);
    assert_int_equal(number_of(look(world)->sprites->image), 8);
    yard_wait(world, 5);
    assert_int_equal(number_of(look(world)->sprites->image), 9);
    stage_free(&stage);
}

static void a_billboard_turns_to_the_eye_as_its_kind_says(void **state)
{
    (void)state;
    // Each is as far to the side of the eye, and its middle as far above it, as it is ahead.
    World *world = yard("<actor name='card' sprite='#000' z='1'/>"
                        "<actor name='post' like='card' billboard='upright'/>"
                        "<actor name='orb' like='card' billboard='ball'/>",
                        "<spawn actor='card' at='1.5,1.5'/><spawn actor='post' at='1.5,1.5'/>"
                        "<spawn actor='orb' at='1.5,1.5'/>",
                        "@.\n..");
    const SceneSprite *sprites = look(world)->sprites;
    const double root = 1.41421, widths[] = {1, root, root}, heights[] = {1, 1, root};
    for (int i = 0; i < 3; i++) {
        ASSERT_NEAR(sprites[i].width, widths[i], 0.01);
        ASSERT_NEAR(sprites[i].height, heights[i], 0.01);
        ASSERT_NEAR(sprites[i].z + sprites[i].height / 2, 1.5, 0.01);
    }
    stage_free(&stage);
}

static void the_weapon_animates_sways_and_zooms(void **state)
{
    (void)state;
    World *world = yard(
        "<weapon name='gun' owned='true' sprite='#000' attack='#001|#002' refire='20t' zoom='3'/>",
        "", "@....");
    SceneOverlay at_rest = *look(world)->overlays;
    float focal = stage.camera.focal_x;
    yard_press(world, RC_FIRE);
    for (int frame = 1; frame <= 3; frame++) {
        assert_int_equal(number_of(look(world)->overlays->image), frame % 3);
        test_hold(world, (RcCommand){0}, 11);
    }
    yard_walk(world, 0.2);
    assert_true(look(world)->overlays->x > at_rest.x + 1 && look(world)->overlays->y >= at_rest.y);
    yard_press(world, RC_AIM);
    assert_int_equal(look(world)->overlay_count, 0);
    ASSERT_NEAR(stage.camera.focal_x, 3 * focal, 0.01);
    stage_free(&stage);
}

static void light_follows_lamps_walls_and_muzzles(void **state)
{
    (void)state;
    assert_null(look(yard("", "", "@."))->light);
    World *world = yard("<weapon name='gun' owned='true'><light radius='2'/></weapon>"
                        "<actor name='lamp' letter='l'><light radius='4' color='#f00'/></actor>",
                        "<trigger on='timer' time='1'><open area='5,0'/></trigger>"
                        "<trigger on='timer' time='2'><remove actor='lamp'/></trigger>",
                        "@....#l");
    assert_int_equal(red_light(world, 4.6), LIGHT_FULL);
    assert_true(red_light(world, 6.4) > 240);
    yard_press(world, RC_FIRE);
    assert_true(red_light(world, 0.6) > 200);
    yard_wait(world, 1);
    assert_int_equal(red_light(world, 0.6), LIGHT_FULL);
    assert_true(red_light(world, 4.6) > LIGHT_FULL + 20);
    yard_wait(world, 1);
    assert_int_equal(red_light(world, 6.4), LIGHT_FULL);
    stage_free(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_actor_shows_the_frame_and_the_side_that_are_due),
        cmocka_unit_test(a_billboard_turns_to_the_eye_as_its_kind_says),
        cmocka_unit_test(the_weapon_animates_sways_and_zooms),
        cmocka_unit_test(light_follows_lamps_walls_and_muzzles),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
