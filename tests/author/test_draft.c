// Opening a game again and again while it is edited.
#include <string.h>

#include "author/draft.h"
#include "author/files.h"
#include "support/games.h"

#define TILES                                                                                      \
    "<tile name='wall' color='#232323' wall='brick.png'/>"                                         \
    "<tile name='floor' color='#2e2e2e' floor='#444444'/>"                                         \
    "<actor name='player' color='#404040' controller='player' sprite='brick.png'/>"
#define GAME(definitions, in_map)                                                                  \
    "<game title='t'>" TILES definitions "<map name='one' image='map.png'>" in_map "</map></game>"

static const char room[] = "####\n#@.#\n####\n";

static TestFolder folder;
static Drafter *drafter;
static RcProblems problems;

static int set_up(void **state)
{
    (void)state;
    test_folder_make(&folder);
    test_folder_draw(&folder, "brick.png", "ab\ncd\n");
    test_folder_draw(&folder, "map.png", room);
    drafter = drafter_new(on_disk(BUNDLED_FOLDER));
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    drafter_free(drafter);
    problems_clear(&problems);
    test_folder_remove(&folder);
    return 0;
}

static Game *sketch(const char *xml, const char *map)
{
    test_folder_write(&folder, "game.xml", xml);
    problems_clear(&problems);
    return drafter_sketch(drafter, on_disk(folder.path), map, &problems);
}

static const Image *wall_of(const Game *game)
{
    return ((const TileDef *)GAME_FIND(game->tiles, "wall"))->faces[0].items;
}

static void pictures_are_shared_until_they_change(void **state)
{
    (void)state;
    Game *first = sketch(GAME("", ""), NULL);
    Game *second = drafter_open(drafter, on_disk(folder.path), &problems);
    assert_int_equal(problems.list.count, 0);
    assert_ptr_equal(wall_of(first)->pixels, wall_of(second)->pixels);
    test_folder_draw(&folder, "brick.png", "abc\ndef\n");
    drafter_close(drafter, first);
    Game *third = sketch(GAME("", ""), NULL);
    assert_int_equal(wall_of(third)->width, 3);
    assert_int_equal(image_pixel(wall_of(second), 1, 1), 0xff646464);
    drafter_close(drafter, second);
    drafter_close(drafter, third);
}

static void expect_sketch(const char *xml, const char *complaint)
{
    Game *game = sketch(xml, "one");
    const char *text = test_problem_text(&folder.arena, &problems);
    if (!strstr(text, complaint))
        fail_msg("\"%s\" is not in: %s", complaint, text);
    const MapDef *map = game->maps.items;
    assert_int_equal(map->width, 4);
    for (int i = 0; i < map->width * map->height * map_storeys(map); i++) {
        const TileDef *tile = &game->tiles.items[map->tiles[i]];
        assert_in_range(map->tiles[i], 0, game->tiles.count);
        assert_in_range(map->grounds[i], 0, game->tiles.count);
        assert_true(tile->shape == SHAPE_OPEN || tile->faces[0].count);
    }
    assert_true(!map->storeys.count || map->heights);
    drafter_close(drafter, game);
    assert_null(drafter_open(drafter, on_disk(folder.path), &problems));
}

static void a_sketch_has_its_map_in_spite_of_errors(void **state)
{
    (void)state;
    expect_sketch(GAME("", "<spawn actor='player' at='0.5,0.5'/>"), "is in a wall");
    expect_sketch(GAME("", "<spawn actor='player' at='1.5,1.5' storey='3'/>"), "no storey 3");
    expect_sketch(GAME("<tile name='x' wall='gone.png'/>", ""), "no file");
    expect_sketch(GAME("<tile name='x' pace='quick'/>", ""), "pace");
    expect_sketch(GAME("", "<storey image='map.png' z='0.5'/>"), "overlaps");
    expect_sketch(GAME("", "<storey image='brick.png' z='2'/>"), "first image");
    expect_sketch(GAME("", "<heights area='3,2,5,5' floor-z='0.5'/>"), "beyond the map");
    test_folder_write(&folder, "logic.lua", "function (");
    expect_sketch(GAME("<script file='logic.lua'/>", ""), "logic.lua");
    test_folder_draw(&folder, "map.png", "####\n#@?#\n#.##\n");
    expect_sketch(GAME("", ""), "no tile or actor has the colour");
    test_folder_draw(&folder, "map.png", "####\n# ##\n");
    expect_sketch(GAME("", ""), "no open tile");
}

static void only_the_wanted_map_is_built(void **state)
{
    (void)state;
    Game *game = sketch(GAME("<map name='zero' image='map.png'/>", ""), "one");
    assert_null(game->maps.items[0].tiles);
    assert_non_null(game->maps.items[1].tiles);
    drafter_close(drafter, game);
    game = sketch(GAME("<map name='zero' image='gone.png'/>", ""), "no-such-map");
    assert_int_equal(game->maps.items[0].width, 0);
    assert_null(game->maps.items[1].tiles);
    drafter_close(drafter, game);
}

static void xml_that_cannot_be_read_gives_no_sketch(void **state)
{
    (void)state;
    assert_null(sketch("<game><tile</game>", NULL));
    assert_int_equal(problems.errors, 1);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(pictures_are_shared_until_they_change),
        TEST(a_sketch_has_its_map_in_spite_of_errors),
        TEST(only_the_wanted_map_is_built),
        TEST(xml_that_cannot_be_read_gives_no_sketch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
