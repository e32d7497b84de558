// Each set of maps has saves of its own, however it was installed, and keeps them as it is edited.
#include <stdlib.h>
#include <string.h>

#include "app/loading.h"
#include "app/store/pack_file.h"
#include "author/files.h"
#include "base/random.h"
#include "support/rig.h"
#include "support/stand_in.h"
#include "wolf3d/editions.h"
#include "wolf3d/free_editions.h"

enum { SIDE = 64, CELLS = SIDE * SIDE, WALL = 1, FLOOR = 108, PLAYER = 20, LAMP = 37, MOST = 60 };

typedef struct {
    uint16_t planes[2][CELLS];
} Map;

typedef struct {
    Map *maps;
    int count;
} Set;

static TestFolder folder;
static WolfFile files[WOLF_ROLES]; // of the game that the sets are for
static const char *extension;
static Rig rig;
static RcGame *game;
static uint32_t chance;

static int below(int limit)
{
    return random_between(&chance, 0, limit - 1);
}

static void dig_room(Map *map)
{
    int width = 2 + below(8), height = 2 + below(8);
    int left = 1 + below(SIDE - 2 - width), top = 1 + below(SIDE - 2 - height);
    for (int i = 0; i < width * height; i++)
        map->planes[0][(top + i / width) * SIDE + left + i % width] = FLOOR;
    map->planes[1][(top + 1) * SIDE + left + 1] = LAMP;
}

static void draw(Map *map)
{
    *map = (Map){0};
    for (int i = 0; i < CELLS; i++)
        map->planes[0][i] = WALL;
    for (int i = 0; i < 30; i++)
        dig_room(map);
    map->planes[0][SIDE + 1] = FLOOR;
    map->planes[1][SIDE + 1] = PLAYER;
}

static Set copy_of(Set set)
{
    return (Set){arena_copy(&folder.arena, set.maps, set.count * sizeof(Map)), set.count};
}

static Set new_set(int count)
{
    Set set = {ARENA_NEW(&folder.arena, Map, count), count};
    for (int i = 0; i < count; i++)
        draw(&set.maps[i]);
    return set;
}

static Set redrawn(Set set, int first, int count)
{
    set = copy_of(set);
    for (int i = first; i < first + count; i++)
        draw(&set.maps[i]);
    return set;
}

static Set edited(Set set, int map)
{
    set = copy_of(set);
    dig_room(&set.maps[map]);
    return set;
}

static const char *at(const char *name)
{
    return path_join(&folder.arena, folder.path, name);
}

static void put(const char *place, const char *stem, Bytes bytes)
{
    const char *name = arena_format(&folder.arena, "%s/%s.%s", place, stem, extension);
    assert_true(folder_make(at(place), &(RcProblems){0}));
    assert_true(file_write(at(name), bytes, &(RcProblems){0}));
}

static void put_maps(const char *place, Set set)
{
    enum { HEADER_SIZE = 38, PLANE_SIZE = 2 + 2 * CELLS };
    Writer head = {0}, maps = {0};
    write_u16(&head, 0xabcd);
    write_bytes(&maps, "TED5v1.0", 8);
    for (int i = 0; i < set.count; i++) {
        uint32_t planes = maps.size + HEADER_SIZE;
        write_u32(&head, maps.size);
        write_u32(&maps, planes);
        write_u32(&maps, planes + PLANE_SIZE);
        write_u32(&maps, 0);
        const uint16_t sizes[] = {PLANE_SIZE, PLANE_SIZE, 0, SIDE, SIDE};
        for (int j = 0; j < COUNT_OF(sizes); j++)
            write_u16(&maps, sizes[j]);
        write_bytes(&maps, "A map for a test", 16);
        for (int j = 0; j < 2 * CELLS; j++) {
            if (j % CELLS == 0)
                write_u16(&maps, 2 * CELLS);
            write_u16(&maps, set.maps[i].planes[j / CELLS][j % CELLS]);
        }
    }
    put(place, "MAPHEAD", writer_bytes(&head));
    put(place, "MAPTEMP", writer_bytes(&maps));
    writer_free(&head);
    writer_free(&maps);
}

static void install(const char *place, Set set)
{
    for (WolfRole role = WOLF_VSWAP; role < WOLF_ROLES; role++)
        put(place, wolf_role_stem(role), files[role].bytes);
    put_maps(place, set);
}

static void play_game(RcGame *next)
{
    assert_non_null(next);
    rig_start(&rig, (AppOptions){next, .world = test_start(next, 0)});
    rc_game_close(game);
    game = next;
}

static void play(const char *place, const char *mod)
{
    const char *mods[] = {mod ? at(mod) : NULL};
    RcProblems warnings = {0};
    play_game(rc_game_open(*place == '/' ? place : at(place),
                           (RcOpenOptions){BUNDLED_FOLDER, NULL, mods, mod != NULL}, &warnings));
    problems_clear(&warnings);
}

static void play_installed(const char *place, Set set)
{
    install(place, set);
    play(place, NULL);
}

static void quick_save(const char *name)
{
    assert_true(saves_store(rig.app, QUICK_SAVE, name));
}

// The name of what it loads, or "".
static const char *quick_load(void)
{
    saves_load(rig.app, QUICK_SAVE);
    const char *said = rig.app->notices.lines[rig.app->notices.count - 1].text;
    return strncmp(said, "Loaded: ", 8) == 0 ? said + 8 : "";
}

static Bytes snapshot(void)
{
    size_t size = 0;
    void *data = rc_world_snapshot(rig_world(&rig), &size);
    Bytes copy = {arena_copy(&folder.arena, data, size), size};
    free(data);
    return copy;
}

static const char *refusal_of(Bytes file)
{
    RcProblems problems = {0};
    rc_world_free(rc_world_restore(game, file.data, file.size, &problems));
    const char *text = problems.errors ? test_problem_text(&folder.arena, &problems) : "";
    problems_clear(&problems);
    return text;
}

// The second replaces the first in its folder, and then the first comes back.
static void expect(bool is_same, Set first, Set second)
{
    rig.files.count = 0;
    play_installed("game", first);
    quick_save("First");
    Bytes taken = snapshot();
    play_installed("game", second);
    assert_string_equal(quick_load(), is_same ? "First" : "");
    assert_true(is_same ? !*refusal_of(taken)
                        : strstr(refusal_of(taken), "from another set of maps") != NULL);
    quick_save("Second");
    play_installed("game", first);
    assert_string_equal(quick_load(), is_same ? "Second" : "First");
}

static int begin(void **state)
{
    (void)state;
    test_folder_make(&folder);
    stand_in_game(&folder.arena, LAYOUT_ID, 6, extension = "WL6", files);
    chance = 1;
    return 0;
}

static int end(void **state)
{
    (void)state;
    rig_end(&rig);
    rc_game_close(game);
    game = NULL;
    test_folder_remove(&folder);
    return 0;
}

// ---- With stand-in files -----------------------------------------------------------------------

static void another_set_in_the_same_folder_is_apart_and_an_edit_is_not(void **state)
{
    (void)state;
    for (int i = 0; i < 20; i++) {
        Set one = new_set(1);
        expect(false, one, new_set(1));
        expect(true, one, edited(edited(one, 0), 0));
    }
    Set ten = new_set(10), sixty = new_set(MOST);
    expect(false, ten, new_set(10));
    expect(false, ten, redrawn(ten, 2, 8));
    expect(true, ten, redrawn(ten, 3, 1));
    expect(true, (Set){ten.maps, 1}, ten);
    expect(true, sixty, redrawn(sixty, 30, 1));
    expect(false, redrawn(sixty, 0, 10), redrawn(sixty, 0, 10));
    expect(false, redrawn(sixty, 11, 1), redrawn(sixty, 22, 1));
}

static void mods_of_one_name_are_apart(void **state)
{
    (void)state;
    install("game", new_set(2));
    Set set = new_set(2);
    put_maps("a/maps", set);
    put_maps("b/maps", edited(set, 0));
    play("game", "a/maps");
    quick_save("A");
    Bytes save = rig_file(&rig, QUICK_SAVE)->contents;
    play("game", "b/maps");
    assert_string_equal(quick_load(), "");
    quick_save("B");

    RcProblems problems = {0};
    assert_false(app_import_save(rig.app, save, &problems));
    assert_non_null(strstr(test_problem_text(&folder.arena, &problems), "another set of maps"));
    problems_clear(&problems);
    put_maps("a/maps", edited(set, 1));
    play("game", "a/maps");
    assert_string_equal(quick_load(), "A");
}

// A mod whose first map is an image, with a wall at each letter of `row` that is not a dot.
static void draw_mod(const char *place, const char *row)
{
    assert_true(folder_make(at(place), &(RcProblems){0}));
    test_folder_write(
        &folder, arena_format(&folder.arena, "%s/game.xml", place),
        "<game><tile name='x' color='35,35,35' wall='#888'/><tile name='y' "
        "color='46,46,46'/><actor name='me' controller='player'/>"
        "<map name='e1m1' image='m.png'><spawn actor='me' at='0.5,0.5'/></map></game>");
    test_folder_draw(&folder, arena_format(&folder.arena, "%s/m.png", place),
                     arena_format(&folder.arena, "......\n%s\n......", row));
}

static void mods_that_draw_their_maps_are_sets_too(void **state)
{
    (void)state;
    install("game", new_set(2));
    draw_mod("a/maps", ".#....");
    draw_mod("b/maps", "....#.");
    play("game", "a/maps");
    quick_save("A");
    Bytes taken = snapshot();
    play("game", "b/maps");
    assert_string_equal(quick_load(), "");
    assert_non_null(strstr(refusal_of(taken), "another set of maps"));
    quick_save("B");
    draw_mod("a/maps", ".##...");
    play("game", "a/maps");
    assert_string_equal(quick_load(), "A");
}

static void a_copy_that_is_edited_parts_from_its_original(void **state)
{
    (void)state;
    Set set = new_set(1), sequel = edited(set, 0);
    play_installed("original", set);
    quick_save("Both");
    play_installed("copy", set);
    play_installed("copy", sequel);
    play_installed("copy", sequel = edited(sequel, 0));
    assert_string_equal(quick_load(), "Both");
    quick_save("Copy");
    play("original", NULL);
    assert_string_equal(quick_load(), "Both");
    play_installed("original", edited(set, 0));
    quick_save("Original");
    play_installed("copy", edited(sequel, 0));
    assert_string_equal(quick_load(), "Copy");
}

static void a_save_of_another_set_is_listed_with_the_reason(void **state)
{
    (void)state;
    play_installed("a", new_set(1));
    quick_save("A");
    Bytes save = rig_file(&rig, QUICK_SAVE)->contents;
    rig.files.count = 0;
    play_installed("b", new_set(1));
    quick_save("B");
    rig_file(&rig, QUICK_SAVE)->contents = save;
    saves_list(rig.app);
    assert_int_equal(rig.app->save_list.saves.count, 2);
    assert_string_equal(rig.app->save_list.saves.items[1].fault,
                        "the save is from another set of maps");
}

// Makes a set's one map a little more like the goal's.
static void copy_rows(Set set, Set goal, int row)
{
    for (int plane = 0; plane < 2; plane++)
        memcpy(&set.maps->planes[plane][row * SIDE], &goal.maps->planes[plane][row * SIDE],
               sizeof(uint16_t) * 4 * SIDE);
}

static void saves_outlast_edits_that_add_up_and_a_move(void **state)
{
    (void)state;
    Set set = new_set(1), goal = new_set(1);
    play_installed("game", set);
    quick_save("Long ago");
    Bytes taken = snapshot();
    for (int row = 0; row < SIDE; row += 4) {
        if (row == SIDE / 2)
            play_installed("moved", set);
        copy_rows(set, goal, row);
        play_installed(row < SIDE / 2 ? "game" : "moved", set);
    }
    assert_string_equal(quick_load(), "Long ago");
    assert_string_not_equal(refusal_of(taken), ""); // nothing is left of those maps
}

static void saves_outlast_a_new_title_and_then_edits(void **state)
{
    (void)state;
    Set set = new_set(1), goal = new_set(1);
    install("game", new_set(1));
    put_maps("mod", set);
    test_folder_write(&folder, "mod/game.xml", "<game title='Old'/>");
    play("game", "mod");
    quick_save("Long ago");
    test_folder_write(&folder, "mod/game.xml", "<game title='New' was='Old'/>");
    for (int row = 0; row < SIDE; row += 4) {
        copy_rows(set, goal, row);
        put_maps("mod", set);
        play("game", "mod");
    }
    assert_string_equal(quick_load(), "Long ago");
}

static Bytes packed(void)
{
    Writer file = {0};
    pack_file_write(game, &file);
    Bytes copy = {arena_copy(&folder.arena, file.data, file.size), file.size};
    writer_free(&file);
    return copy;
}

static void a_pack_is_the_set_that_it_was_made_from(void **state)
{
    (void)state;
    Set set = new_set(2);
    play_installed("b", new_set(2));
    put(".", "b", packed());
    play_installed("elsewhere", set);
    Bytes other = packed();
    play_installed("a", set);
    quick_save("A");
    Bytes pack = packed();
    assert_int_equal(pack.size, other.size);
    assert_memory_equal(pack.data, other.data, pack.size); // it says nothing of where it was made
    put(".", "a", pack);
    play("b.WL6", NULL);
    assert_string_equal(quick_load(), "");
    play("a.WL6", NULL);
    assert_string_equal(quick_load(), "A");
    RcProblems warnings = {0};
    play_game(game_from_pack(pack, NULL, NULL, 0, &warnings));
    problems_clear(&warnings);
    assert_string_equal(quick_load(), "A");
}

static void a_set_loads_old_saves_and_never_overwrites_them(void **state)
{
    (void)state;
    const char *identity = "Wolfenstein 3D";
    const char *path =
        arena_format(&folder.arena, "saves/wolfenstein-3d-%08x/" QUICK_SAVE,
                     bytes_checksum((Bytes){(const uint8_t *)identity, strlen(identity)}));
    Bytes old =
        test_read_file(&folder.arena, SOURCE_FOLDER "/tests/compatibility/1/classic/fight.save");
    StoredFile *slot = LIST_ADD(&rig.arena, rig.files);
    if (slot)
        *slot = (StoredFile){path, old};
    play_installed("game", new_set(1));
    assert_string_equal(quick_load(), "Quick save");
    quick_save("New");
    assert_true(saves_store(rig.app, path, "In its row"));
    assert_string_equal(quick_load(), "New");
    assert_ptr_equal(rig_file(&rig, path)->contents.data, old.data);
    saves_list(rig.app);
    assert_int_equal(rig.app->save_list.saves.count, 4); // with that of the level's start
}

// ---- With the free editions --------------------------------------------------------------------

static const char *edition_path(const char *edition)
{
    if (!getenv("RAYCASTLE_TEST_DATA"))
        skip();
    return test_data_path(&folder.arena, "wolf3d/%s", edition);
}

static Set maps_of(const char *edition, int count)
{
    play(edition_path(edition), NULL);
    Set set = new_set(count);
    for (int i = 0; i < count; i++) {
        const char *name = arena_format(&folder.arena, "map_%d", i);
        Plan plan = assets_find(&game->pack.assets, ASSET_PLAN, name)->plan;
        memcpy(set.maps[i].planes[0], plan.tiles, sizeof set.maps[i].planes[0]);
        memcpy(set.maps[i].planes[1], plan.objects, sizeof set.maps[i].planes[1]);
    }
    return set;
}

static Set shareware(void)
{
    Set set = maps_of("shareware", 10);
    read_edition(&folder.arena, "shareware", files);
    extension = "WL1";
    return set;
}

static void stock_versions_share_saves(void **state)
{
    (void)state;
    static const char *const editions[] = {"shareware-1.0", "shareware-1.1", "shareware-1.2"};
    Set stock = shareware();
    quick_save("Stock");
    for (int i = 0; i < COUNT_OF(editions); i++) {
        play(edition_path(editions[i]), NULL);
        assert_string_equal(quick_load(), "Stock");
        play_installed("rewritten", maps_of(editions[i], 10));
        assert_string_equal(quick_load(), "Stock");
    }
    ((uint8_t *)files[WOLF_VSWAP].bytes.data)[8192]++;
    for (WolfRole role = 0; role < WOLF_ROLES; role++)
        put("painted", wolf_role_stem(role), files[role].bytes);
    play("painted", NULL);
    assert_non_null(strstr(game->edition, "modified"));
    assert_string_equal(game->stock_maps, "shareware 1.4");
    assert_string_equal(quick_load(), "Stock");

    play_installed("fan", edited(stock, 9));
    saves_list(rig.app);
    assert_int_equal(rig.app->save_list.saves.count, 1); // only that of its own start
}

static void sets_that_replace_few_stock_maps_are_apart(void **state)
{
    (void)state;
    Set stock = shareware(), touched = edited(stock, 0);
    expect(false, stock, touched);
    expect(false, touched, edited(stock, 1));
    expect(false, redrawn(stock, 0, 1), redrawn(stock, 0, 1));
    expect(false, redrawn(stock, 0, 2), redrawn(stock, 1, 2));
    expect(true, touched, edited(touched, 0));
    expect(true, touched, redrawn(touched, 5, 1));
    for (int i = 1; i < stock.count; i++)
        expect(false, (Set){&stock.maps[i - 1], 1}, (Set){&stock.maps[i], 1});

    // The paid episodes are known only by the free one that comes with them.
    stand_in_game(&folder.arena, LAYOUT_ID, 6, extension = "WL6", files);
    Set paid = new_set(MOST);
    memcpy(paid.maps, stock.maps, stock.count * sizeof(Map));
    Set fan = redrawn(paid, 15, 1);
    expect(false, fan, redrawn(paid, 15, 1));
    expect(true, fan, edited(fan, 15));
}

static void the_demo_of_spear_is_stock_only_in_its_own_game(void **state)
{
    (void)state;
    Set demo = maps_of("spear-demo", 2);
    quick_save("Demo");
    read_edition(&folder.arena, "spear-demo", files);
    extension = "SDM";
    play_installed("rewritten", demo);
    assert_string_equal(quick_load(), "Demo");
    Set stock = shareware();
    expect(false, stock, demo);
}

static void a_mission_of_spear_goes_by_its_maps(void **state)
{
    (void)state;
    WolfEdition painted = {"Spear of Destiny, modified", "spear spear-full", "Spear of Destiny"};
    assert_string_equal(wolf_identity(painted, "Title", &folder.arena), "Spear of Destiny");
    stand_in_game(&folder.arena, LAYOUT_SPEAR, 1, extension = "SOD", files);
    expect(false, new_set(21), new_set(21));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(another_set_in_the_same_folder_is_apart_and_an_edit_is_not),
        TEST(mods_of_one_name_are_apart),
        TEST(mods_that_draw_their_maps_are_sets_too),
        TEST(a_copy_that_is_edited_parts_from_its_original),
        TEST(a_save_of_another_set_is_listed_with_the_reason),
        TEST(saves_outlast_edits_that_add_up_and_a_move),
        TEST(saves_outlast_a_new_title_and_then_edits),
        TEST(a_pack_is_the_set_that_it_was_made_from),
        TEST(a_set_loads_old_saves_and_never_overwrites_them),
        TEST(a_mission_of_spear_goes_by_its_maps),
        TEST(stock_versions_share_saves),
        TEST(sets_that_replace_few_stock_maps_are_apart),
        TEST(the_demo_of_spear_is_stock_only_in_its_own_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
