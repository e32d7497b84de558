// The choice of the view's resolution, on devices that are only imagined.
#include <math.h>

#include "app/shell/pace.h"
#include "base/random.h"
#include "support/games.h"

// Times are in milliseconds.
typedef struct {
    float hertz;
    float view;  // to draw it at full resolution
    float fixed; // for the rest of drawing
    float other; // for all but drawing
    bool skips;  // a late frame waits for the screen's next refresh
    bool in_menu;
} Device;

typedef struct {
    int changes;
    float last_change, late_share; // in seconds; of the frames
} Course;

static Pacer pace;
static uint32_t dice;

static int start(void **state)
{
    (void)state;
    pace = (Pacer){0};
    dice = 1;
    return 0;
}

static FrameTimes next_frame(Device device)
{
    float noise = 0.9F + (float)(random_next(&dice) >> 24) / 1280;
    float view = device.in_menu ? 0 : device.view / (pace_pixel(&pace) * pace_pixel(&pace));
    float drawing = noise * (view + device.fixed) / 1000;
    float refreshes = fmaxf((drawing + device.other / 1000) * device.hertz, 1);
    return (FrameTimes){(device.skips ? ceilf(refreshes) : refreshes) / device.hertz, drawing,
                        !device.in_menu};
}

static Course run(Device device, float seconds)
{
    Course course = {0};
    int frames = 0, late = 0;
    for (float time = 0; time < seconds; frames++) {
        float before = pace_pixel(&pace);
        FrameTimes frame = next_frame(device);
        pace_note(&pace, frame);
        time += frame.interval;
        late += frame.interval > 1.2F / fminf(device.hertz, 60);
        if (pace_pixel(&pace) != before)
            course.changes++, course.last_change = time;
    }
    course.late_share = (float)late / (float)frames;
    return course;
}

static void a_slow_device_soon_holds_its_rate_and_then_keeps_it(void **state)
{
    const float screens[] = {60, 75, 120, 144}, views[] = {24, 40, 70, 130};
    for (int i = 0; i < 32; i++) {
        Device device = {screens[i % 4], views[i / 4 % 4], 1, 2, i >= 16};
        start(state);
        run(device, 2);
        assert_true(pace_pixel(&pace) > 1);
        Course course = run(device, 120);
        assert_in_range(course.changes, 0, 5); // one more step down, and two up in vain
        assert_true(course.late_share < 0.03F);
    }
}

static void a_device_that_keeps_up_is_left_alone_on_any_screen(void **state)
{
    const Device devices[] = {{60, 12, 1, 1}, {144, 12, 1, 1}, {144, 9, 1, 1, true},
                              {50, 6, 1, 1},  {30, 6, 1, 1},   {24, 6, 1, 1}};
    for (int i = 0; i < COUNT_OF(devices); i++) {
        start(state);
        assert_int_equal(run(devices[i], 60).changes, 0);
    }
}

static void a_slow_screen_is_known_from_the_menus_or_found_out_in_play(void **state)
{
    Device device = {30, 14, 1, 2, true}, menu = device;
    menu.in_menu = true;
    run(menu, 1);
    assert_int_equal(run(device, 60).changes, 0);

    start(state);
    assert_true(run(device, 60).last_change < 10);
    assert_true(pace_pixel(&pace) == 1);

    device.view = 60;
    run(device, 2);
    assert_true(run(device, 10).late_share == 0);

    device.hertz = menu.hertz = 60;
    run(menu, 1);
    run(device, 3);
    assert_true(run(device, 10).late_share == 0);
}

static void stalls_and_absences_change_nothing(void **state)
{
    (void)state;
    const FrameTimes upsets[] = {{600, 0.012F, true}, {1, 0.012F, true},   {0.2F, 0.012F, true},
                                 {0.9F, 0.8F, true},  {0.1F, 0.09F, true}, {0, 0.05F, true}};
    for (int i = 0; i < 60; i++) {
        for (int times = 0; times <= i / 30 * 2; times++)
            pace_note(&pace, upsets[i % COUNT_OF(upsets)]);
        assert_true(pace_pixel(&pace) == 1);
        assert_int_equal(run((Device){60, 11, 1, 1}, 1 + (float)i / 100).changes, 0);
    }
}

static void what_a_coarser_view_would_not_mend_is_left_alone(void **state)
{
    (void)state;
    assert_int_equal(run((Device){60, 4, 1, 40}, 30).changes, 0);
    assert_int_equal(run((Device){60, 0, 50, 1, .in_menu = true}, 30).changes, 0);
}

static void it_has_a_floor_and_comes_back_up_but_not_in_a_menu(void **state)
{
    (void)state;
    run((Device){60, 900, 20, 10}, 30);
    assert_true(pace_pixel(&pace) == 4);
    assert_int_equal(run((Device){60, 900, 1, 1, .in_menu = true}, 30).changes, 0);
    run((Device){60, 8, 1, 1}, 10);
    assert_true(pace_pixel(&pace) == 1);
}

// There seems to be room for the next step up, but there is none.
static void a_step_up_that_fails_is_tried_ever_more_seldom(void **state)
{
    (void)state;
    Device device = {60, 13, 0, 9};
    assert_in_range(run(device, 60).changes, 3, 5);
    assert_in_range(run(device, 250).changes, 0, 4);
    assert_true(pace_pixel(&pace) > 1);
    run((Device){60, 4, 0, 1}, 3);
    assert_true(pace_pixel(&pace) == 1);
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup(name, start)
    const struct CMUnitTest tests[] = {
        TEST(a_slow_device_soon_holds_its_rate_and_then_keeps_it),
        TEST(a_device_that_keeps_up_is_left_alone_on_any_screen),
        TEST(a_slow_screen_is_known_from_the_menus_or_found_out_in_play),
        TEST(stalls_and_absences_change_nothing),
        TEST(what_a_coarser_view_would_not_mend_is_left_alone),
        TEST(it_has_a_floor_and_comes_back_up_but_not_in_a_menu),
        TEST(a_step_up_that_fails_is_tried_ever_more_seldom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
