// The desktop on SDL's dummy drivers: a virtual gamepad, and what drivers lack or lose.
#include <stdlib.h>
#include <string.h>

#include "app/pages/rows.h"
#include "app/shell/state.h"
#include "author/files.h"
#include "platform/desktop.h"
#include "support/games.h"

static TestFolder home;
static Desktop desktop;
static RcView *view;
static SDL_Joystick *pad;

static int open_desktop(void **state)
{
    (void)state;
    test_folder_make(&home);
    setenv("HOME", home.path, true);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    view = rc_view_new(NULL, NULL);
    return !desktop_open(&desktop, 320, 200, &(RcProblems){0});
}

static int close_desktop(void **state)
{
    (void)state;
    desktop_close(&desktop);
    rc_view_free(view);
    test_folder_remove(&home);
    return 0;
}

static void turn(void)
{
    Turn ignored;
    desktop_turn(&desktop, &ignored);
}

static void press(SDL_GameControllerButton button)
{
    // Both changes are in one turn, so that a slow machine does not make the button repeat.
    for (int state = SDL_PRESSED; state >= SDL_RELEASED; state--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)state);
        SDL_PumpEvents();
    }
    turn();
}

static void select_row(const char *label)
{
    const Page *page = top_page(desktop.app);
    for (int left = 50;
         strncmp(row_at(desktop.app, page, page->menu.cursor).label, label, strlen(label)) != 0;
         left--) {
        assert_true(left > 0);
        press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
}

static void choose(const char *label)
{
    select_row(label);
    press(SDL_CONTROLLER_BUTTON_A);
}

static const char *home_file(const char *name)
{
    return path_join(&home.arena, home.path, name);
}

static RcGame *play_starter(void)
{
    RcGame *game = test_open_game("starter");
    assert_true(desktop_start_app(&desktop, (AppOptions){game, .view = view}));
    turn();
    return game;
}

static void stop(RcGame *game)
{
    desktop_stop_app(&desktop);
    rc_game_close(game);
}

static void a_gamepad_plugged_in_during_play_works_the_menus(void **state)
{
    (void)state;
    RcGame *game = play_starter();
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    turn();

    press(SDL_CONTROLLER_BUTTON_START);
    choose("Controls");
    select_row("Gamepad dead zone");
    press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_non_null(strstr(
        (const char *)test_read_file(&home.arena, home_file(".config/raycastle/settings.txt")).data,
        "pad-dead-zone = 25%"));
    press(SDL_CONTROLLER_BUTTON_B);
    choose("Save");
    choose("New save");
    press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(SDL_CONTROLLER_BUTTON_DPAD_UP);
    press(SDL_CONTROLLER_BUTTON_A);
    assert_true(is_file(home_file(".local/share/raycastle/saves/starter-dc200bcd/001.save")));

    double x = rc_world_player(desktop.app->session.world).x;
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    for (int left = 2000; rc_world_player(desktop.app->session.world).x < x + 0.3; left--, turn())
        assert_true(left > 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    press(SDL_CONTROLLER_BUTTON_START);
    choose("Load");
    choose("The CastleB");
    press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(SDL_CONTROLLER_BUTTON_A);
    assert_float_equal(rc_world_player(desktop.app->session.world).x, x, 0.01);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    turn();
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    turn();
    assert_true(player_input_amount(&desktop.app->input, VERB_FORWARD) == 0);
    stop(game);
}

static void the_mouse_turns_where_it_cannot_be_captured(void **state)
{
    (void)state;
    RcGame *game = play_starter();
    SDL_SetRelativeMouseMode(false); // as a driver that refuses leaves it
    double before = rc_world_player(desktop.app->session.world).angle;
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .xrel = -100}});
    for (int time = desktop.app->session.world->time; desktop.app->session.world->time < time + 2;)
        turn();
    assert_float_equal(rc_world_player(desktop.app->session.world).angle, before + 10, 0.01);
    stop(game);
}

static void a_lost_texture_is_made_anew(void **state)
{
    (void)state;
    RcGame *game = play_starter();
    SDL_SetTextureUserData(desktop.window.texture, game);
    SDL_PushEvent(&(SDL_Event){SDL_RENDER_DEVICE_RESET});
    turn();
    assert_non_null(desktop.window.texture);
    assert_null(SDL_GetTextureUserData(desktop.window.texture));
    stop(game);
}

static void a_window_beyond_the_largest_texture_gets_a_smaller_frame(void **state)
{
    (void)state;
    RcGame *game = play_starter();
    desktop.window.longest_side = 256;
    turn();
    assert_int_equal(desktop.window.frame.width, 160);
    assert_int_equal(desktop.window.frame.height, 100);
    stop(game);
}

static void add_notches(void *notches, Input input)
{
    if (input.kind == INPUT_KEY)
        *(float *)notches += input.key == KEY_WHEEL_UP ? input.amount : -input.amount;
}

static Wishes wish_nothing(void *self, float seconds)
{
    (void)self, (void)seconds;
    return (Wishes){0};
}

static FrameShape fit_window(void *self, WindowShape window)
{
    (void)self;
    return (FrameShape){window.width, window.height, 1};
}

static void draw_nothing(void *self, RcFrame frame, float pixel_height)
{
    (void)self, (void)frame, (void)pixel_height;
}

static void mix_silence(void *self, int16_t *stereo, int frames)
{
    (void)self;
    memset(stereo, 0, sizeof *stereo * 2 * frames);
}

static void a_tool_gets_parts_of_notches_every_drop_and_the_clipboard(void **state)
{
    (void)state;
    static float notches;
    desktop_run(&desktop, (Runnable){&notches, add_notches, wish_nothing, fit_window, draw_nothing,
                                     mix_silence, .is_for_work = true});
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = 0.25F}});
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -3, .preciseY = -3}});
    static SDL_Event drop = {SDL_DROPFILE};
    for (int i = 0; i < 2; i++) {
        drop.drop.file = SDL_strdup(i ? "b.wav" : "a.png");
        SDL_PushEvent(&drop);
    }
    Turn last;
    desktop_turn(&desktop, &last);
    assert_float_equal(notches, -2.75, 0);
    assert_int_equal(last.dropped.count, 2);
    assert_string_equal(last.dropped.items[1], "b.wav");
    desktop_copy(&desktop, "copied");
    assert_string_equal(desktop_paste(&desktop), "copied");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_desktop, close_desktop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_gamepad_plugged_in_during_play_works_the_menus),
        TEST(the_mouse_turns_where_it_cannot_be_captured),
        TEST(a_tool_gets_parts_of_notches_every_drop_and_the_clipboard),
        TEST(a_lost_texture_is_made_anew),
        TEST(a_window_beyond_the_largest_texture_gets_a_smaller_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
