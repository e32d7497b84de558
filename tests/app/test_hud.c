// What lies over and under the view, in windows of all sizes and at every resolution.
#include <stdlib.h>
#include <string.h>

#include "app/view/captions.h"
#include "app/view/enlarge.h"
#include "support/plans.h"
#include "support/rig.h"

static Rig rig;
static RcGame *game;

// With no name, it is Wolfenstein's rules and HUD on stand-in files.
static int start(void **state)
{
    game = *state ? test_open_game(*state) : test_make_original(LAYOUT_ID, "#####\n#>.g#\n#####");
    rig_play(&rig, game, 0);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    rig_end(&rig);
    rc_game_close(game);
    return 0;
}

static RcFrame new_frame(int width, int height)
{
    return (RcFrame){ARENA_NEW(&rig.arena, Color, width * height), width, height, width};
}

static RcFrame picture(WindowShape window)
{
    rig.app->notices.count = 0;
    FrameShape shape = app_fit(rig.app, window);
    RcFrame frame = new_frame(shape.width, shape.height);
    app_draw(rig.app, frame, shape.pixel_height);
    return frame;
}

static HudLayout last_layout(void)
{
    return app_hud_layout(rig.app, &rig.app->last_canvas, true);
}

static Color pixel(RcFrame frame, int x, int y)
{
    return frame.pixels[y * frame.stride + x];
}

// The bounds of all that differs; empty if nothing does.
static Rect difference(RcFrame a, RcFrame b)
{
    int left = a.width, top = a.height, right = 0, bottom = 0;
    for (int y = 0; y < a.height; y++) {
        for (int x = 0; x < a.width; x++) {
            if (pixel(a, x, y) != pixel(b, x, y)) {
                left = min_int(left, x), right = max_int(right, x + 1);
                top = min_int(top, y), bottom = y + 1;
            }
        }
    }
    return right ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

static void assert_within(Rect inner, Rect outer)
{
    assert_true(inner.width > 0);
    assert_in_range(inner.x, outer.x, outer.x + outer.width - inner.width);
    assert_in_range(inner.y, outer.y, outer.y + outer.height - inner.height);
}

// ---- Resolution ---------------------------------------------------------------------------------

static void the_coarsest_view_is_320_by_160_in_tall_pixels_over_a_sharp_bar(void **state)
{
    (void)state;
    RcFrame sharp = picture((WindowShape){1280, 960});
    rig.settings.resolution = 0;
    RcFrame chunky = picture((WindowShape){1280, 960}), own = picture((WindowShape){320, 200});
    assert_within(difference(sharp, chunky), (Rect){0, 0, 1280, 768});
    int wrong = 0;
    for (int y = 0; y < 768; y++) {
        for (int x = 0; x < 1280; x++)
            wrong += pixel(chunky, x, y) != pixel(own, x / 4, (2 * y + 1) * 160 / 768 / 2);
    }
    assert_in_range(wrong, 0, 1280 * 768 / 1000); // the two cameras may round differently
}

static void a_coarse_view_leaves_the_hud_as_it_was(void **state)
{
    (void)state;
    const Color digits = game->hud.color | OPAQUE;
    RcFrame sharp = picture((WindowShape){1280, 800});
    rig.settings.resolution = 0;
    RcFrame chunky = picture((WindowShape){1280, 800});
    int count = 0;
    assert_true(chunky.width == sharp.width && difference(sharp, chunky).width);
    for (int i = 0; i < sharp.width * sharp.height; i++) {
        count += sharp.pixels[i] == digits;
        assert_int_equal(sharp.pixels[i] == digits, chunky.pixels[i] == digits);
    }
    assert_true(count > 100);
}

static void a_large_window_gets_a_smaller_frame_only_for_a_coarse_view(void **state)
{
    (void)state;
    const int widths[][2] = {{100, 3840}, {75, 2880}, {50, 1920}, {33, 1280}, {0, 960}};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        rig.settings.resolution = widths[i][0];
        assert_int_equal(app_fit(rig.app, (WindowShape){3840, 2160}).width, widths[i][1]);
        assert_int_equal(app_fit(rig.app, (WindowShape){720, 1280, 2}).width, 720);
    }
}

static void report_slow_frames(void)
{
    for (int i = 0; i < 30; i++) {
        picture((WindowShape){32, 20});
        app_pace(rig.app, 0.04F, 0.035F);
    }
}

static void a_slow_device_gets_a_coarse_view_under_the_same_hud(void **state)
{
    (void)state;
    WindowShape phone = {2400, 1100, 3};
    RcFrame sharp = picture(phone);
    report_slow_frames();
    RcFrame coarse = picture(phone);
    assert_int_equal(coarse.width, phone.width);
    assert_within(difference(sharp, coarse), (Rect){0, 0, phone.width, last_layout().view.height});
    rig.settings.auto_resolution = false;
    assert_int_equal(difference(sharp, picture(phone)).width, 0);
}

// Whether the game's own choice gives the picture that this one does.
static bool is_drawn_as(Smoothing smoothing)
{
    WindowShape window = {320, 200, 1};
    rig.settings.smoothing = SMOOTHING_GAME;
    RcFrame own = picture(window);
    rig.settings.smoothing = smoothing;
    return !difference(own, picture(window)).width;
}

static void a_game_is_smoothed_unless_it_or_the_player_says_no(void **state)
{
    (void)state;
    assert_true(is_drawn_as(SMOOTHING_ON));
    assert_false(is_drawn_as(SMOOTHING_OFF));
    game->camera.has_smooth = true;
    assert_true(is_drawn_as(SMOOTHING_OFF));
}

static void wolfenstein_keeps_its_look(void **state)
{
    (void)state;
    assert_true(is_drawn_as(SMOOTHING_OFF));
    assert_false(stage_smooths(game, SMOOTHING_GAME));
    assert_true(stage_smooths(game, SMOOTHING_ON));
}

static void a_resolution_that_the_player_chose_stays_on_a_slow_device(void **state)
{
    (void)state;
    rig.settings.resolution = 75;
    RcFrame chosen = picture((WindowShape){1280, 800});
    report_slow_frames();
    assert_int_equal(difference(chosen, picture((WindowShape){1280, 800})).width, 0);
}

// Lays the frame over the view's own picture, as a browser does.
static void assert_layers_make_the_same_picture(void)
{
    WindowShape window = {806, 602};
    RcFrame whole = picture(window), under = new_frame(window.width, window.height);
    Underlay underlay = {0};
    rig.view->underlay = &underlay;
    RcFrame over = new_frame(window.width, window.height);
    frame_fill(over, 0xffff00ff);
    app_draw(rig.app, over, 1);
    rig.view->underlay = NULL;
    assert_int_equal(underlay.picture.width, window.width / 2);
    frame_enlarge(underlay.picture, frame_part(under, (Rect){0, 0, under.width, underlay.height}),
                  NULL);
    int clear = 0, worst = 0;
    for (int i = 0; i < whole.width * whole.height; i++) {
        int rest = 255 - (int)(over.pixels[i] >> 24);
        clear += rest == 255;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = (int)(over.pixels[i] >> shift & 255) +
                      (int)(under.pixels[i] >> shift & 255) * rest / 255;
            worst = max_int(worst, abs(sum - (int)(whole.pixels[i] >> shift & 255)));
        }
    }
    assert_in_range(worst, 0, 5); // each blend rounds
    assert_true(clear > whole.width * whole.height / 4);
}

static void a_view_that_is_left_apart_looks_the_same_beneath_its_frame(void **state)
{
    (void)state;
    rig.settings.resolution = 50;
    rig.settings.crosshair = CROSSHAIR_ON;
    rig.app->map_mode = MAP_CORNER;
    assert_layers_make_the_same_picture();
    rig_world(&rig)->players->damage_flash = 30;
    assert_layers_make_the_same_picture();
    rig.app->map_mode = MAP_FULL;
    assert_layers_make_the_same_picture();
}

static void enlarging_fills_the_frame_in_order_and_nothing_beside_it(void **state)
{
    (void)state;
    for (int count = 1; count < 40; count += 3) {
        for (int width = count; width < 200; width += 7) {
            RcFrame from = new_frame(count, 1), whole = new_frame(width + 16, 1);
            for (int u = 0; u < count; u++)
                from.pixels[u] = u + 1;
            frame_enlarge(from, (RcFrame){whole.pixels, width, 1, width}, NULL);
            for (int x = 0; x < width; x++)
                assert_float_equal(whole.pixels[x] - 0.5, (x + 0.5) * count / width, 0.501);
            for (int x = width; x < whole.width; x++)
                assert_int_equal(whole.pixels[x], 0);
        }
    }
}

// ---- Phones -------------------------------------------------------------------------------------

static const WindowShape phones[] = {{720, 1280, 2},
                                     {720, 1280, 2, {0, 60, 720, 800}},
                                     {1334, 750, 2, {250, 0, 830, 750}},
                                     {667, 375, 1, {150, 0, 380, 360}}};

static void all_keeps_to_the_clear_part_and_can_be_read(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(phones); i++) {
        rig.settings = settings_default();
        rig.settings.crosshair = CROSSHAIR_OFF;
        rig.settings.hud_size = rig.settings.automap = 0;
        RcFrame bare = picture(phones[i]);
        rig.settings.hud_size = 100;
        rig.settings.automap = rig.settings.show_time = true;
        rig.app->map_mode = MAP_CORNER;
        assert_within(difference(picture(phones[i]), bare), rig.app->display.clear);
        HudLayout layout = last_layout();
        assert_int_equal(layout.view.height, phones[i].height);
        float line = (float)game->hud.font->height / phones[i].density;
        assert_true(line * layout.canvas.scale_y > LEAST_LINE_POINTS - 0.01F);
        assert_true(line * hud_print_canvas(game, &layout).scale_y >= LEAST_LINE_POINTS);
    }
}

static void a_hud_grows_only_until_its_groups_meet(void **state)
{
    (void)state;
    // The boxes leave 80 of the canvas's 320 between them.
    const Widget sides[] = {{{.kind = WIDGET_BOX}, {0, 180, 120, 10}, .anchor = ANCHOR_LEFT},
                            {{.kind = WIDGET_BOX}, {200, 185, 110, 10}, .anchor = ANCHOR_RIGHT},
                            {{.kind = WIDGET_TEXT}, {0, 0}, .anchor = ANCHOR_LEFT, .text = "Hi"}};
    Widget widgets[COUNT_OF(sides)];
    memcpy(widgets, sides, sizeof sides);
    game->hud.widgets = (Widgets){widgets, COUNT_OF(widgets)};
    picture((WindowShape){320, 480, 2});
    assert_in_range(last_layout().canvas.scale_x * 240, 300, 320);
    widgets[1].at.y = 160;
    assert_float_equal(last_layout().canvas.scale_x, 2, 0.01);
}

static void a_status_bar_ends_the_view_within_the_clear_part(void **state)
{
    (void)state;
    picture((WindowShape){720, 1280, 2, {40, 0, 640, 900}});
    HudLayout layout = last_layout();
    assert_float_equal(layout.canvas.scale_x, 2, 0.001);
    assert_int_equal(layout.view.height, 900 - 40 * 2 * 6 / 5);
    assert_int_equal(layout.view.width, 720);
}

// ---- Options ------------------------------------------------------------------------------------

static void choose_in_view_menu(const char *label)
{
    rig_tap(&rig, KEY_ESCAPE);
    rig_choose(&rig, game->is_original ? "Change View" : "View");
    rig_wait_for(&rig, "view");
    rig_choose(&rig, label);
    rig_tap(&rig, KEY_ESCAPE);
    rig_wait_for(&rig, "main");
    rig_tap(&rig, KEY_ESCAPE);
    rig_wait_for(&rig, "play");
}

static void the_minimal_hud_leaves_the_whole_window_to_the_view(void **state)
{
    (void)state;
    picture((WindowShape){640, 480});
    assert_int_equal(last_layout().view.height, 384);
    choose_in_view_menu("Minimal HUD");
    picture((WindowShape){640, 480});
    assert_int_equal(last_layout().view.height, 480);
}

static void the_minimal_hud_shows_health_but_no_score(void **state)
{
    (void)state;
    WindowShape window = {640, 400};
    choose_in_view_menu("Minimal HUD");
    RcFrame healthy = picture(window);
    rig_world(&rig)->players->counters[COUNTER_SCORE] = 7;
    rig_world(&rig)->players->counters[COUNTER_HEALTH] = 7;
    player_actor(rig_world(&rig), rig_world(&rig)->players)->health = 7;
    assert_within(difference(picture(window), healthy), (Rect){0, 350, 200, 50});
}

static void each_tally_has_its_option(void **state)
{
    (void)state;
    const char *labels[] = {"Show kills", "Show secrets", "Show treasure", "Show time"};
    int *const options[] = {&rig.settings.show_kills, &rig.settings.show_secrets,
                            &rig.settings.show_treasure, &rig.settings.show_time};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        choose_in_view_menu(labels[i]);
        RcFrame with = picture((WindowShape){640, 400});
        *options[i] = false;
        assert_within(difference(with, picture((WindowShape){640, 400})), (Rect){500, 0, 140, 160});
    }
}

static void a_level_shows_no_tally_of_what_it_lacks(void **state)
{
    (void)state;
    Captions captions = {0};
    rig_wait(&rig, TICS_PER_SECOND);
    captions_add_tallies(&captions, rig_world(&rig), (bool[]){true, true, true, true});
    assert_int_equal(captions.count, 2);
    assert_string_equal(captions.items[0].value, "0/1");
    assert_string_equal(captions.items[1].value, "0:01");
}

#define ON(name, test) cmocka_unit_test_prestate_setup_teardown(test, start, finish, name)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON(NULL, the_coarsest_view_is_320_by_160_in_tall_pixels_over_a_sharp_bar),
        ON("moonfish", a_coarse_view_leaves_the_hud_as_it_was),
        ON(NULL, a_large_window_gets_a_smaller_frame_only_for_a_coarse_view),
        ON(NULL, a_slow_device_gets_a_coarse_view_under_the_same_hud),
        ON(NULL, a_resolution_that_the_player_chose_stays_on_a_slow_device),
        ON("moonfish", a_game_is_smoothed_unless_it_or_the_player_says_no),
        ON(NULL, wolfenstein_keeps_its_look),
        ON(NULL, a_view_that_is_left_apart_looks_the_same_beneath_its_frame),
        ON("moonfish", a_view_that_is_left_apart_looks_the_same_beneath_its_frame),
        ON(NULL, enlarging_fills_the_frame_in_order_and_nothing_beside_it),
        ON("moonfish", all_keeps_to_the_clear_part_and_can_be_read),
        ON("brimstone", all_keeps_to_the_clear_part_and_can_be_read),
        ON("starter", all_keeps_to_the_clear_part_and_can_be_read),
        ON("starter", a_hud_grows_only_until_its_groups_meet),
        ON(NULL, a_status_bar_ends_the_view_within_the_clear_part),
        ON(NULL, the_minimal_hud_leaves_the_whole_window_to_the_view),
        ON("brimstone", the_minimal_hud_shows_health_but_no_score),
        ON("brimstone", each_tally_has_its_option),
        ON(NULL, a_level_shows_no_tally_of_what_it_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
