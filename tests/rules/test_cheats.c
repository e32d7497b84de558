// What cheats do to a world, under both rule sets.
#include <stdlib.h>

#include "rules/campaign.h"
#include "rules/cheats.h"
#include "rules/inventory.h"
#include "support/fidget.h"
#include "support/plans.h"
#include "support/yard.h"
#include "world/snapshot.h"

// The second room is sealed, and a guard waits in it.
#define TWO_ROOMS "##########\n#...#....#\n#>..#..g.#\n#...#....#\n##########"
#define CLUTTER                                                                                    \
    "..##########\n.#..g.|..c.#\n##.>..#.##.#\n#P..#.L.##g#\n#...#.#....#\n###|#P######\n"         \
    "#.g...k.####\n########.###"
#define FREE_CLUTTER                                                                               \
    "..##########\n.#..d.D..O.#\n##.@..#.~~.#\n#P..#.K|~~=#\n#...#.#.k..#\n###D#P######\n"         \
    "#.O.|.d.####\n########.###"

static void cheat(World *world, Cheat which)
{
    cheat_apply(world, world->players, which);
}

static int has(const World *world, const char *counter)
{
    return rc_world_counter(world, counter);
}

static World *restored(World *world)
{
    Writer snapshot = {0};
    snapshot_write(world, &snapshot);
    World *copy = snapshot_read(world->game, writer_bytes(&snapshot), "copy", &(RcProblems){0});
    assert_non_null(copy);
    writer_free(&snapshot);
    return copy;
}

static void no_harm_stops_blows_floors_and_effects(void **state)
{
    (void)state;
    World *world = yard("<tile name='lava' letter='l' floor='#f00' damage='5'/>",
                        "<trigger on='timer' time='0.2' times='0'><take what='health'/></trigger>",
                        "#####\n#@ll#\n#####");
    int health = has(world, "health");
    cheat(world, CHEAT_NO_HARM);
    rc_world_hurt(world, rc_world_player(world).uid, 1000);
    yard_walk(world, 3);
    assert_int_equal(has(world, "health"), health);
    cheat(world, CHEAT_NO_HARM);
    yard_wait(world, 1);
    assert_true(has(world, "health") <= health - 10);
}

static void a_guard_hears_one_who_came_through_the_wall_but_cannot_harm_them(void **state)
{
    (void)state;
    RcGame *game = test_make_original(LAYOUT_ID, TWO_ROOMS);
    World *world = test_start(game, 0);
    cheat(world, CHEAT_NO_HARM);
    cheat(world, CHEAT_NO_WALLS);
    while (rc_world_player(world).x < 5.5)
        test_hold(world, (RcCommand){.advance = RC_WALK}, 1);
    test_hold(world, (RcCommand){0}, 1000);
    assert_int_equal(has(world, "health"), 100);
    cheat(world, CHEAT_NO_HARM);
    test_hold(world, (RcCommand){0}, 1000);
    assert_true(has(world, "health") < 100);
    world_free(world);
    rc_game_close(game);
}

static void expect_to_come_out_on_the_nearer_side(World *world)
{
    const double inside[] = {4.3, 4.7}, outside[] = {3.5, 5.5};
    for (int i = 0; i < 2; i++) {
        cheat(world, CHEAT_NO_WALLS);
        rc_world_place_player(world, inside[i], 1.5, 0);
        cheat(world, CHEAT_NO_WALLS);
        ASSERT_NEAR(rc_world_player(world).x, outside[i], 0.001);
        ASSERT_NEAR(rc_world_player(world).y, 1.5, 0.001);
    }
    cheat(world, CHEAT_NO_WALLS);
    rc_world_place_player(world, 2.2, 2.7, 0);
    cheat(world, CHEAT_NO_WALLS);
    ASSERT_NEAR(rc_world_player(world).x, 2.2, 0.001);
}

static void walls_put_the_player_out_by_the_shortest_way(void **state)
{
    (void)state;
    RcGame *game = test_make_original(LAYOUT_ID, TWO_ROOMS);
    World *world = test_start(game, 0);
    expect_to_come_out_on_the_nearer_side(world);
    world_free(world);
    rc_game_close(game);
    expect_to_come_out_on_the_nearer_side(
        yard("", "", "#######\n#...#.#\n#@..#.#\n#...#.#\n#######"));
}

static bool can_walk(World *world)
{
    bool has_moved = false;
    for (int way = 0; way < 4 && !has_moved; way++) {
        World *copy = restored(world);
        RcActor from = rc_world_player(copy);
        rc_world_place_player(copy, from.x, from.y, way * 90);
        test_hold(copy, (RcCommand){.advance = RC_WALK}, 3);
        has_moved = rc_world_player(copy).x != from.x || rc_world_player(copy).y != from.y;
        world_free(copy);
    }
    return has_moved;
}

// With heights, one may stand on a wall, or be too near to what is overhead.
static bool is_in_wall(World *world)
{
    RcActor player = rc_world_player(world);
    RcSpace space;
    if (!world->grid.heights)
        return world_tile(world, (int)player.x, (int)player.y)->shape == SHAPE_BLOCK;
    assert_true(rc_world_space(world, player.x, player.y, player.z, &space));
    return player.z < space.floor - 0.001 || player.z + 0.5 > space.ceiling;
}

// Returns how often the player was in a wall when the cheat was switched off.
static int wander_through_walls(World *world, uint32_t seed, int rounds)
{
    int rescues = 0;
    cheat(world, CHEAT_NO_HARM);
    cheat(world, CHEAT_GIVE_ALL);
    for (int round = 0, step = 0; round < rounds && cheats_can_apply(world); round++) {
        cheat(world, CHEAT_NO_WALLS);
        for (int left = 20 + round * 37 % 100; left > 0; left--) {
            RcCommand command = fidget(seed, step++);
            rc_world_step(world, &command, 1 + step % 3 * (int)(seed % 4));
            RcActor player = rc_world_player(world);
            assert_true(player.x > 0 && player.x < world->grid.width);
            assert_true(player.y > 0 && player.y < world->grid.height);
        }
        if (!cheats_can_apply(world))
            break;
        rescues += is_in_wall(world);
        cheat(world, CHEAT_NO_WALLS);
        assert_false(world->players->cheats.no_walls);
        assert_false(is_in_wall(world));
        assert_true(can_walk(world));
    }
    return rescues;
}

static void wander_in(const RcGame *game, int map, int seeds)
{
    int rescues = 0;
    for (int seed = 0; seed < seeds; seed++) {
        World *world = test_start(game, map);
        rescues += wander_through_walls(world, seed, 25);
        world_free(world);
    }
    assert_true(rescues >= seeds);
}

static void nobody_leaves_the_map_or_stays_stuck(void **state)
{
    (void)state;
    RcGame *games[] = {test_make_original(LAYOUT_ID, CLUTTER), test_open_game("brimstone")};
    wander_in(games[0], 0, 40);
    wander_in(yard("", "", FREE_CLUTTER)->game, 0, 40);
    for (int map = 0; map < games[1]->maps.count; map++)
        wander_in(games[1], map, 2);
    for (int i = 0; i < COUNT_OF(games); i++)
        rc_game_close(games[i]);
}

static void nor_in_the_originals_maps(void **state)
{
    (void)state;
    if (!getenv("RAYCASTLE_TEST_DATA"))
        skip();
    RcGame *game = test_open_original("shareware", NULL);
    for (int map = 0; map < 10; map++)
        wander_in(game, map, 3);
    rc_game_close(game);
}

static void give_all_gives_supplies_and_leaves_the_story_alone(void **state)
{
    (void)state;
    static const struct {
        const char *game, *counter;
        int amount;
    } expected[] = {{"brimstone", "launcher", 1}, {"brimstone", "rockets", 20},
                    {"brimstone", "armour", 100}, {"brimstone", "blue-key", 1},
                    {"brimstone", "claws", 0},    {"brimstone", "tyrant-risen", 0},
                    {"brimstone", "score", 0},    {"moonfish", "money", 99999},
                    {"moonfish", "gold-rod", 1},  {"moonfish", "sprat", 0},
                    {"moonfish", "past-5", 0},    {"moonfish", "health", 100}};
    RcGame *game = NULL;
    for (int i = 0; i < COUNT_OF(expected); i++) {
        if (i == 0 || expected[i].game[0] != expected[i - 1].game[0]) {
            rc_game_close(game);
            game = test_open_game(expected[i].game);
        }
        World *world = test_start(game, 0);
        rc_world_give(world, "health", -50);
        cheat(world, CHEAT_GIVE_ALL);
        assert_int_equal(has(world, expected[i].counter), expected[i].amount);
        world_free(world);
    }
    rc_game_close(game);
}

static void mli_does_what_the_originals_does(void **state)
{
    (void)state;
    RcGame *game = test_make_original(LAYOUT_ID, TWO_ROOMS);
    World *world = test_start(game, 0);
    rc_world_give(world, "health", -70);
    rc_world_give(world, "score", 40000);
    cheat(world, CHEAT_MLI);
    assert_int_equal(has(world, "health"), 100);
    assert_int_equal(has(world, "ammo"), 99);
    assert_true(has(world, "gold-key") && has(world, "silver-key") && !has(world, "third-key"));
    assert_string_equal(world->players->weapon->id.name, "chain-gun");
    assert_int_equal(has(world, "score"), 0);
    assert_int_equal(has(world, "time"), 42000 / TICS_PER_SECOND);
    rc_world_give(world, "score", 40000);
    assert_int_equal(has(world, "lives"), 4);
    World *copy = restored(world);
    assert_int_equal(has(copy, "time"), has(world, "time"));
    world_free(copy);
    world_free(world);
    rc_game_close(game);
}

static void expect_cheats(World *world)
{
    Cheats cheats = world->players->cheats;
    assert_true(cheats.were_used && cheats.no_harm && cheats.no_walls);
    assert_int_equal(has(world, "time"), 0);
    world_free(world);
}

static void cheats_outlast_the_level_but_its_time_does_not(void **state)
{
    (void)state;
    RcGame *game = test_open_game("brimstone");
    World *world = test_start(game, 0);
    cheat(world, CHEAT_NO_HARM);
    cheat(world, CHEAT_NO_WALLS);
    expect_cheats(restored(world));
    cheat(world, CHEAT_MLI);
    World *edited = campaign_carry_over(world, game, &(RcProblems){0});
    assert_int_equal(snapshot_hash(edited), snapshot_hash(world)); // the level goes on
    world_free(edited);
    for (world->outcome = RC_COMPLETED; world->outcome <= RC_DIED; world->outcome++) {
        RcProblems problems = {0};
        expect_cheats(campaign_jump(world, &game->maps.items[1], &problems));
        expect_cheats(campaign_carry_over(world, game, &problems));
        problems_clear(&problems);
    }
    world->outcome = RC_DIED;
    expect_cheats(campaign_continue(world, &(RcProblems){0}));
    world_free(world);
    rc_game_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_harm_stops_blows_floors_and_effects),
        cmocka_unit_test(a_guard_hears_one_who_came_through_the_wall_but_cannot_harm_them),
        cmocka_unit_test(walls_put_the_player_out_by_the_shortest_way),
        cmocka_unit_test(nobody_leaves_the_map_or_stays_stuck),
        cmocka_unit_test(nor_in_the_originals_maps),
        cmocka_unit_test(give_all_gives_supplies_and_leaves_the_story_alone),
        cmocka_unit_test(mli_does_what_the_originals_does),
        cmocka_unit_test(cheats_outlast_the_level_but_its_time_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
