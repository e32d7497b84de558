// The automap as a player works it, by keys, mouse, pad and finger.
#include "app/shell/flow.h"
#include "app/view/chart.h"
#include "support/rig.h"

static Rig rig;
static RcGame *game;
static WindowShape window;

static int start(void **state)
{
    window = (WindowShape){800, 500};
    rig_play(&rig, game = test_open_game(*state), 0);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    rig_end(&rig);
    rc_game_close(game);
    return 0;
}

static const PlanView *plan(void)
{
    static Color pixels[1334 * 1280];
    FrameShape shape = app_fit(rig.app, window);
    app_draw(rig.app, (RcFrame){pixels, shape.width, shape.height, shape.width},
             shape.pixel_height);
    return &rig.app->automap.plan;
}

static Vec player_at(void)
{
    RcActor player = rc_world_player(rig_world(&rig));
    return (Vec){(float)player.x, (float)player.y};
}

static float apart(Vec a, Vec b)
{
    return vec_length(vec_between(a, b));
}

static int mark_count(void)
{
    int count = 0;
    for (int i = 0; i < MOST_MARKS; i++)
        count += rig.app->automap.marks.items[i].is_set;
    return count;
}

static Vec mark_at(int number)
{
    assert_true(rig.app->automap.marks.items[number - 1].is_set);
    return vec_of(rig.app->automap.marks.items[number - 1].at);
}

static uint32_t buttons_so_far(void)
{
    const History *history = &rig.app->session.history;
    uint32_t buttons = 0;
    for (int i = 0; i < history->step_count; i++)
        buttons |= history->steps[i].command.buttons;
    return buttons;
}

static void move_mouse(float right, float down)
{
    app_input(rig.app, (Input){INPUT_MOUSE, .x = right, .y = down});
    rig_wait(&rig, 1);
}

// ---- Keys, pad and mouse ------------------------------------------------------------------------

static void keys_pad_and_wheel_zoom_within_limits(void **state)
{
    (void)state;
    rig_tap(&rig, KEY_TAB);
    const Key pairs[][2] = {
        {KEY_EQUALS, KEY_MINUS}, {KEY_PAD_UP, KEY_PAD_DOWN}, {KEY_WHEEL_UP, KEY_WHEEL_DOWN}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        float zoom = plan()->zoom;
        rig_tap(&rig, pairs[i][0]);
        assert_float_equal(plan()->zoom, zoom * 1.3F, 0.01);
        rig_tap(&rig, pairs[i][1]);
        assert_float_equal(plan()->zoom, zoom, 0.01);
    }
    rig_hold(&rig, KEY_EQUALS, 200);
    assert_float_equal(plan()->zoom, 80, 0.01);
    assert_true(plan_shows(plan(), player_at(), 0));
    rig_hold(&rig, KEY_MINUS, 200);
    assert_float_equal(plan()->zoom, LEAST_ZOOM, 0.01);
    assert_int_equal(buttons_so_far(), 0);

    rig_tap(&rig, KEY_TAB);
    rig_tap(&rig, KEY_WHEEL_DOWN);
    assert_int_equal(buttons_so_far(), RC_NEXT_WEAPON);
}

static void the_mouse_drags_and_marks_but_still_turns_the_player(void **state)
{
    (void)state;
    rig_tap(&rig, KEY_TAB);
    assert_true(rig.wishes.mouse);
    Vec before = plan_to_screen(plan(), player_at());
    rig_key(&rig, KEY_MOUSE_LEFT, 1);
    move_mouse(-60, 25);
    rig_key(&rig, KEY_MOUSE_LEFT, 0);
    rig_wait(&rig, 1);
    assert_true(apart(plan_to_screen(plan(), player_at()), vec_along(before, (Vec){-60, 25}, 1)) <
                0.1F);
    assert_float_equal(rc_world_player(rig_world(&rig)).angle, 0, 0);
    assert_int_equal(mark_count(), 0);

    rig_tap(&rig, KEY_MOUSE_LEFT);
    assert_true(apart(mark_at(1), plan()->centre) < 0.01F);
    rig_tap(&rig, KEY_MOUSE_LEFT);
    assert_int_equal(mark_count(), 0);
    assert_int_equal(buttons_so_far(), 0);

    move_mouse(-100, 0);
    assert_float_equal(rc_world_player(rig_world(&rig)).angle, 10, 0.01);
    Vec from = player_at();
    rig_hold(&rig, KEY_LETTER('w'), 10);
    assert_true(apart(player_at(), from) > 0.1F);
    assert_false(rig.app->automap.is_panned);
}

static void while_panning_the_keys_move_the_map_and_not_the_player(void **state)
{
    (void)state;
    const Key ways[][3] = {{KEY_LETTER('f'), KEY_UP, KEY_RIGHT},
                           {KEY_PAD_LEFT_CLICK, KEY_STICK_UP, KEY_AIM_RIGHT}};
    rig_tap(&rig, KEY_TAB);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Vec place = player_at(), centre = plan()->centre;
        rig_tap(&rig, ways[i][0]);
        rig_hold(&rig, ways[i][1], 10);
        rig_hold(&rig, ways[i][2], 10);
        assert_true(plan()->centre.x > centre.x + 1 && plan()->centre.y < centre.y - 1);
        assert_true(apart(player_at(), place) == 0 && rc_world_player(rig_world(&rig)).angle == 0);
        rig_tap(&rig, ways[i][0]);
        assert_true(apart(plan()->centre, centre) < 1);
    }
    rig_tap(&rig, KEY_LETTER('f'));
    rig_tap(&rig, KEY_TAB);
    rig_hold(&rig, KEY_LEFT, 10);
    assert_true(rc_world_player(rig_world(&rig)).angle > 10);
}

static void a_turning_map_has_ahead_up_and_drags_as_the_mouse_goes(void **state)
{
    (void)state;
    rig_tap(&rig, KEY_TAB);
    rig_tap(&rig, KEY_LETTER('o'));
    assert_true(rig.settings.automap_turns && rig.settings_kept);
    for (int angle = 0; angle < 360; angle += 50) {
        Vec at = player_at();
        rc_world_place_player(rig_world(&rig), at.x, at.y, angle);
        rig_wait(&rig, 2);
        Vec middle = box_centre(plan()->box);
        Vec ahead = plan_to_screen(plan(), vec_along(at, vec_towards((float)angle), 1));
        Vec left = plan_to_screen(plan(), vec_along(at, vec_towards((float)angle + 90), 1));
        assert_true(apart(ahead, (Vec){middle.x, middle.y - plan()->zoom}) < 0.1F);
        assert_true(apart(left, (Vec){middle.x - plan()->zoom, middle.y}) < 0.1F);
    }
    rig_key(&rig, KEY_MOUSE_LEFT, 1);
    move_mouse(-20, 0);
    Vec middle = box_centre(plan()->box);
    assert_true(apart(plan_to_screen(plan(), player_at()), (Vec){middle.x - 20, middle.y}) < 0.1F);
}

// ---- Marks --------------------------------------------------------------------------------------

static void marks_are_saved_with_their_level_and_change_nothing_in_it(void **state)
{
    (void)state;
    rig_tap(&rig, KEY_TAB);
    uint64_t hash = rc_world_hash(rig_world(&rig));
    Vec first = player_at();
    rig_hold(&rig, KEY_LETTER('x'), 0);
    assert_true(rc_world_hash(rig_world(&rig)) == hash);
    rig_hold(&rig, KEY_UP, 30);
    rig_tap(&rig, KEY_PAD_RIGHT);
    rig_hold(&rig, KEY_LETTER('r'), 10);
    rig_tap(&rig, KEY_F(8));

    rig_play(&rig, game, 0);
    assert_int_equal(mark_count(), 0);
    rig_tap(&rig, KEY_F(9));
    assert_int_equal(mark_count(), 2);
    assert_true(apart(mark_at(1), first) < 0.001F);

    const World *ended = rig_world(&rig);
    flow_play(rig.app, test_start(ended->game, 0));
    assert_int_equal(mark_count(), 0);
}

static void a_full_list_of_marks_says_so_and_loses_none(void **state)
{
    (void)state;
    for (int i = 0; i < MOST_MARKS; i++)
        marks_add(&rig.app->automap.marks, (Point){i, 0});
    Marks before = rig.app->automap.marks;
    rig_tap(&rig, KEY_TAB);
    rig_tap(&rig, KEY_LETTER('x'));
    assert_true(rig_says(&rig, "room for 64 marks"));
    rig_tap(&rig, KEY_F(8));
    rig_tap(&rig, KEY_F(9));
    for (int i = 0; i < MOST_MARKS; i++)
        assert_int_equal(FIXED(mark_at(i + 1).x), before.items[i].at.x);
}

static void without_a_map_its_keys_do_nothing(void **state)
{
    (void)state;
    rig_tap(&rig, KEY_TAB);
    game->allows.automap = false;
    rig_tap(&rig, KEY_LETTER('x'));
    rig_tap(&rig, KEY_LETTER('o'));
    rig_tap(&rig, KEY_MOUSE_LEFT);
    assert_true(!mark_count() && !rig.settings.automap_turns);
    assert_int_equal(buttons_so_far(), RC_FIRE);
}

// ---- A finger -----------------------------------------------------------------------------------

static void finger_to(Vec points)
{
    float point = rig.app->map_controls.point;
    app_input(rig.app, (Input){INPUT_POINTER, .x = points.x * point, .y = points.y * point,
                               .by_finger = true});
}

static void finger_key(Key key, float amount)
{
    app_input(rig.app, (Input){INPUT_KEY, key, amount, .by_finger = true});
    rig_wait(&rig, 1);
}

static void swipe(Vec from, Vec to, int tics)
{
    finger_to(from);
    finger_key(KEY_MOUSE_LEFT, 1);
    finger_to(to);
    rig_wait(&rig, tics);
    finger_key(KEY_MOUSE_LEFT, 0);
}

static Vec middle_of(MapTarget target)
{
    return box_centre(rig.app->map_controls.targets[target]);
}

static void tap(MapTarget target)
{
    swipe(middle_of(target), middle_of(target), 0);
}

static void open_by_finger(WindowShape shape)
{
    window = shape;
    rig.app->map_mode = game->hud.has_map ? MAP_CORNER : MAP_HIDDEN;
    finger_key(KEY_PAD_BACK, 1);
    finger_key(KEY_PAD_BACK, 0);
    plan();
    tap(MAP_CLOSE); // as the second half of a double tap
    rig_wait(&rig, TICS_PER_SECOND);
    assert_true(!rig.wishes.mouse && rig.wishes.bare);
}

static void a_finger_has_buttons_of_its_size_that_count_on_release(void **state)
{
    (void)state;
    const WindowShape phones[] = {{720, 1280, 2}, {1334, 750, 2, {88, 0, 1158, 708}}};
    for (int i = 0; i < COUNT_OF(phones); i++) {
        open_by_finger(phones[i]);
        for (MapTarget target = 0; target < MAP_PLAN; target++) {
            Ink ink = {.scale = rig.app->map_controls.point};
            Rect box = ink_pixels(&ink, rig.app->map_controls.targets[target]),
                 clear = rig.app->display.clear;
            assert_true(min_int(box.width, box.height) >= 2 * (int)FINGER_POINTS);
            assert_true(area_contains(clear, box.x, box.y) &&
                        area_contains(clear, box.x + box.width - 1, box.y + box.height - 1));
        }
        float zoom = plan()->zoom;
        tap(MAP_ZOOM_IN);
        assert_true(plan()->zoom > zoom);
        tap(MAP_FIT);
        assert_true(plan()->zoom == zoom);
        swipe(middle_of(MAP_TURN), middle_of(MAP_CLOSE), 2);
        assert_true(!rig.settings.automap_turns && rig.app->map_mode == MAP_FULL);
        tap(i ? MAP_CLOSE : MAP_SHRINK);
        assert_int_equal(rig.app->map_mode, i ? MAP_HIDDEN : MAP_CORNER);
        assert_true(rig.wishes.mouse);
    }
    assert_int_equal(buttons_so_far() + mark_count(), 0);
}

static void a_finger_drags_marks_and_walks(void **state)
{
    (void)state;
    open_by_finger((WindowShape){720, 1280, 2});
    Vec start = player_at(), before = plan_to_screen(plan(), start), middle = middle_of(MAP_PLAN);
    swipe(middle, vec_along(middle, (Vec){-30, 20}, 1), 2);
    Vec after = plan_to_screen(plan(), start);
    assert_true(apart(after, vec_along(before, (Vec){-30, 20}, 1)) < 2);
    assert_int_equal(mark_count(), 0);

    swipe(after, vec_along(after, (Vec){2, 1}, 1), 2);
    assert_true(apart(mark_at(1), start) < 0.5F);
    swipe(after, after, 0);
    assert_int_equal(mark_count(), 0);

    swipe(middle_of(MAP_STICK), vec_along(middle_of(MAP_STICK), (Vec){0, -60}, 1), 15);
    assert_true(apart(player_at(), start) > 0.2F);
    rig_wait(&rig, TICS_PER_SECOND);
    start = player_at();
    rig_wait(&rig, 10);
    assert_true(apart(player_at(), start) == 0);
    assert_int_equal(buttons_so_far(), 0);
}

static void it_survives_any_window(void **state)
{
    (void)state;
    const WindowShape windows[] = {
        {1, 1}, {7, 900}, {900, 7}, {64, 48, 3}, {400, 300, 2, {390, 290, 5, 5}}};
    rig_tap(&rig, KEY_TAB);
    rig_tap(&rig, KEY_LETTER('x'));
    for (int i = 0; i < 4 * COUNT_OF(windows); i++) {
        window = windows[i / 4];
        rig.settings.automap_turns = i % 2;
        rig.settings.resolution = i % 2 ? 0 : 100;
        rig.app->device = i % 4 < 2 ? DEVICE_KEYS : DEVICE_TOUCH;
        assert_true(plan()->zoom >= LEAST_ZOOM && isfinite(plan()->centre.x + plan()->centre.y));
    }
}

static void it_shows_the_storey_that_the_player_is_on(void **state)
{
    (void)state;
    static Color pixels[800 * 500];
    Color over_the_bridge[2];
    rig_play(&rig, game, 1);
    rig_tap(&rig, KEY_TAB);
    for (int storey = 1; storey >= 0; storey--) {
        assert_true(rc_world_place_player_at(rig_world(&rig), 16.5, 7.5, storey * 1.5, 270));
        rig_wait(&rig, 10);
        assert_int_equal(chart_storey(rig_world(&rig)), storey);
        Ink ink = {.frame = {pixels, 800, 500, 800}, .scale = 1, .clip = {0, 0, 800, 500}};
        PlanView view = *plan();
        chart_draw(&view, &ink, rig_world(&rig));
        Vec at = plan_to_screen(&view, (Vec){16.5F, 9.5F});
        over_the_bridge[storey] = pixels[(int)at.y * 800 + (int)at.x];
    }
    assert_true(over_the_bridge[0] && over_the_bridge[1] &&
                over_the_bridge[0] != over_the_bridge[1]);
}

#define ON(name, test) cmocka_unit_test_prestate_setup_teardown(test, start, finish, name)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON("starter", keys_pad_and_wheel_zoom_within_limits),
        ON("starter", the_mouse_drags_and_marks_but_still_turns_the_player),
        ON("starter", while_panning_the_keys_move_the_map_and_not_the_player),
        ON("starter", a_turning_map_has_ahead_up_and_drags_as_the_mouse_goes),
        ON("starter", marks_are_saved_with_their_level_and_change_nothing_in_it),
        ON("starter", a_full_list_of_marks_says_so_and_loses_none),
        ON("starter", without_a_map_its_keys_do_nothing),
        ON("starter", a_finger_has_buttons_of_its_size_that_count_on_release),
        ON("brimstone", a_finger_has_buttons_of_its_size_that_count_on_release),
        ON("starter", a_finger_drags_marks_and_walks),
        ON("starter", it_shows_the_storey_that_the_player_is_on),
        ON("starter", it_survives_any_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
