// Controllers, senses, factions, animations and possession.
#include <string.h>

#include "support/yard.h"

#define IMP                                                                                        \
    "<weapon name='gun' owned='true'><hitscan damage='10'/></weapon>"                              \
    "<weapon name='claws' refire='1' delay='0.2'><melee damage='10'/></weapon>"                    \
    "<actor name='imp' letter='i' controller='chase' health='30' speed='1.2' height='0.6'"         \
    "       weapon='claws' score='100' drop='key' angle='180'>"                                    \
    "  <animation name='walk' sprite='#111|#222'/><animation name='attack' sprite='#333|#444'/>"   \
    "  <animation name='pain' sprite='#555'/><animation name='die' sprite='#666|#777'/></actor>"

static bool has_enemy(const World *world, const char *kind)
{
    return pool_get(&world->actors, yard_find(world, kind)->intent.enemy);
}

static double distance_to(const World *world, const char *kind)
{
    return yard_distance(yard_player(world), yard_find(world, kind));
}

static void a_monster_approaches_and_strikes_once_a_second(void **state)
{
    (void)state;
    World *world = yard(IMP, "", "@.......i");
    yard_wait(world, 1);
    double before = distance_to(world, "imp");
    yard_wait(world, 2);
    ASSERT_NEAR(before - distance_to(world, "imp"), 2.4, 0.01);
    while (rc_world_counter(world, "health") == 100)
        test_hold(world, (RcCommand){0}, 1);
    assert_string_equal(yard_find(world, "imp")->actor.state->id.name, "attack");
    test_hold(world, (RcCommand){0}, 5 * 70 - 1);
    assert_int_equal(rc_world_counter(world, "health"), 50);
    test_hold(world, (RcCommand){0}, 1);
    assert_int_equal(rc_world_counter(world, "health"), 40);
    ASSERT_NEAR(distance_to(world, "imp"), 0.8, 0.005);
    yard_wait(world, 4);
    assert_int_equal(world->outcome, RC_DIED);
}

static void it_flinches_dies_drops_and_leaves_a_corpse(void **state)
{
    (void)state;
    World *world = yard(
        IMP
        "<actor name='wisp' letter='w' like='imp' corpse='1' drop-chance='0' moves='fly' z='0.3'/>",
        "", "@.......iw");
    yard_press(world, RC_FIRE);
    const Thing *imp = yard_find(world, "imp");
    assert_string_equal(imp->actor.state->id.name, "pain");
    test_hold(world, (RcCommand){.buttons = RC_FIRE}, 70);
    assert_string_equal(imp->actor.state->id.name, "die");
    assert_int_equal(rc_world_counter(world, "score"), 100);
    assert_int_equal(rc_world_counter(world, "kill-ratio"), 50);
    test_hold(world, (RcCommand){.buttons = RC_FIRE}, 150);
    assert_int_equal(yard_find(world, "wisp")->actor.pose.z, 0);
    yard_wait(world, 2);
    assert_null(yard_find(world, "wisp"));
    assert_ptr_equal(yard_find(world, "imp"), imp);
    assert_int_equal(yard_count_living(world, "key"), 1);
    assert_int_equal(world->controllers.order.count, 1);
    yard_walk(world, 5);
    assert_true(yard_x(yard_player(world)) > 9);
}

static void it_sees_within_its_cone_and_radius(void **state)
{
    (void)state;
    static const struct {
        const char *plan;
        bool sees;
    } cases[] = {{"@...w", true},  {"@.....w", false}, {"w...@", false},
                 {"@.D.w", false}, {"@|~.w", true},    {"@.O.w", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        World *world = yard(
            IMP "<actor name='watcher' letter='w' like='imp'><ai sight='5' cone='90'/></actor>", "",
            cases[i].plan);
        yard_wait(world, 0.5);
        assert_int_equal(has_enemy(world, "watcher"), cases[i].sees);
    }
}

static void it_hears_only_through_open_doors(void **state)
{
    (void)state;
    World *world = yard(IMP, "", "@D..\n###.\ni...");
    yard_press(world, RC_FIRE);
    assert_false(has_enemy(world, "imp"));
    yard_press(world, RC_USE);
    yard_wait(world, 1);
    assert_false(has_enemy(world, "imp"));
    yard_press(world, RC_FIRE);
    assert_true(has_enemy(world, "imp"));
}

static void it_finds_the_way_that_its_kind_may_take(void **state)
{
    (void)state;
    static const struct {
        const char *kind;
        double least, most; // seconds
    } cases[] = {{"imp", 8, 18}, {"bat", 1, 3}, {"dog", 30, 30}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char spawn[] = "<spawn actor='___' at='4.5,0.5'/>";
        memcpy(strchr(spawn, '_'), cases[i].kind, 3);
        World *world = yard(IMP "<actor name='bat' like='imp' moves='fly' z='0.3'/><actor "
                                "name='dog' like='imp' opens-doors='false'/>",
                            spawn, "@.~...\n.##K#.\n.d..#.\n.O..D.\n....#.");
        while (rc_world_counter(world, "health") == 100 && world->time < 30 * 70)
            test_hold(world, (RcCommand){0}, 1);
        assert_in_range(world->time, cases[i].least * 70, cases[i].most * 70);
    }
}

static void a_crowd_gets_through_one_door(void **state)
{
    (void)state;
    World *world = yard(IMP "<actor name='sheep' letter='s' like='imp' weapon=''/>", "",
                        ".....#ssss\n.....#ssss\n.@....ssss\n.....#ssss\n.....#ssss");
    yard_press(world, RC_FIRE);
    yard_wait(world, 30);
    for (int i = 0; i < world->actors.order.count; i++)
        assert_true(yard_x(thing_at(world, i)) < 5);
}

static void others_stand_keep_their_distance_flee_or_forget(void **state)
{
    (void)state;
    static const char kinds[] =
        IMP "<actor name='turret' letter='t' like='imp' controller='stand' weapon='gun'/>"
            "<actor name='mage' letter='m' like='imp' controller='keep-distance'/>"
            "<actor name='rat' letter='r' like='imp' controller='flee'/>"
            "<actor name='oaf' letter='o' like='imp' speed='0.1'><ai memory='2'/></actor>";
    World *world = yard(kinds, "", "@....t");
    yard_wait(world, 2);
    ASSERT_NEAR(distance_to(world, "turret"), 5, 0);
    assert_int_equal(rc_world_counter(world, "health"), 60);
    for (int far = 0; far < 2; far++) {
        world = yard(kinds, "", far ? "@........m" : "@m........");
        yard_wait(world, 6);
        ASSERT_NEAR(distance_to(world, "mage"), 4, 0.6);
    }
    world = yard(kinds, "", "@.r..\n####.\n.....");
    yard_wait(world, 5);
    assert_true(yard_y(yard_find(world, "rat")) > 2 && yard_x(yard_find(world, "rat")) < 1);
    world = yard(kinds, "", "@...o\n.####");
    yard_wait(world, 3);
    rc_world_place_player(world, 0.5, 1.5, 0);
    yard_wait(world, 1.8);
    assert_true(has_enemy(world, "oaf"));
    yard_wait(world, 0.5);
    assert_false(has_enemy(world, "oaf"));
}

static void a_patrol_walks_its_round(void **state)
{
    (void)state;
    World *world = yard(IMP "<actor name='guard' like='imp' controller='patrol'/>",
                        "<spawn actor='guard' at='2.5,0.5'><waypoint at='6.5,2.5'/><waypoint "
                        "at='2.5,0.5'/></spawn>",
                        "@#..#..\n##..#..\n##.....");
    int rounds = 0;
    for (int i = 0; i < 30 * 70; i++) {
        test_hold(world, (RcCommand){0}, 1);
        const Thing *guard = yard_find(world, "guard");
        rounds += rounds % 2 ? yard_y(guard) < 0.9 : yard_x(guard) > 6.1;
    }
    assert_in_range(rounds, 6, 8);
}

static void a_fish_wanders_but_never_leaves_the_water(void **state)
{
    (void)state;
    World *world = yard("<actor name='fish' controller='wander' moves='swim' faction='neutral'/>",
                        "<spawn actor='fish' at='1.5,0.5'/><spawn actor='fish' at='0.5,2.5'/>",
                        ".~~=~~\n.....~\n~.~~~~\n......\n..@...");
    uint32_t visited = 0;
    for (int i = 0; i < 120 * 70; i++) {
        test_hold(world, (RcCommand){0}, 1);
        visited |= 1U << thing_at(world, 0)->cell;
        assert_int_equal(thing_at(world, 1)->cell, 12);
    }
    assert_int_equal(visited, 0740000 | 04000 | 076); // in octal, two digits are a row
}

static void factions_fight_each_other_and_spare_their_own(void **state)
{
    (void)state;
    World *world =
        yard(IMP "<actor name='ally' letter='a' like='imp' faction='player' health='90'/>",
             "<spawn actor='imp' at='7.5,0.5' faction='rebel'/>", "@.a..i..");
    assert_int_equal(rc_world_counter(world, "kills-total"), 2);
    yard_press(world, RC_FIRE);
    assert_int_equal(yard_find(world, "ally")->actor.health, 90);
    yard_wait(world, 20);
    assert_int_equal(yard_count_living(world, "imp"), 0);
    assert_int_equal(yard_count_living(world, "ally"), 1);
    assert_int_equal(rc_world_counter(world, "health"), 100);
}

static void a_touch_can_hurt_and_a_chain_of_states_can_fire(void **state)
{
    (void)state;
    World *world = yard("<actor name='mine' letter='m' damage='7' bursts='true'/>", "", "@m.");
    yard_walk(world, 1);
    assert_int_equal(rc_world_counter(world, "health"), 93);
    assert_null(yard_find(world, "mine"));
    world = yard(
        "<weapon name='gun' refire='9'><hitscan damage='5'/></weapon>"
        "<actor name='gunner' letter='g' controller='stand' health='1' weapon='gun'>"
        "<state name='stand' next='stand'/><state name='attack' time='0.2' at-end='fire'/>"
        "<state time='0' at-end='fire'/><state time='0.2' at-end='fire' next='stand'/></actor>",
        "", "@..g");
    yard_wait(world, 3);
    assert_int_equal(rc_world_counter(world, "health"), 85);
    assert_string_equal(yard_find(world, "gunner")->actor.state->id.name, "stand");
}

static void the_player_can_possess_a_monster_and_come_back(void **state)
{
    (void)state;
    World *world = yard(IMP, "", "@#d...i");
    const Thing *hero = yard_player(world), *imp = yard_find(world, "imp");
    yard_press(world, RC_POSSESS);
    assert_ptr_equal(yard_player(world), imp);
    yard_walk(world, 4);
    yard_press(world, RC_FIRE);
    yard_wait(world, 1);
    assert_int_equal(yard_find(world, "dummy")->actor.health, 90);
    yard_press(world, RC_POSSESS);
    assert_ptr_equal(yard_player(world), hero);
    rc_world_place_player(world, 6.5, 0.5, 0);
    yard_wait(world, 4);
    assert_true(hero->actor.health < 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_monster_approaches_and_strikes_once_a_second),
        cmocka_unit_test(it_flinches_dies_drops_and_leaves_a_corpse),
        cmocka_unit_test(it_sees_within_its_cone_and_radius),
        cmocka_unit_test(it_hears_only_through_open_doors),
        cmocka_unit_test(it_finds_the_way_that_its_kind_may_take),
        cmocka_unit_test(a_crowd_gets_through_one_door),
        cmocka_unit_test(others_stand_keep_their_distance_flee_or_forget),
        cmocka_unit_test(a_patrol_walks_its_round),
        cmocka_unit_test(a_fish_wanders_but_never_leaves_the_water),
        cmocka_unit_test(factions_fight_each_other_and_spare_their_own),
        cmocka_unit_test(a_touch_can_hurt_and_a_chain_of_states_can_fire),
        cmocka_unit_test(the_player_can_possess_a_monster_and_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
