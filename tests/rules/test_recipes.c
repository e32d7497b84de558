// The XML of the recipes page is one game, which loads cleanly and can be won. So is that of the
// page on heights, which has no goal.
#include <string.h>

#include "author/check/checker.h"
#include "author/check/ignored.h"
#include "author/png.h"
#include "rules/free/autopilot.h"
#include "rules/inventory.h"
#include "support/games.h"

enum { WIDTH = 14, HEIGHT = 7, PICTURE_SIDE = 24 };

static const char *xml_of(Arena *arena, const char *page)
{
    const char *xml = "";
    for (const char *block = page; (block = strstr(block, "```xml\n"));) {
        block += strlen("```xml\n");
        xml = arena_format(arena, "%s%.*s", xml, (int)(strstr(block, "```") - block), block);
    }
    return arena_format(arena, "<game>%s</game>", xml);
}

static void save(TestFolder *folder, const char *name, Image image)
{
    assert_true(png_save_image(test_folder_write(folder, name, ""), &image, &(RcProblems){0}));
}

static void draw_pictures(TestFolder *folder, const char *xml)
{
    static const Color blank[PICTURE_SIDE * PICTURE_SIDE];
    for (const char *end = xml; (end = strstr(end, ".png\"")); end++) {
        const char *start = end;
        while (start[-1] != '"')
            start--;
        save(folder, arena_format(&folder->arena, "%.*s.png", (int)(end - start), start),
             (Image){blank, PICTURE_SIDE, PICTURE_SIDE, PICTURE_SIDE});
    }
}

static void draw_map(TestFolder *folder)
{
    static const char *const plan[HEIGHT] = {"####S#########", "#....i#......#", "#.....#......#",
                                             "#.....G......#", "#.....#......#", "#t...i#.....t#",
                                             "##############"};
    static const char letters[] = "#.GSit";
    static const Color colors[] = {0x606060, 0xffffff, 0x008080, 0xffff00, 0x00ff00, 0xff8000};
    Color pixels[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        pixels[i] = OPAQUE | colors[strchr(letters, plan[i % HEIGHT][i / HEIGHT]) - letters];
    save(folder, "crypt.png", (Image){pixels, WIDTH, HEIGHT, HEIGHT});
}

static void assert_no_problem(const Game *game)
{
    Arena arena = {0};
    RcProblems problems = {0};
    game_check(game, (CheckOptions){0}, &arena, &problems);
    assert_string_equal(test_problem_text(&arena, &problems), "");
    arena_clear(&arena);
}

static void the_recipes_make_a_game_that_can_be_won(void **state)
{
    (void)state;
    TestFolder folder;
    test_folder_make(&folder);
    Bytes page = test_read_file(&folder.arena, SOURCE_FOLDER "/docs/recipes.md");
    const char *xml = xml_of(&folder.arena, (const char *)page.data);
    test_folder_write(&folder, "game.xml", xml);
    draw_pictures(&folder, xml);
    draw_map(&folder);
    RcGame *game = test_open_game(folder.path);
    test_folder_remove(&folder);
    assert_no_problem(game);
    World *world = test_start(game, 0);
    Flight flight = autopilot_play(world);
    assert_int_equal(world->outcome, RC_VICTORIOUS);
    assert_true(flight.kills >= 3 && counter_value(world, world->players, COUNTER_SCORE) >= 300);
    rc_world_free(world);
    rc_game_close(game);
}

static void the_examples_of_heights_load_and_move(void **state)
{
    (void)state;
    TestFolder folder;
    test_folder_make(&folder);
    Bytes page = test_read_file(&folder.arena, SOURCE_FOLDER "/docs/heights.md");
    const char *xml = xml_of(&folder.arena, (const char *)page.data);
    test_folder_write(&folder, "game.xml", xml);
    draw_pictures(&folder, xml);
    Color yard[WIDTH * HEIGHT], hills[WIDTH * HEIGHT], upstairs[WIDTH * HEIGHT] = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        yard[i] = OPAQUE | (i % HEIGHT == 3 ? 0x100004 : 0xb0e0b0);
        hills[i] = OPAQUE | (Color)i * 0x020202;
    }
    upstairs[2 * HEIGHT + 2] = OPAQUE | 0xb0e0b0;
    save(&folder, "yard.png", (Image){yard, WIDTH, HEIGHT, HEIGHT});
    save(&folder, "hills.png", (Image){hills, WIDTH, HEIGHT, HEIGHT});
    save(&folder, "upstairs.png", (Image){upstairs, WIDTH, HEIGHT, HEIGHT});
    RcGame *game = test_open_game(folder.path);
    test_folder_remove(&folder);
    RcProblems problems = {0}; // a whole check would find pits in the hills that are drawn here
    warn_of_ignored(game, &problems);
    assert_int_equal(problems.list.count, 0);
    World *world = test_start(game, 1);
    rc_world_place_player(world, 4.5, 3.5, 0);
    test_hold(world, (RcCommand){0}, 2 * TICS_PER_SECOND);
    RcSpace gate, stair;
    assert_true(rc_world_space(world, 5.5, 3.5, 0, &gate) && gate.ceiling == 1);
    assert_true(rc_world_space(world, 2.5, 3.5, 1, &stair) && stair.floor == 0.5);
    rc_world_free(world);
    rc_game_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_recipes_make_a_game_that_can_be_won),
                                       cmocka_unit_test(the_examples_of_heights_load_and_move)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
