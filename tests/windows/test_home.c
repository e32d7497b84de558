// The player's own files on Windows, and where its shops put games.
#include <string.h>

#include "author/files.h"
#include "platform/library.h"
#include "platform/windows/wide.h"
#include "support/games.h"
#include "support/stand_in.h"

#define STEAM L"Software\\Valve\\Steam"
#define GOG L"SOFTWARE\\WOW6432Node\\GOG.com\\Games\\1441705226"

static TestFolder folder;
static Home home;

static const char *at(const char *name)
{
    return path_join(&folder.arena, folder.path, name);
}

// With each slash turned into `gap`.
static const char *native(const char *name, const char *gap)
{
    const char *text = "";
    for (const char *letter = at(name); *letter; letter++)
        text = *letter == '/' ? arena_format(&folder.arena, "%s%s", text, gap)
                              : arena_format(&folder.arena, "%s%c", text, *letter);
    return text;
}

static int set_up(void **state)
{
    (void)state;
    test_folder_make(&folder);
    SetEnvironmentVariableW(L"APPDATA", wide_from(&folder.arena, native("Иван Петров", "\\")));
    home_open(&home, &(RcProblems){0});
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    RegDeleteKeyW(HKEY_CURRENT_USER, STEAM);
    RegDeleteKeyW(HKEY_LOCAL_MACHINE, GOG);
    home_close(&home);
    test_folder_remove(&folder);
    return 0;
}

static void install(const char *name, int episodes)
{
    WolfFile files[WOLF_ROLES];
    stand_in_game(&folder.arena, LAYOUT_ID, episodes, "WL6", files);
    for (int i = 0; i < WOLF_ROLES; i++) {
        const char *file =
            test_folder_write(&folder, path_join(&folder.arena, name, files[i].name), "");
        assert_true(file_write(file, files[i].bytes, &(RcProblems){0}));
    }
}

static void register_path(HKEY root, const wchar_t *key, const wchar_t *value, const char *name)
{
    const wchar_t *path = wide_from(&folder.arena, native(name, "\\"));
    assert_int_equal(RegSetKeyValueW(root, key, value, REG_SZ, path, 2 * (DWORD)wcslen(path) + 2),
                     0);
}

static int times_listed(const char *name)
{
    Library library;
    library_find(&library, &home, BUNDLED_FOLDER);
    int count = 0;
    FOR_EACH (const Launchable, game, library.games)
        count += strstr(game->note, at(name)) != NULL;
    library_free(&library);
    return count;
}

static void it_finds_what_steam_gog_and_heroic_have_installed(void **state)
{
    (void)state;
    static const char *const games[] = {"Steam/steamapps/common/Wolfenstein 3D/base",
                                        "Игры/steamapps/common/Wolfenstein 3D/base",
                                        "Old games/Wolfenstein 3D", "Heroic/Wolfenstein 3D"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        install(games[i], i + 1);
        assert_int_equal(times_listed(""), 1); // the advice on where to put it
    }
    register_path(HKEY_CURRENT_USER, STEAM, L"SteamPath", "Steam");
    register_path(HKEY_LOCAL_MACHINE, GOG, L"path", games[2]);
    test_folder_write(
        &folder, "Steam/steamapps/libraryfolders.vdf",
        arena_format(&folder.arena, "\t\"path\"\t\t\"%s\"\r\n", native("Игры", "\\\\")));
    test_folder_write(&folder, "Иван Петров/heroic/gog_store/installed.json",
                      arena_format(&folder.arena, "{\"installed\": [{\"install_path\": \"%s\"}]}",
                                   native(games[3], "\\\\")));
    assert_int_equal(times_listed("Steam/"), 1);
    assert_int_equal(times_listed("Игры/"), 1);
    assert_int_equal(times_listed("Old games/"), 1);
    assert_int_equal(times_listed("Heroic/"), 1);
}

static bool store(const char *text)
{
    RcProblems problems = {0};
    bool is_stored = home_host(&home).write(
        &home, "saves/a/quick.save", (Bytes){(const uint8_t *)text, strlen(text)}, &problems);
    assert_int_equal(problems.errors, !is_stored);
    problems_clear(&problems);
    return is_stored;
}

static DWORD WINAPI let_go_soon(void *file)
{
    Sleep(50);
    return CloseHandle(file);
}

static void a_save_that_another_program_holds_stays_whole(void **state)
{
    (void)state;
    const char *path = at("Иван Петров/raycastle/saves/a/quick.save");
    assert_true(store("first"));
    HANDLE held = CreateFileW(wide_path_from(&folder.arena, path), GENERIC_READ, FILE_SHARE_READ,
                              NULL, OPEN_EXISTING, 0, NULL);
    assert_false(store("second"));
    assert_string_equal(test_read_file(&folder.arena, path).data, "first");
    assert_int_equal(folder_list(&folder.arena, at("Иван Петров/raycastle/saves/a")).count, 1);
    CloseHandle(CreateThread(NULL, 0, let_go_soon, held, 0, NULL));
    assert_true(store("third"));
    assert_string_equal(test_read_file(&folder.arena, path).data, "third");
}

static void only_what_a_dead_writer_left_is_cleared(void **state)
{
    (void)state;
    const char *name = "Иван Петров/raycastle/saves/a/quick.save";
    const char *dead =
        test_folder_write(&folder, arena_format(&folder.arena, "%s.999996.part", name), "");
    const char *alive = test_folder_write(
        &folder, arena_format(&folder.arena, "%s.%lu.part", name, GetCurrentProcessId()), "");
    home_close(&home);
    home_open(&home, &(RcProblems){0});
    assert_false(is_file(dead));
    assert_true(is_file(alive));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(it_finds_what_steam_gog_and_heroic_have_installed),
        TEST(a_save_that_another_program_holds_stays_whole),
        TEST(only_what_a_dead_writer_left_is_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
