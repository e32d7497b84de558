// Live play as a player meets it: the picture between steps, pausing, saves, rewind and the
// automap.
#include <math.h>
#include <string.h>

#include "app/pages/rows.h"
#include "rules/classic/classic.h"
#include "support/plans.h"
#include "support/rig.h"

#define ROOMS "###########\n#.....#...#\n#>....L...#\n#.....#...#\n###########"

static Rig rig;
static RcGame *game;

static int on_starter(void **state)
{
    (void)state;
    rig_play(&rig, game = test_open_game("starter"), 0);
    return 0;
}

static int on_classic(void **state)
{
    (void)state;
    rig_play(&rig, game = test_make_original(LAYOUT_ID, ROOMS), 0);
    return 0;
}

static int on_brimstone(void **state)
{
    (void)state;
    rig_play(&rig, game = test_open_game("brimstone"), 0);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    rig_end(&rig);
    rc_game_close(game);
    return 0;
}

static Camera camera_after(float seconds)
{
    app_update(rig.app, seconds);
    rig_draw(&rig, 64, 48);
    return rig.view->stage.camera;
}

static bool same_picture(RcFrame a, RcFrame b)
{
    return memcmp(a.pixels, b.pixels, sizeof(Color) * a.width * a.height) == 0;
}

static RcFrame picture(void)
{
    rig.app->notices.count = 0;
    return rig_draw(&rig, 320, 240);
}

static void steps_come_at_their_own_rate_and_the_camera_glides_between(void **state)
{
    (void)state;
    rig_key(&rig, KEY_UP, 1);
    const float rates[] = {20, 60, 144, 1000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        rc_world_place_player(rig_world(&rig), 1.5, 2.5, 0);
        float x = camera_after(0.05F).x;
        int time = rig_world(&rig)->time;
        for (int frame = 0; frame < (int)rates[i] / 2; frame++) {
            float next = camera_after(1 / rates[i]).x;
            assert_float_equal((next - x) * rates[i], 5250.0 * 70 / 65536, 0.02);
            x = next;
        }
        assert_in_range(rig_world(&rig)->time - time, 34, 36);
    }
}

static void the_mouse_shows_in_the_next_frame_finer_than_a_degree(void **state)
{
    (void)state;
    for (int count = 1; count <= 40; count++) {
        app_input(rig.app, (Input){INPUT_MOUSE, .x = -1});
        assert_float_equal(remainderf(camera_after(0.003F).angle, 360), 0.1 * count, 0.001);
    }
    rig_wait(&rig, 1);
    assert_float_equal(rc_world_player(rig_world(&rig)).angle, 4, 0);
}

static void losing_focus_pauses_and_a_still_page_is_not_redrawn(void **state)
{
    (void)state;
    assert_true(rig.wishes.mouse && rig.wishes.redraw);
    app_input(rig.app, (Input){INPUT_FOCUS, .amount = 0});
    int time = rig_world(&rig)->time;
    app_input(rig.app, (Input){INPUT_FOCUS, .amount = 1});
    for (int page = 0; page < 2; page++) {
        rig_wait_for(&rig, page ? "main" : "paused");
        rig_wait(&rig, 10 * TICS_PER_SECOND);
        for (int tic = 0; tic < 200; tic++, rig_wait(&rig, 1))
            assert_false(rig.wishes.redraw || rig.wishes.mouse);
        assert_in_range(rig_world(&rig)->time, time, time + page);
        rig_tap(&rig, KEY_ESCAPE);
        rig_tap(&rig, KEY_ESCAPE);
    }
}

static void a_frame_is_never_stretched(void **state)
{
    (void)state;
    const int windows[][2] = {{1280, 960}, {1920, 1080}, {5120, 1440}, {600, 1000}, {100, 50}};
    for (int step = 0; step < 6; step++, setting_step(&rig.settings, 9, -1, true)) {
        for (int i = 0; i < COUNT_OF(windows); i++) {
            FrameShape shape = app_fit(rig.app, (WindowShape){windows[i][0], windows[i][1]});
            assert_float_equal((float)shape.height * shape.pixel_height / (float)shape.width,
                               (float)windows[i][1] / (float)windows[i][0], 0.001);
        }
    }
}

static void an_option_applies_at_once_and_is_kept(void **state)
{
    (void)state;
    float focal = camera_after(0).focal_x;
    rig_tap(&rig, KEY_ESCAPE);
    rig_choose(&rig, "View");
    rig_select(&rig, "Field of view");
    rig_tap(&rig, KEY_RIGHT);
    assert_int_equal(rig.settings.fov, 40);
    assert_int_equal(rig.settings_kept, 1);
    assert_true(camera_after(0).focal_x > focal * 1.5F);
}

static void a_verb_can_be_bound_to_the_wheel(void **state)
{
    (void)state;
    rig_tap(&rig, KEY_ESCAPE);
    rig_choose(&rig, "Controls");
    rig_choose(&rig, "Keys");
    rig_select(&rig, "Map");
    rig_tap(&rig, KEY_DELETE);
    rig_agree(&rig);
    rig_tap(&rig, KEY_ENTER);
    rig_tap(&rig, KEY_WHEEL_UP);
    rig_agree(&rig);
    for (int i = 0; i < 3; i++)
        rig_tap(&rig, KEY_ESCAPE);
    rig_tap(&rig, KEY_TAB);
    assert_int_equal(rig.app->map_mode, MAP_HIDDEN);
    rig_tap(&rig, KEY_WHEEL_UP);
    assert_int_equal(rig.app->map_mode, MAP_FULL);
}

static void save_as(const char *name)
{
    rig_tap(&rig, KEY_F(2));
    rig_tap(&rig, KEY_ENTER);
    rig_type(&rig, name);
    rig_tap(&rig, KEY_ENTER);
    rig_wait_for(&rig, "play");
}

static void saves_have_names_pictures_and_dates_and_come_newest_first(void **state)
{
    (void)state;
    save_as("Caf\xc3\xa9 ../first");
    double x = rc_world_player(rig_world(&rig)).x;
    for (int i = 0; i < 20; i++) {
        rig_hold(&rig, KEY_UP, 2);
        save_as(arena_format(&rig.arena, "number %d", i));
    }
    rig_tap(&rig, KEY_F(3));
    assert_int_equal(rows_count(rig.app, top_page(rig.app)), 22);
    MenuRow newest = row_at(rig.app, top_page(rig.app), 0);
    assert_string_equal(newest.label, "number 19");
    assert_string_equal(newest.note, "The Castle\n1992-05-05 12:00");
    assert_int_equal(newest.image->width, THUMBNAIL_WIDTH);
    rig_look(&rig, "starter-load");
    rig_tap(&rig, KEY_DELETE);
    assert_int_equal(rig.files.count, 22);
    rig_agree(&rig);
    assert_int_equal(rig.files.count, 21);
    rig_choose(&rig, "Caf\xc3\xa9");
    rig_agree(&rig);
    assert_true(rc_world_player(rig_world(&rig)).x == x);
}

static void a_save_from_elsewhere_is_played_and_kept(void **state)
{
    (void)state;
    rig_hold(&rig, KEY_UP, 20);
    rig_hold(&rig, KEY_F(5), 0);
    uint64_t hash = rc_world_hash(rig_world(&rig));
    Bytes file = rig_file(&rig, QUICK_SAVE)->contents;
    rig_start(&rig, (AppOptions){game});
    assert_true(app_import_save(rig.app, file, &(RcProblems){0}));
    assert_true(rc_world_hash(rig_world(&rig)) == hash);
    assert_non_null(rig_file(&rig, "/001.save"));
}

static void a_failed_save_says_so(void **state)
{
    (void)state;
    rig.disk_is_full = true;
    rig_tap(&rig, KEY_F(5));
    assert_true(rig_says(&rig, "Not saved: the disk is full"));
    assert_false(rig_says(&rig, "Saved."));
}

static void expect_refusal(const char *reason)
{
    const World *world = rig_world(&rig);
    int time = world->time;
    rig.app->notices.count = 0;
    rig_tap(&rig, KEY_F(9));
    assert_true(rig_says(&rig, reason));
    assert_ptr_equal(rig_world(&rig), world);
    assert_int_equal(world->time, time + 1);
}

static void a_bad_save_is_refused_with_the_reason_and_play_goes_on(void **state)
{
    (void)state;
    expect_refusal("no such save");
    rig_tap(&rig, KEY_F(5));
    StoredFile *file = rig_file(&rig, QUICK_SAVE);
    Bytes good = file->contents;
    uint8_t *bytes = (uint8_t *)good.data;
    bytes[good.size / 2] ^= 1;
    expect_refusal("damaged");
    bytes[good.size / 2] ^= 1;
    file->contents.size /= 2;
    expect_refusal("cut short");
    file->contents.size = 0;
    expect_refusal("not a save");
    file->contents = good;
    bytes[8]++;
    expect_refusal("newer version");
    bytes[8]--;

    RcGame *starter = game;
    on_classic(NULL);
    rig.files.count = 0;
    rig_tap(&rig, KEY_F(5));
    rig_file(&rig, QUICK_SAVE)->contents = good;
    expect_refusal("another game or mod: Starter");
    rc_game_close(starter);
}

static void die(void)
{
    hurt_hero(rig_world(&rig), hero_of(rig_world(&rig)), 500);
    rig.app->session.has_jumped = true;
}

static void loading_during_a_flash_or_a_death_leaves_no_tint(void **state)
{
    (void)state;
    rig_wait(&rig, 1);
    rig_key(&rig, KEY_F(5), 1);
    RcFrame saved = picture();
    for (int tics = 0; tics < 330; tics += 15) {
        die();
        rig_wait(&rig, tics);
        assert_false(same_picture(picture(), saved));
        rig_hold(&rig, KEY_F(9), 0);
        assert_true(same_picture(picture(), saved));
    }
}

static void weaker_flashes_are_weaker(void **state)
{
    (void)state;
    Color plain = *picture().pixels;
    rig_world(&rig)->players->damage_flash = 60;
    Color full = *picture().pixels;
    rig.settings.flashes = 25;
    assert_in_range(*picture().pixels >> 16, (plain >> 16) + 1, (full >> 16) - 1);
    rig.settings.flashes = 0;
    assert_int_equal(*picture().pixels, plain);
}

static void rewinding_reaches_back_thirty_seconds_and_no_further(void **state)
{
    (void)state;
    rig_wait(&rig, 50 * TICS_PER_SECOND);
    rig_hold(&rig, KEY_LETTER('r'), 30 * TICS_PER_SECOND);
    rig_look(&rig, "starter-rewind");
    assert_in_range(rig_world(&rig)->time, 19 * TICS_PER_SECOND, 20 * TICS_PER_SECOND);
}

static void a_death_can_be_rewound_and_the_high_score_shows_it(void **state)
{
    (void)state;
    const char *moments[] = {"death", "play"};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        rig_wait(&rig, 200);
        die();
        rig_wait_for(&rig, "death");
        rig_wait_for(&rig, moments[i]);
        rig_hold(&rig, KEY_LETTER('r'), 60);
        rig_wait(&rig, 300);
        assert_string_equal(rig_screen(&rig), "play");
        assert_int_equal(rc_world_counter(rig_world(&rig), "lives"), 3);
    }
    rig_tap(&rig, KEY_F(5));
    rig_start(&rig, (AppOptions){game});
    rig_tap(&rig, KEY_F(9));
    rig_world(&rig)->players->counters[COUNTER_LIVES] = 0;
    rig_world(&rig)->players->counters[COUNTER_SCORE] = 20000;
    die();
    rig_wait_for(&rig, "scores");
    const Key pad_keys[] = {KEY_PAD_UP,   KEY_PAD_UP, KEY_PAD_RIGHT, KEY_PAD_RIGHT,
                            KEY_PAD_LEFT, KEY_PAD_UP, KEY_PAD_UP,    KEY_PAD_A};
    for (int i = 0; i < COUNT_OF(pad_keys); i++)
        rig_tap(&rig, pad_keys[i]);
    assert_string_equal(rig.app->scores.entries->name, "BC");
    assert_true(rig.app->scores.entries->rewound);
}

static int pixels_of(Color color)
{
    RcFrame frame = picture();
    int count = 0;
    for (int i = 0; i < frame.width * frame.height; i++)
        count += frame.pixels[i] == color;
    return count;
}

static void the_automap_shows_only_what_has_been_seen(void **state)
{
    (void)state;
    const Color gold = 0xffffd820;
    rc_world_place_player(rig_world(&rig), 2.5, 2.5, 180);
    rig_tap(&rig, KEY_TAB);
    assert_int_equal(pixels_of(gold), 0);
    rc_world_place_player(rig_world(&rig), 2.5, 2.5, 0);
    rig_wait(&rig, 1);
    int door = pixels_of(gold);
    assert_true(door > 0);
    assert_false(grid_cell(&rig_world(&rig)->grid, 8, 2)->flags & CELL_EXPLORED);
    rig_tap(&rig, KEY_F(5));
    rig_tap(&rig, KEY_TAB);
    assert_in_range(pixels_of(gold), 1, door - 1);
    rig.settings.automap = false;
    assert_int_equal(pixels_of(gold), 0);
}

static void the_first_press_opens_the_full_map_and_three_go_round(void **state)
{
    (void)state;
    MapMode first = rig.app->map_mode;
    const MapMode modes[] = {MAP_FULL, first == MAP_CORNER ? MAP_HIDDEN : MAP_CORNER, first};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        rig_tap(&rig, KEY_TAB);
        assert_int_equal(rig.app->map_mode, modes[i]);
    }
}

static void the_viewer_pauses_steps_seeks_and_changes_speed(void **state)
{
    (void)state;
    Recording film = {0};
    rig_start(&rig, (AppOptions){game, .world = test_start(game, 0), .film = &film});
    rig_hold(&rig, KEY_LEFT, 1001);
    Writer file = {0};
    recording_write(&film, game, &file);
    RcReplay *replay =
        rc_replay_open(game, file.data, file.size, "film", RC_DEMO_DEFAULTS, &(RcProblems){0});
    rig_start(&rig, (AppOptions){game, .replay = replay});
    const struct {
        Key key;
        int position; // ten tics later
    } presses[] = {{KEY_NONE, 10},   {KEY_UP, 30},    {KEY_SPACE, 30},
                   {KEY_PERIOD, 31}, {KEY_COMMA, 30}, {KEY_RIGHT, 380},
                   {KEY_END, 1000},  {KEY_LEFT, 650}, {KEY_MOUSE_LEFT, 500}};
    rig_draw(&rig, 320, 200);
    app_input(rig.app, (Input){INPUT_POINTER, .x = 160, .y = 21});
    for (int i = 0; i < COUNT_OF(presses); i++) {
        rig_hold(&rig, presses[i].key, 10);
        assert_int_equal(rc_replay_position(replay), presses[i].position);
    }
    rig_look(&rig, "starter-viewer");
    rig_end(&rig);
    rc_replay_close(replay);
    writer_free(&file);
    recording_free(&film);
}

#define ON(setup, test) cmocka_unit_test_setup_teardown(test, setup, finish)

static void games_with_like_titles_keep_their_own_saves(void **state)
{
    (void)state;
    int before = rig.files.count;
    game->identity = "Quest!";
    assert_true(saves_store(rig.app, QUICK_SAVE, "One"));
    game->identity = "quest?";
    assert_true(saves_store(rig.app, QUICK_SAVE, "Other"));
    assert_int_equal(rig.files.count, before + 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON(on_classic, steps_come_at_their_own_rate_and_the_camera_glides_between),
        ON(on_classic, the_mouse_shows_in_the_next_frame_finer_than_a_degree),
        ON(on_starter, losing_focus_pauses_and_a_still_page_is_not_redrawn),
        ON(on_classic, a_frame_is_never_stretched),
        ON(on_starter, an_option_applies_at_once_and_is_kept),
        ON(on_starter, a_verb_can_be_bound_to_the_wheel),
        ON(on_starter, saves_have_names_pictures_and_dates_and_come_newest_first),
        ON(on_starter, a_save_from_elsewhere_is_played_and_kept),
        ON(on_starter, a_failed_save_says_so),
        ON(on_starter, a_bad_save_is_refused_with_the_reason_and_play_goes_on),
        ON(on_classic, loading_during_a_flash_or_a_death_leaves_no_tint),
        ON(on_classic, weaker_flashes_are_weaker),
        ON(on_starter, rewinding_reaches_back_thirty_seconds_and_no_further),
        ON(on_classic, a_death_can_be_rewound_and_the_high_score_shows_it),
        ON(on_classic, the_automap_shows_only_what_has_been_seen),
        ON(on_classic, the_first_press_opens_the_full_map_and_three_go_round),
        ON(on_brimstone, the_first_press_opens_the_full_map_and_three_go_round),
        ON(on_starter, the_viewer_pauses_steps_seeks_and_changes_speed),
        ON(on_starter, games_with_like_titles_keep_their_own_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
