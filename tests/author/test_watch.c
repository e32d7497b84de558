#include <stdio.h>

#include "author/open.h"
#include "author/watch.h"
#include "support/games.h"

static void assert_one_change(Watch *watch)
{
    assert_true(watch_changed(watch));
    assert_false(watch_changed(watch));
}

static void notices_each_kind_of_change_once(void **state)
{
    (void)state;
    TestFolder game, mod;
    test_folder_make(&game);
    test_folder_make(&mod);
    test_folder_write(&game, "art/deep/wall.png", "one");
    Watch *watch = watch_new((const char *[]){game.path, NULL, mod.path}, 3);
    assert_false(watch_changed(watch));

    const char *path = test_folder_write(&game, "art/deep/wall.png", "two");
    assert_one_change(watch);
    test_folder_write(&mod, "game.xml", "");
    assert_one_change(watch);
    assert_int_equal(remove(path), 0);
    assert_one_change(watch);
    test_folder_write(&game, "art/.game.xml.swp", "an editor's");
    assert_false(watch_changed(watch));

    watch_free(watch);
    test_folder_remove(&game);
    test_folder_remove(&mod);
}

static void finds_the_folder_of_a_name(void **state)
{
    (void)state;
    Arena arena = {0};
    const char *starter = BUNDLED_FOLDER "/starter";
    assert_string_equal(game_folder(&arena, "starter", BUNDLED_FOLDER), starter);
    assert_string_equal(game_folder(&arena, starter, BUNDLED_FOLDER), starter);
    assert_null(game_folder(&arena, "no-such-game", BUNDLED_FOLDER));
    arena_clear(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(notices_each_kind_of_change_once),
                                       cmocka_unit_test(finds_the_folder_of_a_name)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
