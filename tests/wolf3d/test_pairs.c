// Files that belong together, taken from two sets of stand-ins: the message names the true cause.
#include <string.h>

#include "support/stand_in.h"
#include "support/test.h"

enum { AREA = 64 * 64, MOST_MAPS = 6, SOUND_CHUNKS = 288 };

static Arena arena;
static WolfFile files[WOLF_ROLES + 1]; // the last may be a mod's
static Assets assets;
static RcProblems problems;

static int set_up(void **state)
{
    (void)state;
    stand_in_game(&arena, LAYOUT_ID, 1, "WL6", files);
    files[WOLF_ROLES] = (WolfFile){"README"};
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
    WolfEdition edition;
    assets = (Assets){&arena};
    problems_clear(&problems);
    return wolf_read(files, COUNT_OF(files), &assets, &edition, &problems);
}

static void assert_says(bool loads, const char *file, const char *words)
{
    assert_int_equal(load(), loads);
    assert_int_equal(problems.list.count, 1);
    if (strcmp(problems.list.items->file, file) != 0 ||
        !strstr(problems.list.items->message, words))
        fail_msg("%s: %s", problems.list.items->file, problems.list.items->message);
}

typedef struct {
    Bytes head, file;
} Set;

// The more detail, the longer each map is.
static Set make_maps(int count, int detail, bool is_carmack)
{
    uint16_t *codes = ARENA_NEW(&arena, uint16_t, AREA);
    for (int i = 0; i < detail; i++)
        codes[i] = 1 + i % 50;
    StandInMap maps[MOST_MAPS];
    for (int i = 0; i < count; i++)
        maps[i] = (StandInMap){codes, codes};
    Set set;
    stand_in_maps(&arena, maps, count, is_carmack, &set.head, &set.file);
    return set;
}

// The effects from number `first` on have `steps` steps, and the others 20.
static Set make_sounds(int first, int steps)
{
    Bytes chunks[SOUND_CHUNKS] = {0};
    for (int i = 0; i < 80; i++) {
        size_t size = 6 + (i < first ? 20 : steps);
        uint8_t *effect = memset(arena_alloc(&arena, size, 1), 90, size);
        memcpy(effect, (uint8_t[]){size - 6, 0, 0, 0}, 4);
        chunks[i] = (Bytes){effect, size};
    }
    Set set;
    stand_in_chunks(&arena, chunks, SOUND_CHUNKS, 4, &set.head, &set.file);
    return set;
}

static void use_maps(Bytes head, Bytes file)
{
    files[WOLF_MAPHEAD].bytes = head;
    files[WOLF_MAPS].bytes = file;
}

static void maps_with_another_sets_head(void **state)
{
    (void)state;
    Set own = make_maps(3, 100, true);
    // Longer and shorter maps, one too short to have any listed offset, and the same but fewer.
    Set others[] = {make_maps(3, 130, true), make_maps(6, 90, true), make_maps(1, 5, true),
                    make_maps(2, 100, true), make_maps(3, 100, false)};
    for (int i = 0; i < COUNT_OF(others); i++) {
        use_maps(own.head, others[i].file);
        assert_says(false, "GAMEMAPS.WL6", "does not fit MAPHEAD.WL6: one of them is from another");
    }
}

static void a_mod_with_half_of_its_maps(void **state)
{
    (void)state;
    Set own = make_maps(3, 100, true), other = make_maps(3, 130, true);
    use_maps(own.head, own.file);
    files[WOLF_ROLES] = (WolfFile){"mod/GAMEMAPS.WL6", other.file};
    assert_says(false, "mod/GAMEMAPS.WL6", "MAPHEAD.WL6: the mod lacks its own MAPHEAD");
    files[WOLF_ROLES] = (WolfFile){"mod/MAPHEAD.WL6", other.head};
    assert_says(false, "GAMEMAPS.WL6", "mod/MAPHEAD.WL6: the mod lacks its own GAMEMAPS");

    files[WOLF_ROLES] = (WolfFile){"mod/GAMEMAPS.WL6", make_maps(5, 100, true).file};
    assert_says(true, "mod/GAMEMAPS.WL6", "has more than is listed in MAPHEAD.WL6");
    files[WOLF_ROLES].bytes = own.file;
    assert_true(load());
    assert_int_equal(problems.list.count, 0);
}

static void cut_and_damaged_maps_are_not_taken_for_another_set(void **state)
{
    (void)state;
    Set own = make_maps(3, 100, true);
    for (size_t size = 0; size < own.file.size - 4; size += 97) {
        use_maps(own.head, (Bytes){own.file.data, size});
        assert_says(false, "GAMEMAPS.WL6", "cut short");
    }
    use_maps(own.head, own.file);
    uint8_t *bytes = (uint8_t *)own.file.data;
    memset(bytes + 40, 0xa7, 20);
    assert_says(false, "GAMEMAPS.WL6", "map 1 is damaged");
    memset(bytes + own.file.size - 42, 0xee, 38);
    assert_says(false, "GAMEMAPS.WL6", "map 3's header is damaged");
}

static void maps_are_unpacked_whatever_their_name(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++) {
        Set set = make_maps(2, 700, i % 2);
        use_maps(set.head, set.file);
        files[WOLF_MAPS].name = i / 2 ? "MAPTEMP.WL6" : "GAMEMAPS.WL6";
        assert_true(load());
        assert_int_equal(problems.list.count, 0);
        const Plan *plan = &assets_find(&assets, ASSET_PLAN, "map_1")->plan;
        for (int cell = 0; cell < AREA; cell++) {
            assert_int_equal(plan->tiles[cell], cell < 700 ? 1 + cell % 50 : 0);
            assert_int_equal(plan->objects[cell], plan->tiles[cell]);
        }
    }
}

static void sounds_with_another_sets_head(void **state)
{
    (void)state;
    Set own = make_sounds(0, 20);
    Set others[] = {make_sounds(10, 31), make_sounds(10, 13), make_sounds(79, 31)};
    files[WOLF_AUDIOHED].bytes = own.head;
    for (int i = 0; i < COUNT_OF(others); i++) {
        files[WOLF_AUDIOT].bytes = others[i].file;
        assert_says(false, "AUDIOT.WL6", "does not fit AUDIOHED.WL6");
    }
    files[WOLF_AUDIOT].bytes = (Bytes){own.file.data, own.file.size / 2};
    assert_says(false, "AUDIOT.WL6", "cut short: AUDIOHED.WL6 says");
    files[WOLF_AUDIOT].bytes = own.file;
    files[WOLF_ROLES] = (WolfFile){"mod/AUDIOT.WL6", others[0].file};
    assert_says(false, "mod/AUDIOT.WL6", "the mod lacks its own AUDIOHED");
}

// A tree in which each byte has a longer code than the next.
static Bytes other_dictionary(void)
{
    Writer tree = {0};
    for (int node = 0; node < 255; node++) {
        write_u16(&tree, node + 1);
        write_u16(&tree, node ? 255 + node : 0);
    }
    Bytes bytes = {arena_copy(&arena, tree.data, tree.size), tree.size};
    writer_free(&tree);
    return bytes;
}

static void graphics_with_another_sets_head_or_dictionary(void **state)
{
    (void)state;
    static const WolfLayout layouts[] = {LAYOUT_APOGEE, LAYOUT_SPEAR_DEMO};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        WolfFile other[WOLF_ROLES];
        stand_in_game(&arena, layouts[i], 1, "WL6", other);
        files[WOLF_ROLES] = other[WOLF_VGAGRAPH];
        assert_says(false, "VGAGRAPH.WL6", "does not fit VGAHEAD.WL6");
        files[WOLF_ROLES] = (WolfFile){"mod/VGAHEAD.WL6", other[WOLF_VGAHEAD].bytes};
        assert_says(false, "VGAGRAPH.WL6", "mod/VGAHEAD.WL6: the mod lacks its own VGAGRAPH");
    }
    files[WOLF_ROLES] = (WolfFile){"VGADICT.WL6", other_dictionary()};
    assert_says(false, "VGAGRAPH.WL6", "does not fit VGADICT.WL6");
}

static void padding_does_no_harm(void **state)
{
    (void)state;
    for (WolfRole role = 0; role < WOLF_ROLES; role++) {
        if (role == WOLF_VGAHEAD || role == WOLF_AUDIOHED) // their size counts the chunks
            continue;
        Bytes *bytes = &files[role].bytes;
        uint8_t *padded = arena_alloc(&arena, bytes->size + 128, 1);
        *bytes = (Bytes){memcpy(padded, bytes->data, bytes->size), bytes->size + 128};
    }
    assert_true(load());
    assert_int_equal(problems.list.count, 0);
}

static void files_of_the_other_game_get_a_warning(void **state)
{
    (void)state;
    WolfFile spear[WOLF_ROLES];
    stand_in_game(&arena, LAYOUT_SPEAR, 1, "WL6", spear);
    files[WOLF_ROLES] = spear[WOLF_VSWAP];
    assert_says(true, "VSWAP.WL6", "is for Spear of Destiny, but VGAGRAPH.WL6 is for Wolfenstein");
    files[WOLF_ROLES] = spear[WOLF_AUDIOT];
    files[WOLF_AUDIOHED] = spear[WOLF_AUDIOHED];
    assert_says(true, "AUDIOT.WL6", "is for Spear of Destiny");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(maps_with_another_sets_head),
        TEST(a_mod_with_half_of_its_maps),
        TEST(cut_and_damaged_maps_are_not_taken_for_another_set),
        TEST(maps_are_unpacked_whatever_their_name),
        TEST(sounds_with_another_sets_head),
        TEST(graphics_with_another_sets_head_or_dictionary),
        TEST(padding_does_no_harm),
        TEST(files_of_the_other_game_get_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
