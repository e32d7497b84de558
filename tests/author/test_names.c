// How a game's names find its files, on a disk, in a zip and in memory, and mods that find no use.
#include "author/finder.h"
#include "support/zips.h"
#include "workshop.h"

#define COMPOSED "caf\xc3\xa9"
#define DECOMPOSED "cafe\xcc\x81"

static const char *at(const char *name)
{
    return path_join(&folder.arena, folder.path, name);
}

static const char *game_with_wall(const char *wall)
{
    test_folder_draw(&folder, "game/map.png", "x@.");
    return test_folder_write(&folder, "game/game.xml",
                             TEXT("<game>" BRICK_AND_GROUND "<tile name='x' color='120,120,120' "
                                  "wall='%s'/><map name='a' image='map.png'/></game>",
                                  wall));
}

static void open_with(const char *name, const char *mod)
{
    RcProblems problems = {0};
    mod = mod ? at(mod) : NULL;
    rc_game_close(game);
    game =
        rc_game_open(at(name), (RcOpenOptions){BUNDLED_FOLDER, NULL, &mod, mod != NULL}, &problems);
    said = test_problem_text(&folder.arena, &problems);
    problems_clear(&problems);
}

static void assert_opens(const char *name, const char *mod)
{
    open_with(name, mod);
    assert_string_equal(said, "");
    assert_non_null(game);
}

// The game again, with this for the file of its wall.
static void zip_game(Zipped wall)
{
    wall.contents = test_read_file(&folder.arena, at("game/map.png"));
    Zipped files[] = {wall,
                      {"map.png", wall.contents},
                      {"game.xml", test_read_file(&folder.arena, at("game/game.xml"))}};
    write_raw("game.zip", zip_of(&folder.arena, files, COUNT_OF(files)));
}

static void case_and_form_do_not_count(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {
        {COMPOSED "1.png", DECOMPOSED "1.png"},
        {DECOMPOSED "2.png", "CAF\xc3\x89"
                             "2.PNG"},
        {"Стены/Стена.png", "стены/стена.png"},
        {"ΟΔΟΣ.png", "οδος.png"},
        {"\xed\x95\x9c.png", "\xe1\x84\x92\xe1\x85\xa1\xe1\x86\xab.png"},
        {".hidden.png", ".Hidden.png"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        game_with_wall(pairs[i][0]);
        test_folder_draw(&folder, TEXT("game/%s", pairs[i][1]), "a");
        assert_opens("game", NULL);
        zip_game((Zipped){pairs[i][1]});
        assert_opens("game.zip", NULL);
    }
    game_with_wall("cafe1.png");
    open_with("game", NULL);
    assert_said("there is no file \"cafe1.png\"");
}

static void a_zip_s_older_ways_of_naming_are_read(void **state)
{
    (void)state;
    game_with_wall("größe " COMPOSED ".png");
    zip_game((Zipped){"gr\x94\xe1"
                      "e caf\x82.png"});
    assert_opens("game.zip", NULL);
    game_with_wall("стена.png");
    zip_game((Zipped){"\xe1\xe2\xa5\xad\xa0.png", .unicode_name = "стена.png"});
    assert_opens("game.zip", NULL);
    zip_game((Zipped){"\xe1\xe2\xa5\xad\xa0.png"});
    open_with("game.zip", NULL);
    assert_said("the zip does not say what script the name");
}

static void no_name_reaches_a_drive_a_device_or_a_stream(void **state)
{
    (void)state;
    const char *secret = test_folder_draw(&folder, "secret.png", "a");
    const char *const outside[] = {secret,
                                   "C:secret.png",
                                   "C:\\secret.png",
                                   "..\\secret.png",
                                   "\\\\server\\share\\secret.png",
                                   "art\\..\\..\\secret.png"};
    const char *const absent[] = {"CON.png",       "nul.png",        "art/COM1.png",   "map.png.",
                                  "map.png:x.png", ".. /secret.png", ".../secret.png", "MAP~1.PNG"};
    for (int i = 0; i < COUNT_OF(outside); i++) {
        game_with_wall(outside[i]);
        open_with("game", NULL);
        assert_null(game);
    }
    Finder finder = {on_disk(at("game"))};
    for (int i = 0; i < COUNT_OF(absent); i++)
        assert_null(finder_find(&finder, &folder.arena, absent[i]).text);
    assert_null(finder_find(&finder, &folder.arena, "../secret.png").text);
    assert_null(finder_find(&finder, &folder.arena, "map.png::$DATA").text);
    assert_non_null(finder_find(&finder, &folder.arena, "MAP.png").text);
}

static int listings;

static FileNames list_twins(const FileSystem *system, const char *path, Arena *arena)
{
    (void)system, (void)path;
    FileNames names = {0};
    for (int i = 0; i < 100; i++) {
        file_names_add(&names, arena, arena_format(arena, "Wall%d", i));
        file_names_add(&names, arena, arena_format(arena, "wall%d", i));
    }
    listings++;
    return names;
}

static void a_folder_is_listed_once_and_an_exact_name_wins(void **state)
{
    (void)state;
    Finder finder = {{&(FileSystem){.list = list_twins}, ""}};
    for (int i = 0; i < 100; i++) {
        const char *lower = TEXT("wall%d", i), *capital = TEXT("Wall%d", i);
        assert_string_equal(finder_find(&finder, &folder.arena, lower).text, lower);
        assert_string_equal(finder_find(&finder, &folder.arena, capital).text, capital);
        assert_string_equal(finder_find(&finder, &folder.arena, TEXT("WALL%d", i)).text, capital);
    }
    assert_int_equal(listings, 1);
}

static void assert_idle(const char *mod, const char *cause)
{
    open_with("game", mod);
    assert_non_null(game);
    assert_said(TEXT("%s: warning: this mod changes nothing: %s", mod, cause));
}

static void a_mod_that_changes_nothing_is_told_why(void **state)
{
    (void)state;
    game_with_wall("#800");
    assert_true(folder_make(at("empty"), &(RcProblems){0}));
    assert_idle("empty", "it is empty");
    test_folder_draw(&folder, "deep/night/map.png", ".@#");
    assert_idle("deep", "its files are one folder too deep, in \"night\"");
    assert_opens("game", "deep/night");
    test_folder_write(&folder, "xml/inner/game.xml", "<game/>");
    assert_idle("xml", "its files are one folder too deep, in \"inner\"");
    assert_opens("game", "xml/inner");
    test_folder_write(&folder, "ecwolf/DECORATE.txt", "");
    assert_idle("ecwolf", "it seems to be for ECWolf");
    test_folder_write(&folder, "maps/GAMEMAPS.WL6", "");
    assert_idle("maps", "its files are Wolfenstein's");
    test_folder_draw(&folder, "slip/maps.png", ".@#");
    assert_idle("slip", "it has no game.xml, and no file");
    open_with("game", "slip/maps.png");
    assert_said("a mod must be a folder or a zip");
}

static void a_zipped_mod_may_be_in_a_folder_of_any_name(void **state)
{
    (void)state;
    game_with_wall("art/wall.png");
    Bytes wall = test_read_file(&folder.arena, test_folder_draw(&folder, "game/art/wall.png", "a"));
    static const char *const names[] = {"Art/wall.png", "mod/art/wall.png",
                                        "mod-main/art/wall.png"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Zipped files[] = {{names[i], wall}, {"__MACOSX/._junk"}};
        write_raw("mod.zip", zip_of(&folder.arena, files, COUNT_OF(files)));
        assert_opens("game", "mod.zip"); // or it would be told that it changes nothing
    }
}

static void a_game_may_say_that_it_is_not_the_original(void **state)
{
    (void)state;
    test_folder_draw(&folder, "map.png", "#@.");
    test_folder_write(&folder, "game.xml",
                      "<game original='false'>" BRICK_AND_GROUND
                      "<map name='a' image='map.png'/></game>");
    assert_clean();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(case_and_form_do_not_count),
        WORKSHOP_TEST(a_zip_s_older_ways_of_naming_are_read),
        WORKSHOP_TEST(no_name_reaches_a_drive_a_device_or_a_stream),
        WORKSHOP_TEST(a_folder_is_listed_once_and_an_exact_name_wins),
        WORKSHOP_TEST(a_mod_that_changes_nothing_is_told_why),
        WORKSHOP_TEST(a_zipped_mod_may_be_in_a_folder_of_any_name),
        WORKSHOP_TEST(a_game_may_say_that_it_is_not_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
