// A game is edited while a level of it is played.
#include <stdlib.h>
#include <string.h>

#include "app/loading.h"
#include "app/store/pack_file.h"
#include "rules/campaign.h"
#include "support/fidget.h"
#include "support/yard.h"
#include "world/snapshot.h"

#define COIN                                                                                       \
    "<actor name='coin' letter='c'><pickup><give what='score' amount='100'/><give "                \
    "what='treasure'/></pickup></actor>"
#define IMP(more) "<actor name='imp' letter='i' controller='chase' " more "/>"
#define KINDS COIN IMP("health='10' speed='0'")
#define GIFT "<trigger on='start'><give what='score' amount='1'/></trigger>"
#define TOLL "<trigger on='enter' area='2,0'><give what='score' amount='10'/></trigger>"
#define GIFTS "<give what='score' amount='1000'/>" GIFT TOLL
#define LANE "@c.....c\n########\n..i..i.."

static Arena arena;
static RcGame *game;
static World *world;
static const char *said; // at the last edit

static int finish(void **state)
{
    world_free(world);
    rc_game_close(game);
    world = NULL;
    game = NULL;
    arena_clear(&arena);
    return yard_close(state);
}

static void save_and_load(void)
{
    Writer snapshot = {0};
    RcProblems problems = {0};
    snapshot_write(world, &snapshot);
    world_free(world);
    world = snapshot_read(game, writer_bytes(&snapshot), NULL, &problems);
    assert_string_equal(test_problem_text(&arena, &problems), "");
    writer_free(&snapshot);
}

// Takes the game over. The first starts a level.
static void go_over_to(RcGame *next)
{
    RcProblems problems = {0};
    World *carried = world ? campaign_carry_over(world, next, &problems) : test_start(next, 0);
    said = test_problem_text(&arena, &problems);
    problems_clear(&problems);
    assert_non_null(carried);
    world_free(world);
    rc_game_close(game);
    world = carried;
    game = next;
}

// A yard closes the one before it, so this plays a copy.
static void edit_anyhow(const char *definitions, const char *in_map, const char *plan)
{
    Writer pack = {0};
    pack_file_write(yard(definitions, in_map, plan)->game, &pack);
    go_over_to(game_from_pack(writer_bytes(&pack), "copy", NULL, 0, &(RcProblems){0}));
    writer_free(&pack);
}

static void edit(const char *definitions, const char *in_map, const char *plan)
{
    edit_anyhow(definitions, in_map, plan);
    assert_string_equal(said, "");
}

static int has(const char *counter)
{
    return rc_world_counter(world, counter);
}

static const char *tile_at(int x, int y)
{
    return world_tile(world, x, y)->id.name;
}

static void kill_first_imp(void)
{
    operations_of(world)->hurt(world, &yard_find(world, "imp")->actor, 1000, (Point){0});
    world_settle(world);
}

// Takes every gift and the first coin, kills an imp, and stops in the fourth tile.
static void play_the_lane(void)
{
    edit(KINDS, GIFTS, LANE);
    yard_walk(world, 1.5);
    kill_first_imp();
    yard_wait(world, 1);
    assert_int_equal(has("score"), 1111);
}

static void walk_the_lane_again(void)
{
    campaign_place_player(world, (Position){point_of_tile(0, 0)}, 0);
    yard_walk(world, 1.5);
}

static void nothing_is_paid_twice_or_undone(void **state)
{
    static const char *const edits[][3] = {
        {KINDS, GIFTS, LANE},
        {COIN IMP("health='10' speed='0.1' sprite='#f00'"), GIFTS, LANE},
        {KINDS "<counter name='new'/>", "<trigger on='timer' time='9'/>" GIFTS, LANE},
        {KINDS, GIFTS, "@c....~c\n###DD###\n..i..i.d"},
        {KINDS, GIFTS, "@.c....c\n########\n...i.i.."},
        {KINDS, GIFTS, "@c.....c..\n##########\n..i..i....\n.........."},
        {KINDS, GIFTS "<heights area='6,0' floor-z='0.2'/>", LANE},
        {KINDS, GIFTS "<storey image='1.png' z='2'/>", LANE "\n\n.       \n        \n        "},
        {"<actor name='gem' letter='c'><pickup><give what='score' amount='100'/><give "
         "what='treasure'/></pickup></actor>" IMP("health='10' speed='0'"),
         GIFTS, LANE},
    };
    for (int i = 0; i < 2 * COUNT_OF(edits); i++) {
        play_the_lane();
        if (i % 2)
            save_and_load();
        double x = yard_x(yard_player(world));
        int time = world->time;
        for (int round = 0; round < 2; round++) { // and the edit is taken back
            const char *const *version = edits[round ? 0 : i / 2];
            edit(version[0], version[1], version[2]);
            assert_true(round || (yard_x(yard_player(world)) == x && world->time == time));
            walk_the_lane_again();
            assert_int_equal(has("score"), 1111);
            assert_int_equal(yard_count_living(world, "imp"), 1);
            assert_true(has("kills") == 1 && has("kills-total") == 2);
            assert_true(has("treasure") == 1 && has("treasure-total") == 2);
        }
        save_and_load();
        finish(state);
    }
}

static void spawns_come_move_and_go(void **state)
{
    (void)state;
    play_the_lane();
    edit(KINDS, GIFTS, "@c...c.c\n########\ni.i..i..");
    assert_true(yard_count_living(world, "coin") == 2 && yard_count_living(world, "imp") == 2);
    assert_true(has("kills-total") == 3 && has("treasure-total") == 3);
    save_and_load();
    edit(KINDS, GIFTS, "@c......\n########\ni.i....c");
    assert_true(yard_count_living(world, "coin") == 1 && yard_count_living(world, "imp") == 1);
    assert_true(yard_x(yard_find(world, "coin")) == 7.5 && yard_y(yard_find(world, "coin")) == 2.5);
    assert_true(has("kills-total") == 2 && has("treasure-total") == 2);
    edit(COIN, GIFTS, "@c......\n########\n.......c");
    assert_int_equal(world->actors.order.count, 2);
}

static void a_monster_that_has_walked_off_still_belongs_to_its_spawn(void **state)
{
    for (int saves = 0; saves < 2; saves++) {
        edit(IMP("health='10' speed='2'"), "<spawn actor='imp' at='7.5,0.5' angle='180'/>",
             "@.......\n########\n...i....");
        yard_wait(world, 3);
        if (saves)
            save_and_load();
        edit(IMP("health='10' speed='2'"), "", "@.......\n########\n...i....");
        assert_int_equal(yard_count_living(world, "imp"), 1);
        assert_true(yard_y(yard_find(world, "imp")) > 2);
        finish(state);
    }
}

// The coins are pixels, which are added to the list of spawns after the imps.
static void named_spawns_that_change_places_keep_their_own_actors(void **state)
{
    (void)state;
    const char *plan = "@.......\n........\ncccccccc\ncccccccc\ncccccccc";
    edit(KINDS,
         "<spawn name='a' actor='imp' at='3.5,0.5'/><spawn name='b' actor='imp' at='6.5,0.5'/>",
         plan);
    yard_find(world, "imp")->actor.health = 3;
    edit(KINDS,
         "<spawn name='a' actor='imp' at='6.5,0.5'/><spawn name='b' actor='imp' at='3.5,0.5'/>",
         plan);
    const Thing *first = yard_find(world, "imp");
    assert_int_equal(first->actor.health, 3);
    ASSERT_NEAR(yard_x(first), 6.5, 0.01);
}

static void actors_take_up_what_their_kinds_say_now(void **state)
{
    (void)state;
    edit("<actor name='imp' letter='i' health='10' angle='180'/>", "", "@......i");
    yard_wait(world, 1);
    edit(IMP("health='30' speed='2' angle='180'"), "", "@......i");
    assert_int_equal(yard_find(world, "imp")->actor.health, 30);
    yard_wait(world, 2);
    assert_true(yard_x(yard_find(world, "imp")) < 6.5);
    yard_find(world, "imp")->actor.health = 7;
    edit(IMP("health='50' speed='2' angle='180'"), "", "@......i");
    assert_int_equal(yard_find(world, "imp")->actor.health, 7);
}

static void a_new_trigger_fires_once_and_a_mended_one_does_not(void **state)
{
    (void)state;
    play_the_lane();
    const char *triggers =
        TOLL "<give what='score' amount='1000'/>"
             "<trigger on='start'><give what='score' amount='1'/><message text='Hello'/></trigger>"
             "<trigger on='start' name='late'><give what='lives' amount='2'/></trigger>"
             "<trigger on='enter' area='3,0'><give what='score' amount='5'/></trigger>";
    int lives = has("lives");
    for (int i = 0; i < 2; i++) {
        edit(KINDS, triggers, LANE);
        walk_the_lane_again();
        assert_true(has("score") == 1116 && has("lives") == lives + 2);
    }
}

static void a_starting_value_shows_until_play_has_changed_it(void **state)
{
    (void)state;
#define COUNTERS(start) "<counter name='a' start='" start "'/><counter name='b' start='" start "'/>"
    edit(COUNTERS("5"), "<trigger on='start'><take what='b'/></trigger>", "@.");
    yard_wait(world, 1);
    edit(COUNTERS("9"), "<trigger on='start'><take what='b'/></trigger>", "@.");
    assert_true(has("a") == 9 && has("b") == 4);
}

static void tiles_are_repainted_round_what_play_has_changed(void **state)
{
    (void)state;
#define OPENS "<trigger on='start'><open area='4,1'/><open area='2,1'/></trigger>"
    edit("", OPENS, "@P....\n##D###\n......");
    yard_press(world, RC_USE);
    yard_wait(world, 1); // the wall is still moving
    edit("<tile name='brick' letter='B' wall='#f00'/>", OPENS, "@P....\nDBDBBB\n..O..#");
    save_and_load();
    yard_wait(world, 4);
    assert_string_equal(tile_at(1, 0), "floor");
    assert_string_equal(tile_at(3, 0), "secret");
    assert_string_equal(tile_at(3, 1), "brick");
    assert_string_equal(tile_at(4, 1), "floor");
    assert_string_equal(tile_at(2, 2), "column");
    assert_int_equal(world->doors.items[grid_cell(&world->grid, 2, 1)->door].mode, DOOR_OPEN);
    assert_int_equal(world->doors.items[grid_cell(&world->grid, 0, 1)->door].mode, DOOR_CLOSED);
    assert_true(has("secrets") == 1 && has("secrets-total") == 1);
    edit("", OPENS, "@P....\n##D#O#\n......");
    assert_string_equal(tile_at(4, 1), "column");
    assert_string_equal(tile_at(3, 0), "secret");
}

static void the_player_steps_out_of_a_new_wall_and_stays_on_the_map(void **state)
{
    (void)state;
    play_the_lane();
    edit(KINDS, GIFTS, "@c.#...c\n########\n..i..i..");
    assert_string_not_equal(tile_at((int)yard_x(yard_player(world)), 0), "wall");
    edit(KINDS, GIFTS, "@c\n#.");
    assert_true(yard_x(yard_player(world)) < 2);
    save_and_load();
    yard_walk(world, 1);
    assert_int_equal(has("score"), 1111);
}

static Fixed floor_at(int x)
{
    return grid_heights(&world->grid, (Site){x})->floor;
}

static void floors_go_on_moving_and_new_heights_show(void **state)
{
    (void)state;
#define RISES "<trigger on='start'><move area='2,0,2,1' floor-z='0.5' speed='0.25'/></trigger>"
    edit("", RISES, "@....");
    yard_wait(world, 1);
    edit("", RISES, "@...~");
    ASSERT_NEAR(fixed_to_float(floor_at(3)), 0.25, 0.01);
    yard_wait(world, 2);
    assert_int_equal(floor_at(3), FIXED(0.5));
    edit("", RISES "<heights area='0,0' floor-z='0.125'/>", "@....");
    assert_true(floor_at(3) == FIXED(0.5) && yard_z(yard_player(world)) == 0.125);
    edit("", RISES "<heights area='0,0' floor-z='-1'/>", "@....");
    yard_wait(world, 2);
    assert_true(floor_at(3) == FIXED(0.5) && yard_z(yard_player(world)) == -1);
    edit("", RISES, "@....");
    yard_wait(world, 1);
    assert_true(floor_at(3) == FIXED(0.5) && yard_z(yard_player(world)) == 0);
    save_and_load();
}

static void edit_script(const char *words, int first)
{
    yard_script(arena_format(&arena,
                             "function start() game.n = (game.n or 0) + 1 map.first = %d "
                             "player():give('score', 10000 * game.n) message('%s') say('%s') end",
                             first, words, words));
    edit_anyhow(KINDS, GIFTS "<trigger on='start'><run lua='start()'/></trigger>",
                "@ck....c\n########\n..i..i..");
}

static void a_level_that_must_start_again_takes_back_what_it_paid(void **state)
{
    (void)state;
    edit_script("Helo", 1);
    yard_walk(world, 1.5);
    edit_script("Hello", 1);
    assert_string_equal(said, "");
    assert_int_equal(has("score"), 11111);
    double x = yard_x(yard_player(world));
    edit_script("Hello", 2);
    assert_non_null(strstr(said, "starts again, since its scripts now start it differently"));
    assert_true(yard_x(yard_player(world)) == x && has("key") == 1);
    walk_the_lane_again();
    assert_int_equal(has("score"), 11111);
    world_end(world, RC_COMPLETED, NULL);
    edit_script("Hello", 2);
    assert_non_null(strstr(said, "it had ended"));
    walk_the_lane_again();
    assert_int_equal(has("score"), 11111);
}

static uint64_t print_of_play(const World *played)
{
    Bytes counters = {(const uint8_t *)played->players->counters, sizeof played->players->counters};
    uint64_t print = hash_bytes(played->random, counters);
    FOR_EACH (Member *const, member, played->actors.order)
        print =
            hash_bytes(print, (Bytes){(const uint8_t *)&((Actor *)*member)->pose, sizeof(Pose)});
    return print;
}

static void expect_no_change_from_reloading(const RcGame *played, int map)
{
    World *steady = test_start(played, map), *reloaded = test_start(played, map);
    for (int step = 1; step <= 1500 && steady->outcome == RC_PLAYING; step++) {
        if (step % 250 == 0) {
            World *next = campaign_carry_over(reloaded, played, &(RcProblems){0});
            world_free(reloaded);
            reloaded = next;
        }
        test_hold(steady, fidget(map, step), 1);
        test_hold(reloaded, fidget(map, step), 1);
        if (print_of_play(steady) != print_of_play(reloaded))
            fail_msg("%s differs in step %d", steady->map->id.name, step);
    }
    world_free(steady);
    world_free(reloaded);
}

static void reloading_an_unchanged_game_changes_no_play(void **state)
{
    (void)state;
    static const char *const names[] = {"starter", "brimstone", "moonfish", TOWN};
    for (int i = 0; i < COUNT_OF(names); i++) {
        RcGame *played = test_open_game(names[i]);
        for (int map = 0; map < played->maps.count; map++)
            expect_no_change_from_reloading(played, map);
        rc_game_close(played);
    }
}

static void nor_does_it_in_wolfenstein(void **state)
{
    (void)state;
    if (!getenv("RAYCASTLE_TEST_DATA"))
        skip();
    RcGame *played = test_open_original("shareware", NULL);
    for (int map = 0; map < 3; map++)
        expect_no_change_from_reloading(played, map);
    rc_game_close(played);
}

enum { WIDEST = 7, TALLEST = 6 };

// A few more letters of the drawing change each time, and it is cut to any size.
static const char *random_plan(char letters[TALLEST][WIDEST], int width, int height, uint32_t *seed)
{
    static const char brushes[] = "........##DDPO|~ccidsh";
    const char *plan = "";
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (!letters[y][x] || random_between(seed, 0, 5) == 0)
                letters[y][x] = brushes[random_between(seed, 0, (int)strlen(brushes) - 1)];
        }
        memcpy(letters[0], "@.", 2);
        plan = arena_format(&arena, "%s%s%.*s", plan, y ? "\n" : "", width, letters[y]);
    }
    return plan;
}

static void any_edit_of_a_map_leaves_a_level_that_plays_and_saves(void **state)
{
    (void)state;
    static const char mover[] = "<trigger on='timer' time='0.3'><move area='1,1,2,2' floor-z='0.4' "
                                "speed='0.3'/><open area='2,1'/></trigger>";
    static const char *const extras[] = {"", "", "<lift area='1,0,1,2' floor-z='0.6'/>",
                                         "<storey image='1.png' z='2'/>", mover};
    char letters[TALLEST][WIDEST] = {0};
    for (uint32_t seed = 1, round = 0; round < 200; round++) {
        int width = random_between(&seed, 3, WIDEST), height = random_between(&seed, 3, TALLEST);
        const char *plan = random_plan(letters, width, height, &seed);
        const char *kinds = arena_format(
            &arena,
            COIN IMP("health='10' speed='2'") "<tile name='step' letter='s' floor='#111' %s/>"
                                              "<tile name='high' letter='h' wall='#111' %s/>",
            round % 8 < 4 ? "" : "floor-z='0.2'", round % 8 < 6 ? "" : "top-z='0.5'");
        const char *extra = extras[round / 3 % COUNT_OF(extras)];
        const char *above = ".";
        for (int i = 1; i < (width + 1) * height - 1; i++)
            above = arena_format(&arena, "%s%c", above, i % (width + 1) == width ? '\n' : ' ');
        edit_anyhow(kinds, extra, arena_format(&arena, "%s\n\n%s", plan, above));
        assert_true(!*said || strstr(said, "a wall is moving"));
        if (round % 2)
            save_and_load();
        for (int step = 0; step < 100; step++)
            test_hold(world, fidget(round, step), 1);
        assert_true(yard_x(yard_player(world)) < width && yard_y(yard_player(world)) < height);
    }
}

static void the_classic_rules_start_again_only_for_another_plan(void **state)
{
    (void)state;
    const char *xml =
        "<game rules='classic'><tile name='floor' color='46,46,46'/><tile name='wall' "
        "color='35,35,35' wall='%s'/><actor name='hero' color='64,64,64' controller='player' "
        "health='100'/><map name='a' image='map.png'><give what='score' amount='5'/></map></game>";
    go_over_to(test_make_game(arena_format(&arena, xml, "#888"), "#####\n#@..#\n#####"));
    test_hold(world, (RcCommand){0}, 10);
    go_over_to(test_make_game(arena_format(&arena, xml, "#f00"), "#####\n#@..#\n#####"));
    assert_true(world->time == 10 && has("score") == 5);
    go_over_to(test_make_game(arena_format(&arena, xml, "#f00"), "#####\n#@.##\n#####"));
    assert_true(world->time == 0 && has("score") == 5);
    assert_string_equal(tile_at(3, 1), "wall");
}

#define TEST(name) cmocka_unit_test_teardown(name, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(nothing_is_paid_twice_or_undone),
        TEST(spawns_come_move_and_go),
        TEST(a_monster_that_has_walked_off_still_belongs_to_its_spawn),
        TEST(named_spawns_that_change_places_keep_their_own_actors),
        TEST(actors_take_up_what_their_kinds_say_now),
        TEST(a_new_trigger_fires_once_and_a_mended_one_does_not),
        TEST(a_starting_value_shows_until_play_has_changed_it),
        TEST(tiles_are_repainted_round_what_play_has_changed),
        TEST(the_player_steps_out_of_a_new_wall_and_stays_on_the_map),
        TEST(floors_go_on_moving_and_new_heights_show),
        TEST(a_level_that_must_start_again_takes_back_what_it_paid),
        TEST(reloading_an_unchanged_game_changes_no_play),
        TEST(nor_does_it_in_wolfenstein),
        TEST(any_edit_of_a_map_leaves_a_level_that_plays_and_saves),
        TEST(the_classic_rules_start_again_only_for_another_plan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
