// Zips as games and mods, as people really make them, and those that must be refused.
#include "author/original.h"
#include "author/zip.h"
#include "support/stand_in.h"
#include "support/zips.h"
#include "workshop.h"

#define BYTES(text)                                                                                \
    {                                                                                              \
        (const uint8_t *)(text), sizeof(text) - 1                                                  \
    }
#define ZIP(name, ...) write_zip(name, (Zipped[]){__VA_ARGS__}, COUNT_OF(((Zipped[]){__VA_ARGS__})))

static WolfFile stock[WOLF_ROLES], fans[WOLF_ROLES];

static const char *at(const char *name)
{
    return path_join(&folder.arena, folder.path, name);
}

static const char *write_zip(const char *name, const Zipped *files, int count)
{
    write_raw(name, zip_of(&folder.arena, files, count));
    return at(name);
}

// The game has one map, and the fan's set three.
static int set_up(void **state)
{
    open_workshop(state);
    stand_in_game(&folder.arena, LAYOUT_ID, 1, "WL6", stock);
    stand_in_game(&folder.arena, LAYOUT_ID, 3, "WL6", fans);
    for (int i = 0; i < WOLF_ROLES; i++)
        write_raw(TEXT("wolf/%s", stock[i].name), stock[i].bytes);
    return 0;
}

static Zipped head(const char *name)
{
    return (Zipped){name, fans[WOLF_MAPHEAD].bytes};
}

static Zipped maps(const char *name)
{
    return (Zipped){name, fans[WOLF_MAPS].bytes};
}

static void open_with(const char *path, const char *mod)
{
    RcProblems problems = {0};
    rc_game_close(game);
    game = rc_game_open(path, (RcOpenOptions){BUNDLED_FOLDER, NULL, &mod, mod != NULL}, &problems);
    said = test_problem_text(&folder.arena, &problems);
    problems_clear(&problems);
}

static int map_count(void)
{
    int count = 0;
    if (!game)
        fail_msg("%s", said);
    else
        FOR_EACH (const MapDef, map, game->maps)
            count += map->width > 0;
    return count;
}

static void assert_plays(const char *mod)
{
    open_with(at("wolf"), mod);
    assert_string_equal(said, "");
    assert_int_equal(map_count(), 3);
}

static void assert_refuses(const char *mod, const char *words)
{
    open_with(at("wolf"), mod);
    assert_null(game);
    assert_said(words);
}

static void a_map_set_is_found_however_it_was_zipped(void **state)
{
    (void)state;
    open_with(at("wolf"), NULL);
    assert_int_equal(map_count(), 1);
    assert_plays(ZIP("flat.zip", head("MAPHEAD.WL6"), maps("GAMEMAPS.WL6")));
    assert_plays(ZIP("MAC.ZIP", {"My Maps/"}, {"__MACOSX/My Maps/._GameMaps.wl6", BYTES("junk")},
                     {"My Maps/.DS_Store", BYTES("junk")}, head("My Maps/MapHead.wl6"),
                     maps("my maps/GameMaps.wl6")));
    assert_plays(ZIP("deep.zip", {"readme.txt", BYTES("Enjoy")}, head("a/b/c/maphead.wl6"),
                     maps("a/b/c/gamemaps.wl6"), {"a/b/c/WOLF3D.EXE", BYTES("MZ"), .method = 6}));
    assert_plays(ZIP("dos.zip", head("SET\\MAPHEAD.WL6"), maps("SET\\GAMEMAPS.WL6")));
    assert_plays(ZIP("dots.zip", head("./MAPHEAD.WL6"), maps("/GAMEMAPS.WL6")));
    assert_plays(ZIP("twice.zip", {"GAMEMAPS.WL6", BYTES("old")}, head("MAPHEAD.WL6"),
                     {"GAMEMAPS.WL6", fans[WOLF_MAPS].bytes, .is_stored = true}));
}

static void of_several_folders_the_one_for_this_edition_counts(void **state)
{
    (void)state;
    assert_plays(ZIP("both.zip", {"set/a/MAPHEAD.SOD", BYTES("x")},
                     {"set/a/GAMEMAPS.SOD", BYTES("x")}, {"set/b/MAPHEAD.WL1", BYTES("x")},
                     {"set/b/GAMEMAPS.WL1", BYTES("x")}, head("set/c/MAPHEAD.WL6"),
                     maps("set/c/GAMEMAPS.WL6")));
    open_with(at("wolf"), ZIP("two.zip", head("one/MAPHEAD.WL6"), maps("one/GAMEMAPS.WL6"),
                              head("two/MAPHEAD.WL6"), maps("two/GAMEMAPS.WL6")));
    assert_int_equal(map_count(), 3);
    assert_said("it holds several mods, and \"one\" is taken");
}

static void a_zip_shares_saves_with_the_folder_that_it_unpacks_to(void **state)
{
    (void)state;
    write_raw("Keep/inner/MAPHEAD.WL6", fans[WOLF_MAPHEAD].bytes);
    write_raw("Keep/inner/GAMEMAPS.WL6", fans[WOLF_MAPS].bytes);
    assert_plays(at("Keep"));
    assert_string_equal(game->identity, "Wolfenstein 3D + Keep");
    assert_plays(ZIP("Keep.zip", head("inner/MAPHEAD.WL6"), maps("inner/GAMEMAPS.WL6")));
    assert_string_equal(game->identity, "Wolfenstein 3D + Keep");
}

static void a_whole_wolfenstein_plays_from_a_zip(void **state)
{
    (void)state;
    Zipped files[WOLF_ROLES];
    for (int i = 0; i < WOLF_ROLES; i++)
        files[i] = (Zipped){TEXT("games/mine/data/%s", fans[i].name), fans[i].bytes};
    open_with(write_zip("whole.zip", files, WOLF_ROLES), NULL);
    assert_int_equal(map_count(), 3);
    open_with(ZIP("none.zip", {"readme.txt", BYTES("Enjoy")}), NULL);
    assert_said("the zip holds neither a game.xml nor Wolfenstein's files");
}

static void any_game_and_its_mods_play_from_zips(void **state)
{
    (void)state;
    Bytes small =
        test_read_file(&folder.arena, test_folder_draw(&folder, "a.png", "###\n#@#\n#.#\n###"));
    Bytes wide =
        test_read_file(&folder.arena, test_folder_draw(&folder, "b.png", "####\n#@.#\n####"));
    const char *zip = ZIP("game.zip",
                          {"mine/Game.xml", BYTES("<game title='Mine'>" BRICK_AND_GROUND
                                                  "<map name='a' image='maps/a.png'/></game>")},
                          {"mine/Maps/A.png", small});
    open_with(zip, NULL);
    assert_string_equal(said, "");
    assert_int_equal(game->maps.items->width, 3);
    open_with(zip, ZIP("wide.zip", {"wide/maps/a.png", wide}));
    assert_int_equal(game->maps.items->width, 4);
    open_with(zip, ZIP("flat.zip", {"maps/a.png", wide}));
    assert_int_equal(game->maps.items->width, 4);
}

static void what_cannot_be_unpacked_is_refused_with_its_cause(void **state)
{
    (void)state;
    Zipped locked = maps("GAMEMAPS.WL6"), imploded = locked;
    locked.flags = 1;
    imploded.method = 6;
    assert_refuses(ZIP("a.zip", head("MAPHEAD.WL6"), locked), "locked with a password");
    assert_refuses(ZIP("a.zip", head("MAPHEAD.WL6"), imploded), "another method than Deflate");
    assert_refuses(ZIP("a.zip", head("a/../../MAPHEAD.WL6")), "leads out of the zip");
    assert_refuses(ZIP("a.zip", head("..\\MAPHEAD.WL6")), "leads out of the zip");
    assert_refuses(write_zip("a.zip", NULL, 0), "the zip is empty");
    assert_refuses(test_folder_write(&folder, "a.zip", "<html>Not found"), "it is not a zip");
    assert_refuses(test_folder_write(&folder, "a.rar", "Rar!"), "unpack this one first");
    Bytes whole = zip_of(&folder.arena, (Zipped[]){head("MAPHEAD.WL6"), maps("GAMEMAPS.WL6")}, 2);
    for (size_t size = 2; size < whole.size; size += 7) {
        write_raw("a.zip", (Bytes){whole.data, size});
        assert_refuses(at("a.zip"), "cut short");
    }
}

static void a_bomb_is_refused_whatever_it_says_of_itself(void **state)
{
    (void)state;
    Bytes zeros = {arena_alloc(&folder.arena, 1, 1 << 20), 1 << 20};
    assert_refuses(ZIP("a.zip", {"a", zeros, .stated_size = 300 << 20},
                       {"b", zeros, .stated_size = 300 << 20}),
                   "would unpack to more than the limit of 512 MB");
    assert_refuses(ZIP("a.zip", {"VSWAP.WL6", zeros, .stated_size = 100 << 20}), "limit of 64 MB");
    assert_refuses(ZIP("a.zip", {"VSWAP.WL6", zeros, .stated_size = 100}), "match its size");
    assert_refuses(ZIP("a.zip", {"VSWAP.WL6", zeros, .stated_size = 2 << 20}), "match its size");
}

static void the_limits_on_entries_and_names_are_as_stated(void **state)
{
    (void)state;
    Zipped *files = ARENA_NEW(&folder.arena, Zipped, ZIP_MOST_ENTRIES + 1);
    for (int i = 0; i <= ZIP_MOST_ENTRIES; i++)
        files[i] = (Zipped){TEXT("%d", i), .is_stored = true};
    files[0] = head("MAPHEAD.WL6");
    files[1] = maps("GAMEMAPS.WL6");
    files[2].name = TEXT("%0*d", ZIP_LONGEST_NAME, 0);
    assert_plays(write_zip("a.zip", files, ZIP_MOST_ENTRIES));
    assert_refuses(write_zip("a.zip", files, ZIP_MOST_ENTRIES + 1), "limit of 20000 files");
    files[3].name = "folders/count/too";
    assert_refuses(write_zip("a.zip", files, ZIP_MOST_ENTRIES), "limit of 20000 files");
    files[2].name = TEXT("%0*d", ZIP_LONGEST_NAME + 1, 0);
    assert_refuses(write_zip("a.zip", files, 3), "limit of 1024 bytes");
}

static void a_mod_is_told_of_an_edition_that_there_is_not(void **state)
{
    (void)state;
    open_with(at("wolf"),
              ZIP("a.zip", {"game.xml",
                            BYTES("<game><counter name='a' edition='Spear|regsitered'/></game>")}));
    assert_non_null(game);
    assert_said("game.xml:1:25: warning: no edition is \"regsitered\"");
    assert_null(strchr(strchr(said, '\n') + 1, '\n'));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, close_workshop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_map_set_is_found_however_it_was_zipped),
        TEST(of_several_folders_the_one_for_this_edition_counts),
        TEST(a_zip_shares_saves_with_the_folder_that_it_unpacks_to),
        TEST(a_whole_wolfenstein_plays_from_a_zip),
        TEST(any_game_and_its_mods_play_from_zips),
        TEST(a_mod_is_told_of_an_edition_that_there_is_not),
        TEST(what_cannot_be_unpacked_is_refused_with_its_cause),
        TEST(a_bomb_is_refused_whatever_it_says_of_itself),
        TEST(the_limits_on_entries_and_names_are_as_stated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
