// A save is made on a Tiled map, which is then repainted. It starts as release 1's garden: a lawn
// of the tile 2 with one cell of 3 at 3,1, in a hedge of 1 with one cell of 4 at 5,2.
#include "app/store/save.h"
#include "author/files.h"
#include "support/games.h"
#include "world/snapshot.h"

#define KEPT SOURCE_FOLDER "/tests/compatibility/1/"

enum { HEDGE = 0x806040, LAWN = 0x208020, SAND = 0xc0c040, GATE = 0x4040c0 };

static Arena arena;

// `odd_floor` and `odd_wall` are the tiles of those two cells, counted from 1 as the others are.
static RcGame *garden(int first_gid, int odd_floor, int odd_wall)
{
    TestFolder folder;
    test_folder_make(&folder);
    Writer floor = {0}, walls = {0};
    for (int i = 0, shift = first_gid - 1; i < 24; i++) {
        bool is_edge = i % 6 == 0 || i % 6 == 5 || i / 6 == 0 || i / 6 == 3;
        int wall = i == 17 ? odd_wall : is_edge;
        write_format(&floor, "%s%d", i ? "," : "", (i == 9 ? odd_floor : 2) + shift);
        write_format(&walls, "%s%d", i ? "," : "", wall ? wall + shift : 0);
    }
    test_folder_write(
        &folder, "garden.tmx",
        arena_format(&arena,
                     "<map width='6' height='4' tilewidth='2' tileheight='2'>"
                     "<tileset firstgid='%d' name='garden' tilewidth='2' tileheight='2' "
                     "tilecount='4' columns='4'>"
                     "<image source='garden.png'/></tileset>"
                     "<layer name='floor'><data encoding='csv'>%.*s</data></layer>"
                     "<layer name='walls'><data encoding='csv'>%.*s</data></layer></map>",
                     first_gid, (int)floor.size, (char *)floor.data, (int)walls.size,
                     (char *)walls.data));
    writer_free(&floor);
    writer_free(&walls);
    assert_true(file_write(test_folder_write(&folder, "garden.png", ""),
                           test_read_file(&arena, KEPT "keep/garden.png"), &(RcProblems){0}));
    test_folder_write(
        &folder, "game.xml",
        "<game title='Keep'><actor name='hero' controller='player'/>"
        "<map name='garden' tiled='garden.tmx'><spawn actor='hero' at='1.5,1.5'/></map></game>");
    RcGame *game = test_open_game(folder.path);
    test_folder_remove(&folder);
    return game;
}

static Bytes new_save(void)
{
    RcGame *game = garden(1, 3, 4);
    World *world = test_start(game, 0);
    Writer writer = {0};
    snapshot_write(world, &writer);
    Bytes snapshot = {arena_copy(&arena, writer.data, writer.size), writer.size};
    writer_free(&writer);
    world_free(world);
    rc_game_close(game);
    return snapshot;
}

static Bytes old_save(void)
{
    RcGame *game = garden(1, 3, 4);
    Save save = {0};
    assert_true(save_read(&save, game, test_read_file(&arena, KEPT "garden.save"), NULL, &arena,
                          &(RcProblems){0}));
    rc_game_close(game);
    return save.snapshot;
}

static Color color_at(const World *world, int x, int y, Shape shape)
{
    const TileDef *tile = world_tile(world, x, y);
    assert_int_equal(tile->shape, shape);
    return image_pixel((shape == SHAPE_OPEN ? tile->floor : tile->wall).items, 0, 0) & ~OPAQUE;
}

// Closes the game.
static void expect_colors(RcGame *game, Bytes snapshot, Color odd_floor, Color odd_wall)
{
    RcProblems problems = {0};
    World *world = snapshot_read(game, snapshot, NULL, &problems);
    assert_string_equal(test_problem_text(&arena, &problems), "");
    assert_int_equal(color_at(world, 0, 0, SHAPE_BLOCK), HEDGE);
    assert_int_equal(color_at(world, 1, 1, SHAPE_OPEN), LAWN);
    assert_int_equal(color_at(world, 3, 1, SHAPE_OPEN), odd_floor);
    assert_int_equal(color_at(world, 5, 2, SHAPE_BLOCK), odd_wall);
    world_free(world);
    rc_game_close(game);
}

static void a_picture_that_is_gone_gives_way_to_the_new_one(void **state)
{
    (void)state;
    expect_colors(garden(1, 4, 3), new_save(), GATE, SAND);
    expect_colors(garden(1, 4, 3), old_save(), GATE, SAND);
}

static void a_wall_that_is_gone_stays_a_wall(void **state)
{
    (void)state;
    expect_colors(garden(1, 3, 0), new_save(), SAND, HEDGE);
    expect_colors(garden(1, 3, 0), old_save(), SAND, HEDGE);
}

// With a shift of one, the name of the sand's tile has passed to the lawn's.
static void pictures_stay_when_the_gids_shift(void **state)
{
    (void)state;
    expect_colors(garden(2, 3, 4), new_save(), SAND, GATE);
    expect_colors(garden(50, 3, 4), new_save(), SAND, GATE);
    expect_colors(garden(50, 3, 4), old_save(), SAND, GATE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_that_is_gone_gives_way_to_the_new_one),
        cmocka_unit_test(a_wall_that_is_gone_stays_a_wall),
        cmocka_unit_test(pictures_stay_when_the_gids_shift),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_clear(&arena);
    return failed;
}
