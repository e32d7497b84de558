// Which edits set off a live reload.
#include "author/files.h"
#include "author/open.h"
#include "author/watch.h"
#include "author/zip_writer.h"
#include "platform/system.h"
#include "support/games.h"

#define XML                                                                                        \
    "<game><include file='parts/hero.xml'/><tile name='floor' color='46,46,46' "                   \
    "floor='art/deep/floor.png'/><map name='a' image='map.png'>"                                   \
    "<spawn actor='hero' at='0.5,0.5'/></map></game>"
#define HERO "<game><actor name='hero' controller='player'/></game>"

static TestFolder folder;
static Watch *watch;
static const char *game;

static const char *at(const char *name)
{
    return path_join(&folder.arena, folder.path, name);
}

// A disk's clock has steps, within which two edits would look like one.
static bool opens(void)
{
    RcProblems problems = {0};
    const char *mod = at("mod");
    system_sleep(0.02);
    RcGame *opened =
        watch_open(watch, at(game), (RcOpenOptions){BUNDLED_FOLDER, NULL, &mod, 1}, &problems);
    rc_game_close(opened);
    problems_clear(&problems);
    return opened != NULL;
}

static bool notices(void)
{
    for (int i = 0; i < 300; i++) {
        if (watch_changed(watch))
            return true;
    }
    return false;
}

static void assert_reloads(bool is_sound)
{
    assert_true(notices());
    assert_int_equal(opens(), is_sound);
    assert_false(notices());
}

static int begin(void **state)
{
    (void)state;
    test_folder_make(&folder);
    test_folder_write(&folder, "game/game.xml", XML);
    test_folder_write(&folder, "game/parts/hero.xml", HERO);
    test_folder_draw(&folder, "game/map.png", "..");
    test_folder_draw(&folder, "game/art/deep/floor.png", "a");
    test_folder_draw(&folder, "game/art/unused.png", "a");
    test_folder_draw(&folder, "mod/map.png", "...");
    watch = watch_new();
    game = "game";
    assert_true(opens());
    assert_false(notices());
    return 0;
}

static int end(void **state)
{
    (void)state;
    watch_free(watch);
    test_folder_remove(&folder);
    return 0;
}

static void notices_each_file_in_use(void **state)
{
    (void)state;
    test_folder_draw(&folder, "game/art/deep/floor.png", "b");
    assert_reloads(true);
    test_folder_write(&folder, "game/parts/hero.xml", HERO);
    assert_reloads(true);
    test_folder_draw(&folder, "mod/map.png", "....");
    assert_reloads(true);
}

static void passes_over_all_others(void **state)
{
    (void)state;
    test_folder_write(&folder, "game/notes.txt", "to do");
    test_folder_write(&folder, "game/.game.xml.swp", "an editor's");
    test_folder_write(&folder, "mod/read me.txt", "");
    test_folder_draw(&folder, "game/art/unused.png", "bb");
    test_folder_draw(&folder, "game/sketches/new.png", "c");
    test_folder_draw(&folder, "game/map.png", "....."); // the mod's is in its place
    assert_false(notices());
    assert_true(file_remove(at("game/art/unused.png"), &(RcProblems){0}));
    assert_false(notices());
}

static void notices_what_a_mod_comes_to_replace(void **state)
{
    (void)state;
    test_folder_draw(&folder, "mod/Art/deep/FLOOR.png", "c");
    assert_reloads(true);
    test_folder_write(&folder, "mod/game.xml", "<game/>");
    assert_reloads(true);
    assert_true(file_remove(at("mod/map.png"), &(RcProblems){0}));
    assert_reloads(true);
}

static void notices_a_missing_file_come(void **state)
{
    (void)state;
    assert_true(file_remove(at("game/art/deep/floor.png"), &(RcProblems){0}));
    assert_reloads(false);
    test_folder_draw(&folder, "game/art/deep/Floor.PNG", "d");
    assert_reloads(true);
    test_folder_write(&folder, "game/game.xml", "<game");
    assert_reloads(false);
    test_folder_write(&folder, "game/game.xml", XML);
    assert_reloads(true);
}

static void write_zip(void)
{
    static const char *const names[] = {"game/game.xml", "game/parts/hero.xml",
                                        "game/art/deep/floor.png"};
    RcFile files[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++) {
        Bytes contents = test_read_file(&folder.arena, at(names[i]));
        files[i] = (RcFile){names[i], contents.data, contents.size};
    }
    Writer zip = {0};
    zip_write(files, COUNT_OF(files), &zip);
    assert_true(file_write_all(at("game.zip"), &zip, &(RcProblems){0}));
    writer_free(&zip);
}

static void follows_a_zip(void **state)
{
    (void)state;
    game = "game.zip";
    assert_false(opens());
    write_zip();
    assert_reloads(true);
    write_zip();
    assert_reloads(true);
}

static void finds_the_folder_of_a_name(void **state)
{
    (void)state;
    Arena *arena = &folder.arena;
    const char *starter = BUNDLED_FOLDER "/starter";
    assert_string_equal(game_folder(arena, "starter", BUNDLED_FOLDER).text, starter);
    assert_string_equal(game_folder(arena, starter, BUNDLED_FOLDER).text, starter);
    assert_null(game_folder(arena, "no-such-game", BUNDLED_FOLDER).text);
    write_zip();
    assert_string_equal(game_folder(arena, at("game.zip"), NULL).text, at("game.zip/game"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(notices_each_file_in_use, begin, end),
        cmocka_unit_test_setup_teardown(passes_over_all_others, begin, end),
        cmocka_unit_test_setup_teardown(notices_what_a_mod_comes_to_replace, begin, end),
        cmocka_unit_test_setup_teardown(notices_a_missing_file_come, begin, end),
        cmocka_unit_test_setup_teardown(follows_a_zip, begin, end),
        cmocka_unit_test_setup_teardown(finds_the_folder_of_a_name, begin, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
