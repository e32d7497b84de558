// Fish, rods and thieves, in small games.
#include <stdlib.h>
#include <string.h>

#include "rules/free/crowd.h"
#include "rules/free/harm.h"
#include "rules/free/senses.h"
#include "rules/free/things.h"
#include "support/angler.h"
#include "support/yard.h"
#include "world/snapshot.h"

#define IDLE ((RcCommand){0})
#define FIRE ((RcCommand){.buttons = RC_FIRE})
#define RIVER "..~~~~~~~~~~\n@.~~~f~~~~~~\n..~~~~~~~~~~"

static const char xml[] =
    "<game>"
    "<tile name='land' color='46,46,46' floor='#555555'/>"
    "<tile name='water' color='126,126,126' floor='#008080' terrain='water'/>"
    "<tile name='deep' color='68,68,68' like='water'/>"
    "<tile name='bridge' color='61,61,61' floor='#804000' terrain='bridge'/>"
    "<tile name='rail' color='124,124,124' like='bridge' shape='thin' wall='#ffffff'/>"
    "<counter name='power'/><counter name='tension'/><counter name='progress'/><counter "
    "name='worms'/>"
    "<counter name='caught'/><counter name='snaps'/><counter name='escapes'/><counter "
    "name='scares'/>"
    "<counter name='misses'/><counter name='getaways'/>"
    "<weapon name='stick' owned='true'><melee damage='100'/></weapon>"
    "<weapon name='rod' owned='true'><rod power='power' tension='tension' progress='progress'>"
    "<bait uses='worms' float='float' appeal='200'/><bait float='float'/></rod></weapon>"
    "<actor name='hero' color='64,64,64' controller='player' health='100'/>"
    "<actor name='float' height='0.1'>"
    "<trigger on='snap'><give what='snaps'/></trigger><trigger on='escape'><give "
    "what='escapes'/></trigger>"
    "<trigger on='scare'><give what='scares'/></trigger><trigger on='miss'><give "
    "what='misses'/></trigger></actor>"
    "<actor name='fish' controller='fish' moves='swim' speed='1' turn-speed='180' "
    "faction='neutral'>"
    "<ai sight='3' roam='8'/><fish %s/><trigger on='catch'><give what='caught'/></trigger></actor>"
    "<actor name='store' color='83,83,83' solid='true'/><actor name='lair' color='76,76,76'/>"
    "<actor name='loose-fish' height='0.2' gravity='4'><pickup><give "
    "what='caught'/></pickup></actor>"
    "<actor name='thief' controller='chase' health='10' speed='3' height='0.7'>"
    "<steals from='store' to='lair'><loot actor='loose-fish'/></steals>"
    "<trigger on='getaway'><give what='getaways'/></trigger></actor>"
    "<map name='pond' image='map.png'/></game>";

static Arena arena;
static RcGame *game;
static World *world;
static Thing *fish;

static Thing *put(const char *kind, Point at)
{
    return thing_spawn(world, GAME_FIND(game->actors, kind), (Position){at}, 0);
}

// An f is a fish in water.
static void start(const char *habits, const char *lines)
{
    char *map = arena_format(&arena, "%s", lines), *place = strchr(map, 'f');
    int row = (int)strcspn(map, "\n") + 1, at = place ? (int)(place - map) : 0;
    if (place)
        *place = '~';
    world = test_start(game = test_make_game(arena_format(&arena, xml, habits), map), 0);
    fish = place ? put("fish", point_of_tile(at % row, at / row)) : NULL;
    test_hold(world, IDLE, 1);
}

static int finish(void **state)
{
    (void)state;
    world_free(world);
    rc_game_close(game);
    arena_clear(&arena);
    return 0;
}

static int counter(const char *name)
{
    return rc_world_counter(world, name);
}

static void set_counter(const char *name, int value)
{
    world->players->counters[((const CounterDef *)GAME_FIND(game->counters, name))->id.index] =
        value;
}

static void fish_until(AnglerStage stage)
{
    for (int tic = 0; angler_of(world, world->players)->stage != (int)stage; tic++) {
        assert_true(tic < 120 * TICS_PER_SECOND);
        test_hold(world, angler_command(world, 60), 1);
    }
}

static void field_values_fall_at_every_move_and_no_goal_is_out_of_reach(void **state)
{
    (void)state;
    start("", "@...........\n"
              ".~~~~|=|~~~.\n"
              ".~..~|=|~.~.\n"
              ".~~f~.....~.\n"
              "....~~~~~~~.\n"
              ".~~.........\n"
              ".~~..~~~~~..");
    int goals = 0, moves = 0, under_bridge = 0;
    for (int tic = 0; tic < 40000; tic++) {
        Thing before = *fish;
        test_hold(world, IDLE, 1);
        assert_int_not_equal(ground_under(world, fish)->terrain, TERRAIN_LAND);
        assert_true(abs(angle_between(before.actor.pose.angle, fish->actor.pose.angle)) <=
                    FIXED(180.0 / 70) + 1);
        Journey journey = fish_journey(fish, fish->intent.goal.at);
        int value = paths_distance(world, journey, thing_position(fish));
        if (before.intent.has_goal && !fish->intent.has_goal)
            assert_int_equal(value, 0);
        if (!before.intent.has_goal && fish->intent.has_goal) {
            assert_true(fish->intent.goal.at.y < FIXED(5));
            goals++;
        }
        if (before.cell != fish->cell) {
            assert_true(value < paths_distance(world, journey, thing_position(&before)));
            moves++;
            under_bridge += ground_under(world, fish)->terrain == TERRAIN_BRIDGE;
        }
    }
    assert_true(goals > 50 && moves > 400 && under_bridge > 10);
}

static void a_fish_keeps_to_its_own_waters_and_one_in_a_puddle_stays(void **state)
{
    (void)state;
    start("waters='deep'", "@..........\n.~.~f~DDDD.\n...........");
    const Thing *stranded = put("fish", point_of_tile(1, 1));
    test_hold(world, IDLE, 500);
    for (int tic = 0; tic < 3000; tic++, test_hold(world, IDLE, 1))
        assert_string_equal(ground_under(world, fish)->id.name, "deep");
    assert_int_equal(stranded->cell, 12);
}

static void bait_beyond_sight_is_ignored(void **state)
{
    (void)state;
    start("bite='100' waters='deep' patience='1t'", "..~~~~~~~~~DD\n@.~~~~~~~~~fD\n..~~~~~~~~~DD");
    fish_until(ANGLER_WAITING);
    for (int tic = 0; tic < 3000; tic++, test_hold(world, IDLE, 1))
        assert_int_equal(angler_of(world, world->players)->stage, ANGLER_WAITING);
    Point bait = angler_lure(world, angler_of(world, world->players))->actor.pose.at;
    crowd_move(world, fish, point_add(bait, (Point){FIXED(2.9)}));
    test_hold(world, IDLE, 2);
    assert_int_equal(angler_of(world, world->players)->stage, ANGLER_APPROACHED);
}

static void a_cast_flies_in_an_arc_as_far_as_it_was_wound_up(void **state)
{
    (void)state;
    start("bite='0'", RIVER);
    test_hold(world, FIRE, 81);
    assert_int_equal(counter("power"), 100);
    test_hold(world, IDLE, 1);
    const Thing *lure = angler_lure(world, angler_of(world, world->players));
    test_hold(world, IDLE, 20);
    assert_true(lure->actor.pose.z > FIXED(0.8));
    fish_until(ANGLER_WAITING);
    assert_int_equal(lure->actor.pose.at.x, FIXED(6.5));
    assert_int_equal(lure->actor.pose.z, 0);

    test_hold(world, FIRE, 1);
    assert_true(actor_is_gone(&lure->actor));
    rc_world_place_player(world, 0.5, 0.5, 270);
    test_hold(world, IDLE, 1);
    test_hold(world, FIRE, 1);
    test_hold(world, IDLE, 60);
    assert_int_equal(counter("misses"), 1);
}

static void a_strike_must_come_at_the_bite_which_takes_the_bait(void **state)
{
    (void)state;
    start("bite='100' patience='0.5'", RIVER);
    set_counter("worms", 5);
    fish_until(ANGLER_NIBBLED);
    test_hold(world, FIRE, 1);
    assert_int_equal(counter("scares"), 1);
    assert_int_equal(counter("worms"), 5);
    fish_until(ANGLER_BITTEN);
    test_hold(world, IDLE, 57);
    assert_int_equal(counter("escapes"), 1);
    assert_int_equal(counter("worms"), 4);
    fish_until(ANGLER_FIGHTING);
    fish_until(ANGLER_IDLE);
    assert_int_equal(counter("caught"), 1);
    assert_int_equal(rc_world_actor_count(world), 1);
}

static void a_strong_fish_must_be_played(void **state)
{
    (void)state;
    start("bite='100' patience='0.5' pull='120' stamina='8'", RIVER);
    fish_until(ANGLER_FIGHTING);
    test_hold(world, FIRE, 8 * TICS_PER_SECOND);
    assert_int_equal(counter("snaps"), 1);
    fish_until(ANGLER_FIGHTING);
    test_hold(world, IDLE, 6 * TICS_PER_SECOND);
    assert_int_equal(counter("escapes"), 1);
    fish_until(ANGLER_FIGHTING);
    for (; !counter("caught"); test_hold(world, angler_command(world, 0), 1)) {
        assert_int_equal(angler_of(world, world->players)->stage, ANGLER_FIGHTING);
        assert_int_equal(ground_under(world, fish)->terrain, TERRAIN_WATER);
    }
    assert_int_equal(counter("tension") + counter("progress"), 0);
}

static void drawing_a_weapon_brings_the_line_in(void **state)
{
    (void)state;
    start("bite='100'", RIVER);
    fish_until(ANGLER_FIGHTING);
    test_hold(world, (RcCommand){.buttons = RC_FIRST_WEAPON}, 1);
    assert_int_equal(rc_world_actor_count(world), 2);
    assert_int_equal(counter("progress"), 0);
    assert_null(angler_with(world, fish));
}

static void a_save_made_at_any_moment_of_a_catch_goes_on_identically(void **state)
{
    (void)state;
    start("bite='100' pull='90' stamina='5'", RIVER);
    int reeling = 0;
    for (int tic = 0; !counter("caught"); tic += 20) {
        assert_true(tic < 120 * TICS_PER_SECOND);
        size_t size = 0;
        void *saved = rc_world_snapshot(world, &size);
        World *copy = rc_world_restore(game, saved, size, &(RcProblems){0});
        reeling += world->players->phase == POSE_REELING;
        for (int i = 0; i < 20; i++) {
            RcCommand command = angler_command(world, 60);
            test_hold(world, command, 1);
            test_hold(copy, command, 1);
        }
        assert_true(snapshot_hash(copy) == snapshot_hash(world));
        world_free(copy);
        free(saved);
    }
    assert_true(reeling > 3);
}

static void a_thief_crosses_the_bridge_for_the_catch_and_drops_it_when_killed(void **state)
{
    (void)state;
    start("", "...~~...\n.S.~~..L\n...==...\n@..~~...");
    set_counter("caught", 2);
    Thing *thief = put("thief", point_of_tile(7, 0));
    for (int tic = 0; counter("caught"); tic++, test_hold(world, IDLE, 1)) {
        assert_true(tic < 20 * TICS_PER_SECOND);
        assert_int_not_equal(ground_under(world, thief)->terrain, TERRAIN_WATER);
    }
    assert_int_equal(counter("getaways"), 1);
    test_hold(world, IDLE, 20);
    const Thing *loot = pool_get(&world->actors, thief->intent.carried);
    assert_true(loot->actor.pose.z > FIXED_HALF);
    thing_kill(world, thief, NULL);
    test_hold(world, IDLE, 70);
    assert_int_equal(loot->actor.pose.z, 0);
    rc_world_place_player(world, fixed_to_float(loot->actor.pose.at.x),
                          fixed_to_float(loot->actor.pose.at.y), 0);
    test_hold(world, IDLE, 1);
    assert_int_equal(counter("caught"), 1);
}

// Its river is sunk between banks, and the hero stands on a tower.
static void start_in_the_gorge(void)
{
    game = test_make_game(
        "<game><tile name='land' color='46,46,46' floor='#555555'/>"
        "<tile name='water' color='126,126,126' floor='#555555' floor-z='-1' surface='#008080' "
        "surface-z='-0.5' terrain='water'/>"
        "<counter name='power'/><counter name='caught'/>"
        "<weapon name='rod' owned='true'><rod power='power'><bait float='float'/></rod></weapon>"
        "<actor name='hero' color='64,64,64' controller='player' health='100'/>"
        "<actor name='float'><trigger on='splash'><spawn actor='splash'/></trigger></actor>"
        "<actor name='splash' z='0.125'/>"
        "<actor name='store' color='83,83,83' solid='true'/><actor name='lair' color='76,76,76'/>"
        "<actor name='loose-fish'><pickup><give what='caught'/></pickup></actor>"
        "<actor name='bat' controller='chase' moves='fly' z='0.3' health='10'>"
        "<steals from='store' to='lair'><loot actor='loose-fish'/></steals></actor>"
        "<map name='gorge' image='map.png'><heights area='0,0' floor-z='5'/></map></game>",
        "@.~~~~~~....\n..~~~~~~....\n.S~~~~~~...L");
    world = test_start(game, 0);
}

static Thing *find(const char *kind)
{
    return yard_nearest(world, (Point){0}, GAME_FIND(game->actors, kind));
}

static void a_float_and_its_splash_lie_on_the_surface_of_sunk_water(void **state)
{
    (void)state;
    start_in_the_gorge();
    fish_until(ANGLER_WAITING);
    assert_int_equal(find("float")->actor.pose.z, FIXED(-0.5));
    assert_int_equal(find("splash")->actor.pose.z, FIXED(-0.375));
}

static void a_flying_thief_comes_down_to_the_store_though_its_enemy_is_high_up(void **state)
{
    (void)state;
    start_in_the_gorge();
    set_counter("caught", 1);
    thing_alert(world, put("bat", point_of_tile(11, 0)), player_thing(world, world->players));
    test_hold(world, IDLE, 15 * TICS_PER_SECOND);
    assert_int_equal(counter("caught"), 0);
    assert_null(find("loose-fish"));
}

#define TEST(test) cmocka_unit_test_teardown(test, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(field_values_fall_at_every_move_and_no_goal_is_out_of_reach),
        TEST(a_fish_keeps_to_its_own_waters_and_one_in_a_puddle_stays),
        TEST(bait_beyond_sight_is_ignored),
        TEST(a_cast_flies_in_an_arc_as_far_as_it_was_wound_up),
        TEST(a_strike_must_come_at_the_bite_which_takes_the_bait),
        TEST(a_strong_fish_must_be_played),
        TEST(drawing_a_weapon_brings_the_line_in),
        TEST(a_save_made_at_any_moment_of_a_catch_goes_on_identically),
        TEST(a_thief_crosses_the_bridge_for_the_catch_and_drops_it_when_killed),
        TEST(a_float_and_its_splash_lie_on_the_surface_of_sunk_water),
        TEST(a_flying_thief_comes_down_to_the_store_though_its_enemy_is_high_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
