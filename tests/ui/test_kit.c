// The kit on its own, with no app and no game.
#include "support/test.h"
#include "ui/controls.h"
#include "ui/plan_view.h"

static void notches_take_a_slider_from_end_to_end(void **state)
{
    (void)state;
    const SliderRange ranges[] = {{10, 170, 1}, {1, 640, 1, true}, {0.01F, 1, 0.01F, true}};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        SliderRange range = ranges[i];
        float value = slider_value_at(range, -1);
        assert_true(value == range.low && slider_nudged(range, value, -1) == value);
        while (value < range.high) {
            float next = slider_nudged(range, value, 1);
            assert_true(next > value && next <= range.high);
            value = next;
        }
        assert_true(slider_nudged(range, value, 1) == value && slider_value_at(range, 2) == value);
    }
}

static void the_pointer_picks_the_choice_that_it_is_nearest(void **state)
{
    (void)state;
    Control control = {CONTROL_CHOICE, {10, 0, 140, 20}, .label_width = 50, .choice_count = 3};
    assert_true(control_is_on_label(&control, (Vec){20, 10}));
    assert_false(control_is_on_label(&control, (Vec){55, 10}));
    assert_int_equal(control_choice_at(&control, (Vec){55, 10}), 0);
    assert_int_equal(control_choice_at(&control, (Vec){100, 10}), 1);
    assert_int_equal(control_choice_at(&control, (Vec){900, 10}), 2);
}

static void a_plan_zooms_about_the_pointer_and_stays_over_the_map(void **state)
{
    (void)state;
    PlanView view = {{20, 30, 400, 300}, {64, 48}, {32, 24}, 10};
    Vec pointer = {100, 80}, place = plan_from_screen(&view, pointer);
    plan_zoom(&view, 2, pointer);
    assert_float_equal(view.zoom, 20, 0.001);
    assert_float_equal(plan_to_screen(&view, place).x, pointer.x, 0.01);
    assert_float_equal(plan_to_screen(&view, place).y, pointer.y, 0.01);
    plan_pan(&view, (Vec){1e5F, -1e5F});
    Rect cells = plan_visible_cells(&view);
    assert_memory_equal(&cells, (&(Rect){0, 40, 11, 8}), sizeof cells);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notches_take_a_slider_from_end_to_end),
        cmocka_unit_test(the_pointer_picks_the_choice_that_it_is_nearest),
        cmocka_unit_test(a_plan_zooms_about_the_pointer_and_stays_over_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
