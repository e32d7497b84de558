// Senses, weapons and monsters on a map with heights.
#include <math.h>
#include <stdio.h>

#include "support/angler.h"
#include "support/terraces.h"

#define PLAYER yard_player(world)
#define HEALTH rc_world_counter(world, "health")
#define ARMS                                                                                       \
    TERRACES "<weapon name='gun' owned='true'><hitscan damage='10'/></weapon>"                     \
             "<weapon name='claws' refire='1'><melee damage='10'/></weapon>"                       \
             "<weapon name='spit' refire='1'><projectile actor='gob'/></weapon>"                   \
             "<weapon name='rifle' refire='1'><hitscan damage='10'/></weapon>"                     \
             "<actor name='gob' speed='8' height='0.1' radius='0.05' damage='10'/>"                \
             "<actor name='imp' letter='i' controller='chase' health='30' speed='2' height='0.6' " \
             "weapon='claws'/>"                                                                    \
             "<actor name='ape' like='imp' climbs='true'/>"                                        \
             "<actor name='bat' letter='b' like='imp' moves='fly' z='0.3' height='0.3'/>"          \
             "<actor name='turret' like='imp' speed='0' weapon='spit'/>"                           \
             "<actor name='sniper' like='turret' weapon='rifle'/>"                                 \
             "<actor name='bomb' letter='B' health='1' solid='true' radius='0.2' height='0.6'>"    \
             "  <blast radius='4' damage='50'/></actor>"

static const char *alerted(const char *actor, const char *place, const char *rest)
{
    static char xml[400];
    snprintf(xml, sizeof xml,
             "%s<trigger on='start'><spawn actor='%s' at='%s' alert='true'/></trigger>", rest,
             actor, place);
    return xml;
}

static int dummy_health_after_a_shot(const char *in_map, const char *plan, int pitch)
{
    World *world = yard(ARMS, in_map, plan);
    test_hold(world, (RcCommand){.pitch = pitch * 1000}, 1);
    yard_press(world, RC_FIRE);
    yard_wait(world, 0.5);
    return yard_find(world, "dummy")->actor.health;
}

static void shots_pass_over_low_walls_and_through_windows(void **state)
{
    (void)state;
    assert_int_equal(dummy_health_after_a_shot("", "@,w,d", 0), 90);
    assert_int_equal(dummy_health_after_a_shot("", "@,w,d", -7), 100);
    assert_int_equal(dummy_health_after_a_shot("", "@,3,d", 0), 100);
    static const char window[] = "<heights area='2,0' floor-z='0.4' ceiling-z='0.6' top-z='2'/>";
    assert_int_equal(dummy_health_after_a_shot(window, "@...d", 0), 90);
    assert_int_equal(dummy_health_after_a_shot(window, "@...d", 5), 100);
}

static void a_floor_stops_shots_and_blasts(void **state)
{
    (void)state;
    assert_int_equal(dummy_health_after_a_shot(UPSTAIRS, ",@,,,,,\n\n     d,", 22), 90);
    assert_int_equal(dummy_health_after_a_shot(UPSTAIRS, ",@,,,,\n\n  ,,,d", 22), 100);
    assert_int_equal(dummy_health_after_a_shot(UPSTAIRS, "@,,,,,,B,,\n\n     ,,,d,", 0), 100);
    assert_in_range(dummy_health_after_a_shot(UPSTAIRS, "@,,,,,,B,,,\n\n         d,", 0), 60, 95);
}

static bool is_noticed(const char *plan, uint32_t buttons)
{
    World *world = yard(ARMS, UPSTAIRS, plan);
    for (int i = 0; i < 3; i++) {
        yard_press(world, buttons);
        yard_wait(world, 0.5);
    }
    return pool_get(&world->actors, yard_find(world, "imp")->intent.enemy);
}

static void a_floor_stops_sight_and_noise_and_a_stairwell_does_not(void **state)
{
    (void)state;
    assert_true(is_noticed(",@,,,,,\n\n     i,", 0));
    assert_false(is_noticed(",@,,,,\n\n,,,,,i", RC_FIRE));
    assert_false(is_noticed(",,@,,,\n\n ,,,,i", 0));
    assert_true(is_noticed(",,@,,,\n\n ,,,,i", RC_FIRE));
}

static void use_and_claws_do_not_reach_another_storey(void **state)
{
    (void)state;
    World *world = yard(ARMS, alerted("imp", "0.5,0.5' storey='1", UPSTAIRS), "@.\n\n.E");
    yard_press(world, RC_USE);
    yard_wait(world, 3);
    assert_int_equal(world->outcome, RC_PLAYING);
    assert_int_equal(HEALTH, 100);
}

static void monsters_aim_up_and_down(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++) {
        World *world = yard(ARMS,
                            alerted(i % 2 ? "turret" : "sniper", i / 2 ? "4.5,0.5" : "0.5,0.5",
                                    i / 2 ? "<spawn actor='hero' at='0.8,0.5'/>"
                                          : "<spawn actor='hero' at='4.5,0.5'/>"),
                            "6,,,,");
        yard_wait(world, 4);
        assert_in_range(HEALTH, 60, 80);
    }
}

static void monsters_find_the_way_up(void **state)
{
    (void)state;
    static const struct {
        const char *actor, *in_map, *plan;
        bool arrives;
    } cases[] = {
        {"imp", "", ",,,,,,6\n,123456", true},
        {"imp", "", ",,,,,,6\n,123356", false},
        {"imp", "<lift area='3,0' floor-z='1.5'/>", ",,,,666", true},
        {"imp", "<lift area='3,0' floor-z='0'/>", ",,,6666", true},
        {"imp", "<lift area='3,0' floor-z='1.5'/>", "222,666", true},
        {"imp", "<lift area='3,0' floor-z='0'/>", "3336666", true},
        {"imp", "", ",,,H666", false},
        {"ape", "", ",,,H666", true},
        {"bat", "", ",,W,v,6", true},
        {"bat", "", ",,n,v,6", true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char in_map[100];
        snprintf(in_map, sizeof in_map, "%s<spawn actor='hero' at='6.5,0.5'/>", cases[i].in_map);
        World *world = yard(ARMS, alerted(cases[i].actor, "0.5,0.5", in_map), cases[i].plan);
        yard_wait(world, 14);
        const Thing *monster = yard_find(world, cases[i].actor);
        if ((HEALTH < 100) != cases[i].arrives)
            fail_msg("case %d ends at %.2f,%.2f,%.2f", i, yard_x(monster), yard_y(monster),
                     yard_z(monster));
    }
}

static void a_monster_drops_only_where_it_leads_to_its_enemy(void **state)
{
    (void)state;
    World *world = yard(ARMS, alerted("imp", "0.5,0.5", ""), ",,vv,,@\n,,vv,,,\n,,,,,,,");
    while (HEALTH == 100) {
        test_hold(world, (RcCommand){0}, 1);
        assert_int_equal(yard_find(world, "imp")->actor.pose.z, 0);
        assert_true(world->time < 10 * 70);
    }
    world = yard(ARMS, alerted("imp", "0.5,0.5", ""), ",,vv,,@");
    yard_wait(world, 6);
    assert_int_equal(yard_find(world, "imp")->actor.pose.z, 0);
    rc_world_place_player(world, 3.5, 0.5, 0);
    yard_wait(world, 4);
    assert_int_equal(yard_find(world, "imp")->actor.pose.z, -FIXED_ONE);
}

static void a_crowd_comes_off_a_ledge_onto_the_floor_and_not_onto_heads(void **state)
{
    (void)state;
    World *world = yard(
        ARMS "<actor name='pest' controller='chase' health='9' speed='2' height='0.6'/>",
        "<trigger on='start'><spawn actor='pest' at='1.5,1.5' count='12' alert='true'/></trigger>",
        "4444,,\n4444,@\n4444,,");
    yard_wait(world, 20);
    int below = 0;
    for (int i = 0; i < world->actors.order.count; i++) {
        assert_int_equal(thing_at(world, i)->actor.pose.z, thing_at(world, i)->floor);
        below += !thing_at(world, i)->floor;
    }
    assert_true(below > 3);
}

static void a_wanderer_keeps_to_its_plateau(void **state)
{
    (void)state;
    World *world = yard(ARMS "<actor name='cow' controller='wander' speed='2' faction='neutral'/>",
                        "<spawn actor='cow' at='2.5,2.5'/>", "@,,,,\n,444,\n,444,\n,444,\n,,,,,");
    double furthest = 0;
    for (int second = 0; second < 60; second++) {
        yard_wait(world, 1);
        const Thing *cow = yard_find(world, "cow");
        assert_int_equal(cow->actor.pose.z, FIXED_ONE);
        furthest = fmax(furthest, fabs(yard_x(cow) - 2.5));
    }
    assert_true(furthest > 0.5);
}

static const char pond[] = TERRACES
    "<tile name='river' letter='r' like='pool' terrain='water'/>"
    "<counter name='power'/><counter name='tension'/><counter name='progress'/><counter "
    "name='caught'/>"
    "<weapon name='rod' owned='true'><rod power='power' tension='tension' progress='progress'>"
    "  <bait float='float'/></rod></weapon><actor name='float' height='0.1'/>"
    "<actor name='fish' controller='fish' moves='swim' speed='1' height='0.2' faction='neutral'>"
    "  <ai sight='9' roam='12'/><fish bite='100'/><trigger on='catch'><give "
    "what='caught'/></trigger></actor>";

static void fish_swim_in_the_water_and_under_bridges(void **state)
{
    (void)state;
    World *world = yard(pond, "<storey image='1.png' z='0.3'/><spawn actor='fish' at='2.5,0.5'/>",
                        "@rrrrrrr\n\n    ,   ");
    double furthest = 0;
    for (int second = 0; second < 60; second++) {
        yard_wait(world, 1);
        const Thing *fish = yard_find(world, "fish");
        ASSERT_NEAR(yard_z(fish), -0.3, 0.001);
        furthest = fmax(furthest, yard_x(fish));
    }
    assert_true(furthest > 5.5);
}

static void a_fish_is_caught_from_a_quay(void **state)
{
    (void)state;
    World *world =
        yard(pond, "<spawn actor='hero' at='0.5,1.5'/><spawn actor='fish' at='4.5,1.5'/>",
             "4rrrrrrrrr\n4rrrrrrrrr\n4rrrrrrrrr");
    while (!rc_world_counter(world, "caught")) {
        test_hold(world, angler_command(world, 40), 1);
        const Thing *bobber = yard_find(world, "float");
        if (angler_of(world, world->players)->stage == ANGLER_BITTEN)
            ASSERT_NEAR(yard_z(bobber), -0.1, 0.1);
        assert_true(world->time < 120 * 70);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shots_pass_over_low_walls_and_through_windows),
        cmocka_unit_test(a_floor_stops_shots_and_blasts),
        cmocka_unit_test(a_floor_stops_sight_and_noise_and_a_stairwell_does_not),
        cmocka_unit_test(use_and_claws_do_not_reach_another_storey),
        cmocka_unit_test(monsters_aim_up_and_down),
        cmocka_unit_test(monsters_find_the_way_up),
        cmocka_unit_test(a_monster_drops_only_where_it_leads_to_its_enemy),
        cmocka_unit_test(a_wanderer_keeps_to_its_plateau),
        cmocka_unit_test(fish_swim_in_the_water_and_under_bridges),
        cmocka_unit_test(a_fish_is_caught_from_a_quay),
        cmocka_unit_test(a_crowd_comes_off_a_ledge_onto_the_floor_and_not_onto_heads),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
