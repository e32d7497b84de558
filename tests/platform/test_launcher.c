// What the launcher lists and remembers, and what becomes of the things that are dropped on it.
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/shell/state.h"
#include "app/store/pack_file.h"
#include "author/files.h"
#include "cli/show.h"
#include "platform/library.h"
#include "support/games.h"
#include "support/stand_in.h"
#include "support/zips.h"

#define DATA ".local/share/raycastle"

enum { MAPS = 2 }; // the first roles

static TestFolder home;
static Show show;
static RcGame *starter;

static int set_up(void **state)
{
    (void)state;
    test_folder_make(&home);
    setenv("HOME", home.path, true);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    show = (Show){{.width = 320, .height = 200, .skill = -1}};
    starter = test_open_game("starter");
    return show_open(&show) || !show_start(&show, (AppOptions){starter});
}

static int tear_down(void **state)
{
    (void)state;
    show_close(&show);
    rc_game_close(starter);
    test_folder_remove(&home);
    return 0;
}

static const char *at(const char *name)
{
    return path_join(&home.arena, home.path, name);
}

// The first `roles` files, in a folder or a zip. Sets with other numbers of episodes differ.
static const char *install(const char *name, WolfLayout layout, int episodes, const char *extension,
                           int roles)
{
    WolfFile files[WOLF_ROLES];
    Zipped zipped[WOLF_ROLES];
    bool is_zip = strstr(name, ".zip");
    stand_in_game(&home.arena, layout, episodes, extension, files);
    for (int i = 0; i < roles; i++) {
        zipped[i] = (Zipped){path_join(&home.arena, "in/here", files[i].name), files[i].bytes};
        const char *file = is_zip ? name : path_join(&home.arena, name, files[i].name);
        assert_true(file_write(test_folder_write(&home, file, ""),
                               is_zip ? zip_of(&home.arena, zipped, i + 1) : files[i].bytes,
                               &(RcProblems){0}));
    }
    return at(name);
}

// Its place in the list, or -1. Each game is there once.
static int listed(const char *words)
{
    Library library;
    library_find(&library, &show.desktop.home, BUNDLED_FOLDER);
    int place = -1;
    for (int i = 0; i < library.games.count; i++) {
        const Launchable *game = &library.games.items[i];
        if (strcmp(game->title, words) == 0 || (strchr(words, '/') && strstr(game->note, words))) {
            assert_int_equal(place, -1);
            place = i;
        }
    }
    library_free(&library);
    return place;
}

// Drops it, and closes the window once its game has started.
static void play(const char *path)
{
    assert_true(show_open_brought(&show, path));
    show_change_game(&show);
    SDL_PushEvent(&(SDL_Event){SDL_QUIT});
    show_play(&show, NULL);
    assert_true(show_start(&show, (AppOptions){starter}));
}

static void assert_said(const char *words)
{
    const Notices *notices = &show.desktop.app->notices;
    const char *said = notices->count ? notices->lines[notices->count - 1].text : "nothing";
    if (!strstr(said, words))
        fail_msg("expected: %s\nbut it said: %s", words, said);
}

static void assert_refused(const char *path, const char *words)
{
    assert_false(show_open_brought(&show, path));
    assert_said(words);
}

static void it_finds_games_and_otherwise_says_where_they_go(void **state)
{
    (void)state;
    assert_true(listed("Starter") >= 0);
    assert_true(listed(at(DATA)) >= 0);
    install("disk/steamapps/common/Wolfenstein 3D/base", LAYOUT_ID, 6, "WL6", WOLF_ROLES);
    test_folder_write(&home, ".steam/steam/steamapps/libraryfolders.vdf",
                      arena_format(&home.arena, "\t\"path\"\t\t\"%s\"\n", at("disk")));
    install("GOG Games/Spear of Destiny", LAYOUT_SPEAR, 1, "SOD", WOLF_ROLES);
    assert_true(listed("disk/steamapps") > 0);
    assert_int_equal(listed(at(DATA)), -1);
    install(DATA "/mine", LAYOUT_APOGEE, 1, "wl1", WOLF_ROLES);
    install(DATA "/Put here.zip", LAYOUT_ID, 2, "wl6", MAPS);
    assert_true(listed(DATA "/mine") > 0);
    assert_true(listed("Put here") > 0);
    play(at("GOG Games/Spear of Destiny"));
    assert_int_equal(listed("GOG Games/"), 0);
}

static void it_offers_the_editor_and_the_last_project(void **state)
{
    (void)state;
    assert_true(listed("Make a game") > listed("Starter"));
    test_folder_write(&home, "mine/game.xml", "<game title='Mine'/>");
    remember_project(&show.desktop.home, at("mine"), true);
    assert_int_equal(listed("Mine"), 0);
    assert_int_equal(listed("Edit Mine"), listed("Make a game") + 1);
}

static void it_finds_heroic_s_other_disks_and_games_that_lie_deep(void **state)
{
    (void)state;
    install("other disk/Wolfenstein 3D", LAYOUT_ID, 1, "WL6", WOLF_ROLES);
    test_folder_write(&home, ".config/heroic/gog_store/installed.json",
                      arena_format(&home.arena, "{\"installed\": [{}, {\"install_path\": \"%s\"}]}",
                                   at("other disk/Wolfenstein 3D")));
    install("Games/wolfenstein-3d/drive_c/GOG Games/Wolfenstein 3D", LAYOUT_ID, 2, "WL6",
            WOLF_ROLES);
    install(DATA "/backup/dos/wolf", LAYOUT_ID, 3, "WL6", WOLF_ROLES);
    assert_true(listed("other disk/Wolfenstein 3D") > 0);
    assert_true(listed("Games/wolfenstein-3d") > 0);
    assert_true(listed(DATA "/backup") > 0);
}

static void it_keeps_to_the_manners_of_a_desktop(void **state)
{
    (void)state;
    play(BUNDLED_FOLDER "/starter");
    struct stat status;
    assert_int_equal(stat(at(DATA), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0700);
    assert_false(SDL_GetHintBoolean(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, SDL_TRUE));
}

static void pictures_come_after_the_list_and_so_does_a_games_fault(void **state)
{
    (void)state;
    install(DATA "/full", LAYOUT_ID, 6, "WL6", WOLF_ROLES);
    play(install("Keep", LAYOUT_ID, 2, "WL6", MAPS));
    play(install("Tower.zip", LAYOUT_ID, 3, "WL6", MAPS));
    test_folder_write(&home, "Tower.zip", "PK");
    Library library;
    library_find(&library, &show.desktop.home, BUNDLED_FOLDER);
    FOR_EACH (const Launchable, game, library.games)
        assert_int_equal(game->picture.width, 0);
    while (library.previewed < library.games.count) {
        library_add_pictures(&library);
        SDL_Delay(1);
    }
    assert_non_null(strstr(library.games.items[0].note, "It does not open: the zip is cut short"));
    for (int i = 1; i < library.games.count; i++)
        assert_true(library.games.items[i].picture.width > 0);
    library_free(&library);
}

static void it_remembers_a_pack_and_any_other_file_stands_for_its_folder(void **state)
{
    (void)state;
    Writer pack = {0};
    pack_file_write(starter, &pack);
    assert_true(file_write_all(at("mine.pack"), &pack, &(RcProblems){0}));
    writer_free(&pack);
    play(at("mine.pack"));
    assert_string_equal(rc_game_title(show.game), "Starter");
    assert_int_equal(listed("/mine.pack"), 0);
    play(BUNDLED_FOLDER "/lab/room.png");
    assert_string_equal(rc_game_map_name(show.game, 0), "ray-lab");
}

static void a_bundled_game_is_remembered_by_its_name(void **state)
{
    (void)state;
    play(BUNDLED_FOLDER "/starter/");
    assert_string_equal(test_read_file(&home.arena, at(DATA "/recent.txt")).data, "starter\n");
    assert_int_equal(listed("Starter"), 0);
}

static void the_recent_games_of_release_1_are_listed(void **state)
{
    (void)state;
    install("both", LAYOUT_ID, 6, "WL6", WOLF_ROLES);
    install("both", LAYOUT_SPEAR, 1, "SOD", WOLF_ROLES);
    test_folder_write(&home, DATA "/recent.txt",
                      arena_format(&home.arena, "%s\tsod\n/gone\nstarter\n", at("both")));
    assert_int_equal(listed("Spear of Destiny"), 0);
    assert_int_equal(listed("Starter"), 1);
    assert_true(listed("Wolfenstein 3D") > 1);
}

static void a_map_set_plays_over_the_game_that_suits_it_and_stays_listed(void **state)
{
    (void)state;
    install(DATA "/free", LAYOUT_APOGEE, 1, "WL1", WOLF_ROLES);
    install(DATA "/spear", LAYOUT_SPEAR, 1, "SOD", WOLF_ROLES);
    play(install("elsewhere/full.zip", LAYOUT_ID, 6, "WL6", WOLF_ROLES));
    play(install("Castle Keep.zip", LAYOUT_ID, 2, "wl6", MAPS));
    assert_string_equal(show.options.game, at("elsewhere/full.zip"));
    assert_string_equal(show.game->identity, "Wolfenstein 3D + Castle Keep");
    play(path_join(&home.arena, install("Lance", LAYOUT_SPEAR, 2, "SD2", MAPS), "MAPHEAD.SD2"));
    assert_string_equal(show.options.game, at(DATA "/spear"));
    assert_int_equal(listed("Lance"), 0);
    assert_int_equal(remove(at(DATA "/recent.txt")), 0);
    assert_true(listed("Castle Keep") > 0);
}

static void a_map_set_keeps_its_game_and_so_its_saves(void **state)
{
    (void)state;
    install(DATA "/full", LAYOUT_ID, 6, "WL6", WOLF_ROLES);
    play(install("set.zip", LAYOUT_APOGEE, 2, "WL1", MAPS));
    install(DATA "/free", LAYOUT_APOGEE, 1, "WL1", WOLF_ROLES);
    play(at("set.zip"));
    assert_string_equal(show.options.game, at(DATA "/full"));
    assert_int_equal(rename(at(DATA "/full"), at(DATA "/moved")), 0);
    play(at("set.zip"));
    assert_string_equal(show.options.game, at(DATA "/free"));
}

static void a_missing_map_set_says_so_until_it_is_found_or_forgotten(void **state)
{
    (void)state;
    install(DATA "/full", LAYOUT_ID, 6, "WL6", WOLF_ROLES);
    play(install("a/Keep.zip", LAYOUT_ID, 2, "WL6", MAPS));
    assert_int_equal(rename(at("a"), at("b")), 0);
    assert_true(listed("Keep (missing)") > 0);
    play(at("b/Keep.zip"));
    assert_int_equal(listed("Keep (missing)"), -1);
    play(install("Tower.zip", LAYOUT_ID, 3, "WL6", WOLF_ROLES));
    assert_int_equal(remove(at("b/Keep.zip")), 0);
    assert_true(listed("Forget what is missing") > 0);
    forget_missing_map_sets(&show.desktop.home);
    assert_int_equal(listed("Keep (missing)"), -1);
    assert_int_equal(listed("Tower"), 0);
}

static void what_cannot_be_played_is_told_on_screen(void **state)
{
    (void)state;
    assert_refused(install("full.zip", LAYOUT_ID, 2, "wl6", MAPS),
                   "it is a mod for Wolfenstein 3D (.WL6), so that game must be added first");
    install(DATA "/free", LAYOUT_APOGEE, 1, "WL1", WOLF_ROLES);
    assert_refused(at("full.zip"), "but you have Wolfenstein 3D, shareware (.WL1)");
    assert_refused(install("lance", LAYOUT_SPEAR, 2, "SOD", MAPS), "for Spear of Destiny (.SOD)");
    assert_refused(install("half.zip", LAYOUT_APOGEE, 2, "WL1", 1), "it lacks GAMEMAPS.WL1");
    assert_refused(install("most", LAYOUT_ID, 2, "WL6", 7), "it lacks AUDIOT.WL6");
    assert_refused(install("own.zip", LAYOUT_ID, 2, "XYZ", MAPS),
                   "GAMEMAPS.XYZ is of no known edition");
    assert_refused(test_folder_write(&home, "cut.zip", "PK\3\4"), "cut.zip: the zip is cut short");
    assert_refused(test_folder_write(&home, "a/notes.txt", ""), "not a game or a set of maps");
}

// Returns whether the app goes on.
static bool turn(void)
{
    bool goes_on = show_turn(&show);
    if (goes_on)
        show_follow_drops(&show);
    return goes_on;
}

static bool turn_with(SDL_Event event)
{
    SDL_PushEvent(&event);
    return turn();
}

static bool tap(SDL_Scancode key)
{
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {key}}});
    return turn_with((SDL_Event){.key = {SDL_KEYUP, .keysym = {key}}});
}

static bool drop(const char *path)
{
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees its path
    return turn_with((SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}}) && turn();
}

static void play_a_little(void)
{
    World *world = test_start(starter, 0);
    assert_true(show_start(&show, (AppOptions){starter, .world = world}));
    while (world->time < 3)
        assert_true(turn());
}

static void a_drop_asks_before_a_game_in_progress_is_left(void **state)
{
    (void)state;
    play_a_little();
    assert_true(drop(test_folder_write(&home, "cut.zip", "PK")) && !show.turn.asks);
    assert_true(drop(BUNDLED_FOLDER "/lab") && show.turn.asks);
    assert_true(tap(SDL_SCANCODE_RETURN) && !show.turn.asks);
    assert_null(show.next.game);
    assert_true(drop(BUNDLED_FOLDER "/lab") && tap(SDL_SCANCODE_RIGHT));
    assert_false(tap(SDL_SCANCODE_RETURN) || show.turn.closed);
    assert_string_equal(rc_game_title(show.next.game), "Ray lab");
}

static void closing_the_window_asks_once_and_a_signal_never(void **state)
{
    (void)state;
    play_a_little();
    assert_true(turn_with((SDL_Event){SDL_QUIT}) && show.turn.asks);
    assert_true(tap(SDL_SCANCODE_ESCAPE) && !show.turn.asks);
    assert_true(turn_with((SDL_Event){SDL_QUIT}) && show.turn.asks);
    assert_true(!turn_with((SDL_Event){SDL_QUIT}) && show.turn.closed);
    play_a_little();
    assert_true(turn_with((SDL_Event){SDL_QUIT}) && tap(SDL_SCANCODE_RIGHT));
    assert_true(!tap(SDL_SCANCODE_RETURN) && show.turn.closed);
    play_a_little();
    assert_int_equal(raise(SIGTERM), 0);
    assert_true(!turn() && show.turn.closed);
}

static void with_no_sound_device_a_notice_says_so(void **state)
{
    (void)state;
    assert_int_equal(show.desktop.app->notices.count, 0);
    sound_device_close(&show.desktop.sound);
    assert_true(show_start(&show, (AppOptions){starter}));
    assert_said("no sound device");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(it_finds_games_and_otherwise_says_where_they_go),
        TEST(it_offers_the_editor_and_the_last_project),
        TEST(it_finds_heroic_s_other_disks_and_games_that_lie_deep),
        TEST(it_keeps_to_the_manners_of_a_desktop),
        TEST(pictures_come_after_the_list_and_so_does_a_games_fault),
        TEST(it_remembers_a_pack_and_any_other_file_stands_for_its_folder),
        TEST(a_bundled_game_is_remembered_by_its_name),
        TEST(the_recent_games_of_release_1_are_listed),
        TEST(a_map_set_plays_over_the_game_that_suits_it_and_stays_listed),
        TEST(a_map_set_keeps_its_game_and_so_its_saves),
        TEST(a_missing_map_set_says_so_until_it_is_found_or_forgotten),
        TEST(what_cannot_be_played_is_told_on_screen),
        TEST(a_drop_asks_before_a_game_in_progress_is_left),
        TEST(closing_the_window_asks_once_and_a_signal_never),
        TEST(with_no_sound_device_a_notice_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
