// The desktop on SDL's dummy drivers: a virtual gamepad, what drivers lack or lose, and the
// launcher's search.
#include <stdlib.h>
#include <string.h>

#include "app/pages/rows.h"
#include "app/shell/state.h"
#include "app/store/pack_file.h"
#include "author/files.h"
#include "cli/show.h"
#include "platform/library.h"
#include "support/games.h"
#include "support/stand_in.h"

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

static void install(const char *folder, WolfLayout layout, int episodes, const char *extension)
{
    WolfFile files[WOLF_ROLES];
    stand_in_game(&home.arena, layout, episodes, extension, files);
    assert_true(folder_make(home_file(folder), &(RcProblems){0}));
    for (int i = 0; i < WOLF_ROLES; i++)
        assert_true(file_write(path_join(&home.arena, home_file(folder), files[i].name),
                               files[i].bytes, &(RcProblems){0}));
}

// Its place in the list, or -1. Each game is there once, and has a picture.
static int listed(const char *note)
{
    Library library;
    library_find(&library, &desktop.home, BUNDLED_FOLDER, view);
    int place = -1;
    FOR_EACH (const Launchable, game, library.games) {
        assert_true(game->is_missing || game->picture.width);
        if (strstr(game->note, note) || strcmp(game->title, note) == 0) {
            assert_int_equal(place, -1);
            place = (int)(game - library.games.items);
        }
    }
    library_free(&library);
    return place;
}

static void the_launcher_finds_games_and_otherwise_says_where_they_go(void **state)
{
    (void)state;
    assert_true(listed("Starter") >= 0);
    assert_true(listed(home_file(".local/share/raycastle")) >= 0);
    install("disk/steamapps/common/Wolfenstein 3D/base", LAYOUT_ID, 6, "WL6");
    test_folder_write(&home, ".steam/steam/steamapps/libraryfolders.vdf",
                      arena_format(&home.arena, "\t\"path\"\t\t\"%s\"\n", home_file("disk")));
    install("GOG Games/Spear of Destiny", LAYOUT_SPEAR, 1, "SOD");
    assert_true(listed("disk/steamapps") > 0);
    assert_true(listed("GOG Games") > 0);
    assert_int_equal(listed("Not found"), -1);
    install(".local/share/raycastle/mine", LAYOUT_APOGEE, 1, "wl1");
    assert_true(listed(".local/share/raycastle") > 0);
    library_remember(&desktop.home, home_file("GOG Games/Spear of Destiny"), NULL);
    assert_int_equal(listed("GOG Games"), 0);
}

static const char *write_pack(void)
{
    RcGame *game = test_open_game("starter");
    Writer pack = {0};
    pack_file_write(game, &pack);
    assert_true(file_write_all(home_file("mine.pack"), &pack, &(RcProblems){0}));
    writer_free(&pack);
    rc_game_close(game);
    return home_file("mine.pack");
}

static void the_launcher_remembers_a_pack(void **state)
{
    (void)state;
    library_remember(&desktop.home, write_pack(), NULL);
    assert_int_equal(listed("mine.pack"), 0);
}

static void a_bundled_game_is_remembered_by_its_name(void **state)
{
    (void)state;
    library_remember(&desktop.home, BUNDLED_FOLDER "/starter/", NULL);
    assert_string_equal(
        test_read_file(&home.arena, home_file(".local/share/raycastle/recent.txt")).data,
        "starter\n");
    assert_int_equal(listed("Starter"), 0);
}

static void a_dropped_pack_opens_and_any_other_file_stands_for_its_folder(void **state)
{
    (void)state;
    Show show = {.desktop = desktop}; // the teardown closes it
    RcGame *game = test_open_game("starter");
    assert_true(desktop_start_app(&show.desktop, (AppOptions){game, .view = view}));
    assert_true(show_change_game(&show, write_pack(), NULL));
    assert_string_equal(rc_game_title(show.game), "Starter");
    assert_true(desktop_start_app(&show.desktop, (AppOptions){game, .view = view}));
    assert_true(show_change_game(&show, BUNDLED_FOLDER "/lab/room.png", NULL));
    assert_string_equal(rc_game_map_name(show.game, 0), "ray-lab");
    rc_game_close(game);
    rc_game_close(show.game);
    arena_clear(&show.names);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_desktop, close_desktop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_gamepad_plugged_in_during_play_works_the_menus),
        TEST(the_mouse_turns_where_it_cannot_be_captured),
        TEST(a_lost_texture_is_made_anew),
        TEST(a_window_beyond_the_largest_texture_gets_a_smaller_frame),
        TEST(the_launcher_finds_games_and_otherwise_says_where_they_go),
        TEST(the_launcher_remembers_a_pack),
        TEST(a_bundled_game_is_remembered_by_its_name),
        TEST(a_dropped_pack_opens_and_any_other_file_stands_for_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
