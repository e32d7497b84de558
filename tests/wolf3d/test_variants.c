// The retail editions, and what fan-made editors write, on stand-in files.
#include <string.h>

#include "support/stand_in.h"
#include "support/test.h"
#include "wolf3d/palette.h"

enum {
    FIRST_SPRITE = 106,
    FIRST_SOUND = 542,
    FIRST_SONG = 3 * 87,
    SOUND_CHUNKS = 288,
    MAP_HEADER = 8
};

static Arena arena;
static WolfFile files[WOLF_ROLES];
static Assets assets;
static WolfEdition edition;
static RcProblems problems;

static int set_up(void **state)
{
    (void)state;
    stand_in_game(&arena, LAYOUT_ID, 6, "WL6", files);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    arena_clear(&arena);
    problems_clear(&problems);
    return 0;
}

static bool load(void)
{
    assets = (Assets){&arena};
    problems_clear(&problems);
    return wolf_read(files, WOLF_ROLES, &assets, &edition, &problems);
}

static void assert_refused(WolfRole role, const char *cause)
{
    assert_false(load());
    assert_int_equal(problems.list.count, 1);
    assert_string_equal(problems.list.items[0].file, files[role].name);
    if (!strstr(problems.list.items[0].message, cause))
        fail_msg("%s", problems.list.items[0].message);
}

static void patch(WolfRole role, size_t offset, int word)
{
    uint8_t *bytes = (uint8_t *)files[role].bytes.data;
    bytes[offset] = word & 255;
    bytes[offset + 1] = word >> 8;
}

static Image image(const char *name)
{
    return assets_find(&assets, ASSET_IMAGES, name)->images.items[0];
}

static const Sound *sound(const char *name)
{
    return &assets_find(&assets, ASSET_SOUND, name)->sound;
}

static Bytes filled(size_t size, int value)
{
    return (Bytes){memset(arena_alloc(&arena, size, 1), value, size), size};
}

static void retail_editions_are_told_by_their_structure(void **state)
{
    (void)state;
    static const struct {
        WolfLayout layout;
        int episodes;
        const char *extension, *name, *tags;
    } cases[] = {
        {LAYOUT_V11, 3, "wl3", "three episodes, Apogee 1.2", "wolf registered help"},
        {LAYOUT_V11, 6, "WL6", "six episodes, Apogee 1.2", "wolf registered help"},
        {LAYOUT_APOGEE, 3, "WL3", "three episodes, Apogee 1.4", "wolf registered help"},
        {LAYOUT_ID, 6, "WL1", "six episodes, Activision 1.4", "wolf registered"},
        {LAYOUT_SPEAR, 1, "SOD", "Spear of Destiny", "spear spear-full"},
        {LAYOUT_SPEAR, 1, "SD2", "Spear of Destiny: Return to Danger", "spear spear-full"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        stand_in_game(&arena, cases[i].layout, cases[i].episodes, cases[i].extension, files);
        assert_true(load());
        assert_int_equal(problems.list.count, 0);
        assert_string_equal(edition.name, arena_format(&arena, "%s, modified", cases[i].name));
        assert_string_equal(edition.tags, cases[i].tags);
        assert_int_equal(assets_find(&assets, ASSET_TEXT, "end_text_4")->text.markup.size > 0,
                         cases[i].episodes > 3);
        assert_int_equal(image("demo").pixels[5 * 64 + 3], 0xffffffff);
    }
}

static void spear_has_its_own_palettes(void **state)
{
    (void)state;
    stand_in_game(&arena, LAYOUT_SPEAR, 1, "SOD", files);
    assert_true(load());
    assert_int_equal(image("wall_1_light").pixels[0], 0xff003800);
    assert_int_equal(image("title_bottom").pixels[0], OPAQUE | 153 % 64 * 255 / 63 << 16);
    assert_int_equal(image("ending_3").pixels[0], OPAQUE | 156 % 64 * 255 / 63 << 16);
    assert_int_equal(image("team_top").pixels[0], OPAQUE | 163 % 64 * 255 / 63 << 16);
    assert_int_equal(image("ending_small").pixels[0], palette_of_game(true).colors[35]);
}

static void maps_may_have_empty_and_broken_spare_planes(void **state)
{
    (void)state;
    patch(WOLF_MAPS, MAP_HEADER + 8, 0xffff);  // plane 2's offset
    patch(WOLF_MAPS, MAP_HEADER + 16, 0xffff); // and length
    patch(WOLF_MAPS, MAP_HEADER + 14, 0);      // plane 1's length
    assert_true(load());
    const Plan *plan = &assets_find(&assets, ASSET_PLAN, "map_50")->plan;
    assert_int_equal(plan->tiles[65], 108);
    assert_int_equal(plan->objects[65], 0);
    assert_int_equal(assets_find(&assets, ASSET_PLAN, "map_49")->plan.width, 0);

    patch(WOLF_MAPS, MAP_HEADER + 18, 65);
    assert_refused(WOLF_MAPS, "too few tiles");
    patch(WOLF_MAPS, MAP_HEADER + 18, 0);
    assert_refused(WOLF_MAPS, "0x64");
}

static void a_demo_without_its_map_is_left_out(void **state)
{
    (void)state;
    assert_true(load());
    assert_int_equal(assets_find(&assets, ASSET_DEMO, "demo_0")->demo.bytes.size, 16);
    patch(WOLF_MAPHEAD, 2, 0);
    assert_true(load());
    assert_int_equal(assets_find(&assets, ASSET_DEMO, "demo_0")->demo.bytes.size, 0);
}

static void the_table_of_pictures_may_have_a_wrong_size(void **state)
{
    (void)state;
    int sizes[] = {0, 4 * 125, 0xffff};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        patch(WOLF_VGAGRAPH, 0, sizes[i]);
        assert_true(load());
        assert_int_equal(image("get_psyched").pixels[0], palette_of_game(false).colors[134]);
    }
    patch(WOLF_VGAGRAPH, 4 + 4 * 100, 12);
    assert_refused(WOLF_VGAGRAPH, "needs its own program");
    patch(WOLF_VGAGRAPH, 0, 4 * 132);
    assert_refused(WOLF_VGAGRAPH, "a picture (chunk 103)");
    patch(WOLF_VGADICT, 10, 511);
    assert_refused(WOLF_VGADICT, "branch");
}

static void a_chunk_may_be_absent(void **state)
{
    (void)state;
    patch(WOLF_VGAHEAD, 3 * 87, 0xffff);
    patch(WOLF_VGAHEAD, 3 * 87 + 1, 0xffff);
    assert_true(load());
    assert_true(image("title").width == 0 && image("status_bar").width == 8 &&
                image("rating").width == 8);
}

static void long_samples_outgrow_their_length(void **state)
{
    (void)state;
    // 70,000 samples; 100; padding; one past the pages; one whose second page is absent.
    static const uint8_t directory[] = {0, 0, 0x70, 0x11, 2, 0, 100, 0, 0,   0,
                                        0, 0, 99,   0,    9, 0, 3,   0, 200, 0};
    Bytes pages[FIRST_SOUND + 6] = {
        [FIRST_SOUND] = filled(60000, 129), filled(10000, 127), filled(100, 0), filled(100, 0), {0},
        {directory, sizeof directory}};
    files[WOLF_VSWAP].bytes =
        stand_in_vswap(&arena, pages, COUNT_OF(pages), FIRST_SPRITE, FIRST_SOUND);
    assert_true(load());
    assert_int_equal(sound("halt")->samples.frames, 70000);
    assert_true(sound("halt")->samples.data[0] == 256 &&
                sound("halt")->samples.data[69999] == -256);
    assert_int_equal(sound("dogbark")->samples.frames, 100);
    assert_int_equal(sound("closedoor")->samples.frames, 0);
    assert_int_equal(sound("opendoor")->samples.frames, 0);
    assert_int_equal(sound("atkmachinegun")->samples.frames, 0);

    pages[FIRST_SOUND + 4] = filled(10, 0);
    files[WOLF_VSWAP].bytes =
        stand_in_vswap(&arena, pages, COUNT_OF(pages), FIRST_SPRITE, FIRST_SOUND);
    assert_refused(WOLF_VSWAP, "past the last page");
}

static void other_programs_mods_are_told_so(void **state)
{
    (void)state;
    Bytes pages[FIRST_SOUND + 9] = {filled(5000, 15)};
    files[WOLF_VSWAP].bytes =
        stand_in_vswap(&arena, pages, COUNT_OF(pages), FIRST_SPRITE, FIRST_SOUND + 8);
    assert_true(load());
    assert_int_equal(image("wall_1_light").width, 64);
    assert_int_equal(problems.list.count, 1);
    assert_non_null(strstr(problems.list.items[0].message, "444 sprites"));

    pages[0] = filled(128 * 128, 15);
    files[WOLF_VSWAP].bytes =
        stand_in_vswap(&arena, pages, COUNT_OF(pages), FIRST_SPRITE, FIRST_SOUND);
    assert_refused(WOLF_VSWAP, "128x128");
}

static void a_sprite_must_stay_in_its_page(void **state)
{
    (void)state;
    static const struct {
        uint8_t page[14];
        const char *cause;
    } cases[] = {
        {{5, 0, 4, 0}, "columns are out"},
        {{5, 0, 64, 0}, "columns are out"},
        {{5, 0, 5, 0, 13, 0}, "column runs out"},
        {{5, 0, 5, 0, 6, 0, 130, 0, 0, 0, 126, 0}, "rows"},
        {{5, 0, 5, 0, 6, 0, 2, 0, 14, 0, 0, 0}, "pixels"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Bytes pages[FIRST_SOUND] = {[FIRST_SPRITE] = {cases[i].page, sizeof cases[i].page}};
        files[WOLF_VSWAP].bytes =
            stand_in_vswap(&arena, pages, FIRST_SOUND, FIRST_SPRITE, FIRST_SOUND);
        assert_refused(WOLF_VSWAP, cases[i].cause);
    }
}

static void songs_may_lack_their_length(void **state)
{
    (void)state;
    static const uint8_t odd[] = {7, 0, 1, 2, 3, 4, 5, 6, 7}, too_long[] = {12, 0, 1, 2, 3, 4};
    Bytes chunks[SOUND_CHUNKS] = {[86] = {(const uint8_t *)"!ID!", 4},
                                  [FIRST_SONG] = filled(202, 0),
                                  filled(88, 0),
                                  {odd, sizeof odd}};
    Bytes *head = &files[WOLF_AUDIOHED].bytes, *file = &files[WOLF_AUDIOT].bytes;
    stand_in_chunks(&arena, chunks, SOUND_CHUNKS, 4, head, file);
    assert_true(load());
    assert_int_equal(sound("song_corner")->fm_song.size, 200);
    assert_int_equal(sound("song_dungeon")->fm_song.size, 0);
    assert_int_equal(sound("song_warmarch")->fm_song.size, 4);

    chunks[FIRST_SONG] = (Bytes){too_long, sizeof too_long};
    stand_in_chunks(&arena, chunks, SOUND_CHUNKS, 4, head, file);
    assert_refused(WOLF_AUDIOT, "a song");
    chunks[3] = chunks[FIRST_SONG];
    stand_in_chunks(&arena, chunks, SOUND_CHUNKS, 4, head, file);
    assert_refused(WOLF_AUDIOT, "an effect");
}

static void missing_files_are_named_like_their_neighbours(void **state)
{
    (void)state;
    files[WOLF_MAPHEAD].name = "my game/maphead.wl6";
    files[WOLF_VSWAP].name = files[WOLF_AUDIOT].name = "README.WL6";
    assert_false(load());
    assert_int_equal(problems.list.count, 1);
    assert_string_equal(problems.list.items[0].file, "my game/vswap.wl6");
    assert_non_null(strstr(problems.list.items[0].message, "six episodes"));
    assert_non_null(strstr(problems.list.items[0].message, "audiot.wl6"));
    assert_null(strstr(problems.list.items[0].message, "--mod"));

    for (WolfRole role = WOLF_VSWAP; role < WOLF_ROLES; role++)
        files[role].name = "README.WL6";
    assert_false(load());
    assert_non_null(strstr(problems.list.items[0].message, "over a whole game, with --mod"));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(retail_editions_are_told_by_their_structure),
        TEST(spear_has_its_own_palettes),
        TEST(maps_may_have_empty_and_broken_spare_planes),
        TEST(a_demo_without_its_map_is_left_out),
        TEST(the_table_of_pictures_may_have_a_wrong_size),
        TEST(a_chunk_may_be_absent),
        TEST(long_samples_outgrow_their_length),
        TEST(other_programs_mods_are_told_so),
        TEST(a_sprite_must_stay_in_its_page),
        TEST(songs_may_lack_their_length),
        TEST(missing_files_are_named_like_their_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
