// What mappers are warned of, on maps drawn as text over stand-in files.
#include <string.h>

#include "author/check/checker.h"
#include "author/files.h"
#include "base/random.h"
#include "rules/classic/reach.h"
#include "support/games.h"
#include "support/stand_in.h"

enum { FLOOR = 108, AREA = SIDE * SIDE, MOST_MAPS = 21 };

// The stand-ins have a picture for '#', and for no other wall or thing.
static const struct {
    char letter;
    uint16_t tile, object;
} legend[] = {
    {'#', 1},         {'W', 9},          {'|', 90},         {'L', 92},         {'P', 1, 98},
    {'.', FLOOR},     {'>', FLOOR, 20},  {'p', FLOOR, 98},  {'X', FLOOR, 99},  {'k', FLOOR, 43},
    {'o', FLOOR, 30}, {'c', FLOOR, 51},  {'+', FLOOR, 74},  {'g', FLOOR, 110}, {'d', FLOOR, 124},
    {'H', 1, 124},    {'?', FLOOR, 999}, {'!', FLOOR, 998},
};

static TestFolder folder;
static RcGame *game;
static RcProblems problems;

static int tear_down(void **state)
{
    (void)state;
    rc_game_close(game);
    problems_clear(&problems);
    test_folder_remove(&folder);
    game = NULL;
    return 0;
}

static int set_up(void **state)
{
    (void)state;
    test_folder_make(&folder);
    return 0;
}

// The lines are the map's north-west corner, and the rest is wall.
static StandInMap draw(const char *lines)
{
    uint16_t *tiles = ARENA_NEW(&folder.arena, uint16_t, 2 * AREA), *objects = tiles + AREA;
    for (int i = 0; i < AREA; i++)
        tiles[i] = 1;
    for (int cell = 0; *lines; lines++) {
        if (*lines == '\n') {
            cell += SIDE - cell % SIDE;
            continue;
        }
        int entry = 0;
        while (legend[entry].letter != *lines)
            assert_true(++entry < COUNT_OF(legend));
        tiles[cell] = legend[entry].tile;
        objects[cell++] = legend[entry].object;
    }
    return (StandInMap){tiles, objects};
}

static void check_maps(WolfLayout layout, const StandInMap *maps, int count)
{
    WolfFile files[WOLF_ROLES];
    stand_in_game(&folder.arena, layout, 1, layout == LAYOUT_SPEAR ? "SOD" : "WL6", files);
    stand_in_maps(&folder.arena, maps, count, true, &files[WOLF_MAPHEAD].bytes,
                  &files[WOLF_MAPS].bytes);
    for (WolfRole role = 0; role < WOLF_ROLES; role++)
        assert_true(file_write(path_join(&folder.arena, folder.path, files[role].name),
                               files[role].bytes, &problems));
    rc_game_close(game);
    problems_clear(&problems);
    game = rc_game_open(folder.path, (RcOpenOptions){BUNDLED_FOLDER}, &problems);
    assert_non_null(game);
    game_check(game, (CheckOptions){0}, &folder.arena, &problems);
    assert_int_equal(problems.errors, 0);
}

static void check(const char *lines)
{
    StandInMap map = draw(lines);
    check_maps(LAYOUT_ID, &map, 1);
}

static void assert_told(const char *words, bool is_expected)
{
    const char *text = test_problem_text(&folder.arena, &problems);
    if (!strstr(text, words) == is_expected)
        fail_msg("\"%s\" should %sbe in:\n%s", words, is_expected ? "" : "not ", text);
}

static void an_open_border_counts_only_within_reach(void **state)
{
    (void)state;
    static const struct {
        const char *lines;
        bool is_told;
    } cases[] = {
        {"\n..>", true},
        {"\n.#>", false},
        {"\n.\n#>", false}, // walls that meet at a corner
        {"\n.|.>", true},
        {"\n|.>", true}, // a door that leads outside
        {"\n.L.>", false},
        {"\n.L.>k", true},
        {"\n.L.>..g", true}, // who may open it
        {"\n.o.>", true},    // seen past a pillar
        {"\n.H>", true},
        {"\n##X>\n##.\n##.\n##.\n...", false},
        {"\n.#\n.#\n....P>\n#...", true},
        {"\n.#\n.#\n....P>", false},     // the wall stops up the passage
        {"\n.#\n.#\n.p..P>", false},     // and stops short of the second mark
        {"\n.#\n.#\n..p.P>\n", false},   // or is pushed on, into the corner
        {"\n..P>\n#.", false},           // it comes to rest in the gap
        {"\n.#\n.#\n.#\n...PP>", false}, // neither can move
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check(cases[i].lines);
        if (!strstr(test_problem_text(&folder.arena, &problems), "open border") == cases[i].is_told)
            fail_msg("case %d", i);
    }
    check("#.#.\n#.#.\n..#.\n#>");
    assert_told("GAMEMAPS.WL6: warning: the map \"e1m1\" has an open border at 1,0 (and 1 more)",
                true);
}

static void push_walls_move_as_in_play(void **state)
{
    (void)state;
    static const struct {
        const char *lines;
        bool is_told;
    } cases[] = {
        {"\n#>P..\n###?", true},
        {"\n#>P.?", false},                   // under the wall
        {"\n#>P..?", false},                  // behind it
        {"\n#>P#\n##?", false},               // it cannot move
        {"\n#>P.d\n###?", false},             // a corpse stops it a tile early
        {"\n#>P.p..\n#####?", true},          // it is pushed twice
        {"\n#>P..\n###P\n###.?\n###.", true}, // one behind another
        {"\n#>..\n#.#.\n#.P.?\n##.", true},
        {"\n#>..\n#.P#\n#.#?", false},
        {"\n#>.\n#.P.?\n##.", true}, // only if it is pushed south
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check(cases[i].lines);
        if (!strstr(test_problem_text(&folder.arena, &problems), "code 999") == cases[i].is_told)
            fail_msg("case %d", i);
    }
}

static void a_map_full_of_push_walls_is_still_searched(void **state)
{
    (void)state;
    StandInMap map = draw("\n#>");
    uint16_t *tiles = (uint16_t *)map.tiles, *objects = (uint16_t *)map.objects;
    for (int i = 0; i < AREA; i++) {
        int x = i % SIDE, y = i / SIDE;
        if (x > 0 && y > 1 && x < 60 && y < 60)
            *(x % 2 || y % 2 ? &tiles[i] : &objects[i]) = x % 2 || y % 2 ? FLOOR : 98;
    }
    // Behind a last one, in the far corner.
    objects[59 * SIDE + 60] = 98;
    tiles[59 * SIDE + 61] = tiles[60 * SIDE + 60] = FLOOR;
    objects[60 * SIDE + 60] = 999;
    check_maps(LAYOUT_ID, &map, 1);
    assert_told("code 999 at 60,60", true);
}

static void missing_pictures_come_with_their_place(void **state)
{
    (void)state;
    check("#W\n#>.oc.W\n#W###.\n#####.\n#####.\n#####k\n#####g\n\n#d");
    assert_int_equal(problems.list.count, 1);
    assert_told("GAMEMAPS.WL6: warning: the map \"e1m1\" has wall-9 at 1,0 (and 2 more), ", true);
    assert_told("chain-gun at 4,1", true);
    assert_told("no picture in VSWAP.WL6", true);
    assert_told("gold-key", false);         // round a corner behind the pillar
    assert_told("guard at 5,6, for", true); // who can come round it, unlike the dead one
    check("\n#>#W\n##c");
    assert_int_equal(problems.list.count, 0);
}

static void unknown_codes_come_with_their_place(void **state)
{
    (void)state;
    StandInMap maps[] = {draw("\n#>#?"), draw("\n#>.?"), draw("\n#>?!?#!")};
    check_maps(LAYOUT_ID, maps, COUNT_OF(maps));
    assert_int_equal(problems.list.count, 2);
    assert_told("the map \"e1m2\" has the unknown object code 999 at 3,1, which is ignored", true);
    assert_told("\"e1m3\" has the unknown object codes 999 at 2,1 (and 1 more), 998 at 3,1, w",
                true);
}

static void a_map_full_of_faults_gets_three_warnings(void **state)
{
    (void)state;
    StandInMap map = draw(">");
    for (int i = 1; i < AREA; i++) {
        ((uint16_t *)map.tiles)[i] = i % 2 && i / SIDE % 2 ? 2 + i % 61 : FLOOR;
        ((uint16_t *)map.objects)[i] = 1000 + i;
    }
    check_maps(LAYOUT_ID, &map, 1);
    assert_int_equal(problems.list.count, 3);
    assert_told("places, which are ignored", true);
    assert_told("such a sprite left out", true);
}

static void the_spear_is_a_start_on_the_last_map(void **state)
{
    (void)state;
    StandInMap maps[MOST_MAPS];
    for (int i = 0; i < MOST_MAPS; i++)
        maps[i] = draw("\n#>#.?");
    maps[17] = draw("\n#>.+");
    check_maps(LAYOUT_SPEAR, maps, MOST_MAPS);
    assert_told("\"floor21\" has the unknown object code 999 at 4,1", true);
    assert_told("\"floor20\"", false);
}

// Follows a straight line from somewhere in a square, and returns how many squares it has met that
// cannot be walked to.
static int follow_a_line(const World *world, const Reach *reach, int x, int y, uint32_t *seed)
{
    enum { FINE = 1000 };
    int step_x = random_next(seed) % 2 ? 1 : -1, step_y = random_next(seed) % 2 ? 1 : -1;
    // How long it takes to cross a square each way, and when it next enters one.
    int across = random_between(seed, 1, FINE), down = random_between(seed, 1, FINE);
    int next_x = random_between(seed, 0, across), next_y = random_between(seed, 0, down);
    int only_seen = 0;
    for (const TileDef *tile; (tile = world_tile(world, x, y));) {
        assert_true(reach->marks[y][x] & REACH_SEEN);
        only_seen += !(reach->marks[y][x] & REACH_WALKED);
        if (tile->shape != SHAPE_OPEN)
            break;
        if (next_x <= next_y)
            x += step_x, next_x += across;
        else
            y += step_y, next_y += down;
    }
    return only_seen;
}

static void every_line_of_sight_counts(void **state)
{
    (void)state;
    uint32_t seed = 1;
    int only_seen = 0;
    for (int round = 0; round < 20; round++) {
        char lines[20 * 20 + 1] = {0};
        for (int i = 0; i < 20 * 20; i++)
            lines[i] = (char)(i % 20 == 19 ? '\n' : "#oooo...."[random_next(&seed) % 9]);
        lines[10 * 20 + 10] = '>';
        check(lines);
        World *world = test_start(game, 0);
        Reach reach;
        classic_reach(world, &reach);
        for (int i = 0; i < AREA; i++) {
            for (int line = 0; line < 500 && reach.marks[i / SIDE][i % SIDE] & REACH_WALKED; line++)
                only_seen += follow_a_line(world, &reach, i % SIDE, i / SIDE, &seed);
        }
        world_free(world);
    }
    assert_true(only_seen > 10000);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_open_border_counts_only_within_reach),
        TEST(push_walls_move_as_in_play),
        TEST(a_map_full_of_push_walls_is_still_searched),
        TEST(missing_pictures_come_with_their_place),
        TEST(unknown_codes_come_with_their_place),
        TEST(a_map_full_of_faults_gets_three_warnings),
        TEST(the_spear_is_a_start_on_the_last_map),
        TEST(every_line_of_sight_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
