// Folders as players have them, filled with stand-in files.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/files.h"
#include "author/original.h"
#include "support/games.h"
#include "support/stand_in.h"

enum { MAPS = 1 << WOLF_MAPHEAD | 1 << WOLF_MAPS, MISSION = MAPS | 1 << WOLF_VSWAP, ALL = 255 };

static Arena arena;
static RcProblems problems;
static Assets assets;
static OriginalFound found;
static TestFolder temporary;
static const char *root;

static int set_up(void **state)
{
    (void)state;
    test_folder_make(&temporary);
    root = path_join(&arena, temporary.path, "my château");
    return !folder_make(root, &problems);
}

static int tear_down(void **state)
{
    (void)state;
    test_folder_remove(&temporary);
    problems_clear(&problems);
    arena_clear(&arena);
    return 0;
}

static const char *at(const char *relative)
{
    return path_join(&arena, root, relative);
}

// The names take the letter case of the extension.
static void install(const char *folder, WolfLayout layout, const char *extension, int roles)
{
    WolfFile files[WOLF_ROLES];
    stand_in_game(&arena, layout, 1, extension, files);
    assert_true(folder_make(at(folder), &problems));
    for (int role = 0; role < WOLF_ROLES; role++) {
        for (char *letter = (char *)files[role].name; *extension >= 'a' && *letter; letter++)
            *letter = lower_case(*letter);
        if (roles >> role & 1)
            assert_true(file_write(path_join(&arena, at(folder), files[role].name),
                                   files[role].bytes, &problems));
    }
}

static bool load(const char *folder, const char *edition, const char *const *mods, int mod_count)
{
    assets = (Assets){&arena};
    problems_clear(&problems);
    Path paths[4] = {0};
    for (int i = 0; i < mod_count; i++)
        paths[i] = on_disk(mods[i]);
    return original_load(&arena, (OriginalGame){on_disk(at(folder)), edition}, paths, mod_count,
                         &assets, &found, &problems);
}

static const char *source_of(AssetKind kind, const char *name)
{
    return assets_find(&assets, kind, name)->file;
}

static void assert_picks(const char *edition, const char *maps)
{
    assert_true(load("", edition, NULL, 0));
    assert_int_equal(problems.list.count, 0);
    assert_string_equal(source_of(ASSET_PLAN, "map_0"), maps);
}

static void assert_says(const char *words)
{
    assert_int_equal(problems.list.count, 1);
    if (!strstr(problems.list.items[0].message, words))
        fail_msg("%s", problems.list.items[0].message);
}

static void several_editions_share_a_folder(void **state)
{
    (void)state;
    install("", LAYOUT_APOGEE, "wl1", ALL);
    install("", LAYOUT_SPEAR, "SOD", ALL);
    install("", LAYOUT_SPEAR, "sd2", MISSION);
    install("", LAYOUT_ID, "WL6", ALL);
    assert_picks(NULL, "GAMEMAPS.WL6");
    assert_picks("WL1", "gamemaps.wl1");
    assert_picks(".sod", "GAMEMAPS.SOD");
    assert_picks("Sd2", "gamemaps.sd2");
    assert_string_equal(source_of(ASSET_FONT, "font_small"), "VGAGRAPH.SOD");
    assert_false(load("", "wl3", NULL, 0));
    assert_says("only wl6 (Wolfenstein 3D), sod (Spear of Destiny), sd2 (");
}

static void shops_install_below_the_folder(void **state)
{
    (void)state;
    install("Wolfenstein 3D/base", LAYOUT_ID, "WL6", ALL);
    assert_false(original_is_in(on_disk(root)));
    assert_false(load("", NULL, NULL, 0));
    assert_says("no data file");

    install("base", LAYOUT_ID, "WL6", ALL);
    install("base/m1", LAYOUT_SPEAR, "SOD", ALL);
    install("M2", LAYOUT_SPEAR, "SOD", ALL);
    install("a mod", LAYOUT_ID, "WL6", MAPS);
    assert_true(original_is_in(on_disk(root)));
    assert_picks(NULL, "base/GAMEMAPS.WL6");
    assert_picks("M1", "base/m1/GAMEMAPS.SOD");
    assert_picks("m2", "M2/GAMEMAPS.SOD");

    OriginalEditions editions = original_editions(&arena, on_disk(root));
    assert_int_equal(editions.count, 3);
    assert_string_equal(editions.items[0].name, "Wolfenstein 3D");
    FOR_EACH (OriginalEdition, edition, editions) {
        assert_true(load("", edition->id, NULL, 0));
        assert_memory_equal(source_of(ASSET_PLAN, "map_0"), edition->id, strlen(edition->id));
    }
}

static void a_renamed_mission_is_known_by_its_size(void **state)
{
    (void)state;
    install("", LAYOUT_SPEAR, "SOD", ALL);
    install("", LAYOUT_SPEAR, "SD1", MISSION);
    Bytes maps = test_read_file(&arena, at("GAMEMAPS.SOD"));
    Bytes padded = {memcpy(arena_alloc(&arena, 148534, 1), maps.data, maps.size), 148534};
    assert_true(file_write(at("GAMEMAPS.SOD"), padded, &problems));
    assert_picks(NULL, "GAMEMAPS.SD1");
    assert_picks("sd3", "GAMEMAPS.SOD");
    assert_non_null(
        strstr(original_editions(&arena, on_disk(root)).items[1].name, "Ultimate Challenge"));
}

static void mods_lie_over_the_game_in_order(void **state)
{
    (void)state;
    install("game", LAYOUT_APOGEE, "WL1", ALL);
    install("first", LAYOUT_ID, "wl6", MISSION);
    install("second", LAYOUT_ID, "WL6", MAPS);
    install("second", LAYOUT_ID, "WL1", MAPS);
    install("second", LAYOUT_SPEAR, "SOD", MISSION);
    install("empty", LAYOUT_ID, "WL6", 0);
    const char *mods[] = {at("first"), at("second"), at("empty"), at("nowhere")};
    assert_true(load("game", NULL, mods, 3));
    assert_string_equal(source_of(ASSET_PLAN, "map_0"), at("second/GAMEMAPS.WL1"));
    assert_string_equal(source_of(ASSET_IMAGES, "door_dark"), at("first/vswap.wl6"));
    assert_string_equal(source_of(ASSET_SOUND, "halt"), "AUDIOT.WL1");
    assert_false(load("game", NULL, mods, 4));
    assert_says("no such folder");
}

static void an_editors_leftovers_are_passed_over(void **state)
{
    (void)state;
    install("", LAYOUT_ID, "WL6", ALL);
    assert_true(file_write(at("MAPTEMP.WL6"), (Bytes){0}, &problems));
    assert_true(file_write(at("VSWAP.BAK"), (Bytes){0}, &problems));
    assert_picks(NULL, "GAMEMAPS.WL6");
}

// As MAPTEMP, with a map that the stand-in game's MAPHEAD does not fit.
static void install_other_maps(const char *folder, bool with_head)
{
    static const uint16_t codes[64 * 64] = {7};
    Bytes head, maps;
    stand_in_maps(&arena, &(StandInMap){codes, codes}, 1, false, &head, &maps);
    assert_true(folder_make(at(folder), &problems));
    assert_true(file_write(path_join(&arena, at(folder), "MAPTEMP.WL6"), maps, &problems));
    if (with_head)
        assert_true(file_write(path_join(&arena, at(folder), "MAPHEAD.WL6"), head, &problems));
}

static void of_two_files_of_maps_the_one_that_fits_is_taken(void **state)
{
    (void)state;
    install("", LAYOUT_ID, "WL6", ALL);
    install_other_maps("", false);
    assert_picks(NULL, "GAMEMAPS.WL6");
    install_other_maps("", true);
    assert_picks(NULL, "MAPTEMP.WL6");
    assert_int_equal(assets_find(&assets, ASSET_PLAN, "map_0")->plan.tiles[0], 7);
    assert_true(file_write(at("MAPTEMP.WL6"), (Bytes){0}, &problems));
    assert_false(load("", NULL, NULL, 0));
    assert_says("does not fit MAPHEAD.WL6");
}

static void a_mod_with_half_of_its_maps_is_told_so(void **state)
{
    (void)state;
    install("game", LAYOUT_ID, "WL6", ALL);
    install_other_maps("mod", false);
    const char *mod = at("mod");
    assert_false(load("game", NULL, &mod, 1));
    assert_says("the mod lacks its own MAPHEAD");
    assert_string_equal(problems.list.items[0].file, at("mod/MAPTEMP.WL6"));
}

static void a_missing_file_is_named(void **state)
{
    (void)state;
    install("base", LAYOUT_SPEAR_DEMO, "sdm", ALL & ~(1 << WOLF_VGADICT));
    assert_true(original_is_in(on_disk(root)));
    assert_false(load("", NULL, NULL, 0));
    assert_says("Spear of Destiny demo");
    assert_string_equal(problems.list.items[0].file, "base/vgadict.sdm");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(several_editions_share_a_folder),
        TEST(shops_install_below_the_folder),
        TEST(of_two_files_of_maps_the_one_that_fits_is_taken),
        TEST(a_mod_with_half_of_its_maps_is_told_so),
        TEST(a_renamed_mission_is_known_by_its_size),
        TEST(mods_lie_over_the_game_in_order),
        TEST(an_editors_leftovers_are_passed_over),
        TEST(a_missing_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
