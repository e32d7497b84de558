// Blows, rays, projectiles and blasts.
#include <math.h>

#include "support/yard.h"

#define PUFF "<actor name='puff' height='0.1'><animation name='die' sprite='#fff'/></actor>"
#define BULLET                                                                                     \
    "<actor name='bullet' speed='10' height='0.1' radius='0.02' damage='10'>"                      \
    "<animation name='die' sprite='#fff'/></actor>"

static int dummy_health(const World *world)
{
    const Thing *dummy = yard_find(world, "dummy");
    return dummy ? dummy->actor.health : 0;
}

static void a_weapon_keeps_time_and_spends_ammunition(void **state)
{
    (void)state;
    World *world =
        yard("<counter name='ammo' start='7'/>"
             "<weapon name='fist' owned='true'><melee damage='1'/></weapon>"
             "<weapon name='gun' owned='true' ammo='ammo' cost='2' refire='0.5' delay='0.1'>"
             "<hitscan damage='10'/></weapon>",
             "", "@...d");
    RcCommand fire = {.buttons = RC_FIRE};
    test_hold(world, fire, 7);
    assert_int_equal(dummy_health(world), 100);
    test_hold(world, fire, 1);
    assert_int_equal(dummy_health(world), 90);
    assert_true(yard_find(world, "dummy")->actor.flash > 0);
    test_hold(world, fire, 34);
    assert_int_equal(dummy_health(world), 90);
    test_hold(world, fire, 1);
    assert_int_equal(dummy_health(world), 80);
    test_hold(world, fire, 200);
    assert_int_equal(dummy_health(world), 70);
    assert_int_equal(rc_world_counter(world, "ammo"), 1);
    assert_string_equal(world->players->weapon->id.name, "fist");
}

static void number_keys_pass_over_the_weapons_of_monsters(void **state)
{
    (void)state;
    World *world =
        yard("<weapon name='claws'/><actor name='imp' weapon='claws'/>"
             "<weapon name='one' owned='true' automatic='false'><hitscan damage='1'/></weapon>"
             "<weapon name='two' owned='true'/>",
             "", "@.d");
    yard_press(world, RC_FIRST_WEAPON);
    yard_press(world, RC_FIRE);
    assert_int_equal(dummy_health(world), 100); // it is still being raised
    yard_wait(world, 0.3);
    test_hold(world, (RcCommand){.buttons = RC_FIRE}, 200);
    assert_int_equal(dummy_health(world), 99);
}

static void a_blow_reaches_only_its_arc_and_range(void **state)
{
    (void)state;
    static const struct {
        double x, angle;
        int health;
    } cases[] = {{1.5, 0, 90}, {1.5, 25, 90}, {1.5, 35, 100}, {1.2, 0, 100}};
    yard("<weapon name='axe' owned='true'><melee damage='10' range='1.2' arc='60'/></weapon>", "",
         "@.d");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        World *world = yard_restart(2, 1);
        rc_world_place_player(world, cases[i].x, 0.5, cases[i].angle);
        yard_press(world, RC_FIRE);
        assert_int_equal(dummy_health(world), cases[i].health);
    }
}

static void shots_pass_grates_and_water_but_not_glass_or_doors(void **state)
{
    (void)state;
    static const char *const plans[] = {"@|~.d", "@g..d", "@D..d", "@O..d"};
    for (int i = 0; i < COUNT_OF(plans); i++) {
        World *world = yard(BULLET "<tile name='glass' letter='g' like='grate' stops-shots='true'/>"
                                   "<weapon name='gun' owned='true'><hitscan "
                                   "damage='1'/><projectile actor='bullet'/></weapon>",
                            "", plans[i]);
        yard_press(world, RC_FIRE);
        yard_wait(world, 1);
        assert_int_equal(dummy_health(world), i ? 100 : 89);
        assert_null(yard_find(world, "bullet"));
    }
}

static void a_map_may_let_the_player_look_further_up_and_down(void **state)
{
    (void)state;
    const char *maps[] = {"", "<map name='tall' like='yard' pitch='55'/>"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        const RcGame *game = yard(maps[i], "", "@.")->game;
        World *world = test_start(game, rc_game_find_map(game, i ? "tall" : "yard"));
        test_hold(world, (RcCommand){.pitch = -10000}, 9);
        ASSERT_NEAR(rc_world_player(world).pitch, i ? -55 : -30, 0.001);
        rc_world_free(world);
    }
}

static void a_shot_lands_under_the_crosshair_at_any_pitch(void **state)
{
    (void)state;
    yard(PUFF BULLET "<weapon name='gun' owned='true'><hitscan damage='1' impact='puff'/>"
                     "<projectile actor='bullet'/></weapon>",
         "", "@...#");
    for (int pitch = -30; pitch <= 30; pitch += 3) {
        World *world = yard_restart(2, 1);
        double slope = tan(pitch * acos(-1) / 180),
               distance = fmin(3.5, 0.5 / fmax(fabs(slope), 1e-9));
        test_hold(world, (RcCommand){.pitch = pitch * 1000, .buttons = RC_FIRE}, 1);
        const Thing *marks[] = {yard_find(world, "puff"), yard_find(world, "bullet")};
        for (int i = 0; i < COUNT_OF(marks); i++) {
            while (!marks[i]->is_dead)
                test_hold(world, (RcCommand){0}, 1);
            ASSERT_NEAR(yard_x(marks[i]), 0.5 + distance, 0.07);
            ASSERT_NEAR(fixed_to_float(thing_middle(marks[i])), 0.5 + slope * distance, 0.005);
        }
    }
}

static void a_projectile_takes_time_and_misses_what_a_ray_hits(void **state)
{
    (void)state;
    for (int ray = 0; ray < 2; ray++) {
        World *world =
            yard(BULLET
                 "<weapon name='pistol' owned='true' raise-time='0'><projectile "
                 "actor='bullet'/></weapon>"
                 "<weapon name='rifle' owned='true' raise-time='0'><hitscan damage='10'/></weapon>"
                 "<actor name='runner' letter='r' controller='patrol' faction='neutral' "
                 "health='100' angle='270'/>",
                 "", "@.......r\n.........\n.........\n.........\n.........");
        test_hold(world, (RcCommand){.buttons = RC_FIRE | RC_FIRST_WEAPON << ray}, 1);
        yard_wait(world, 1.5);
        assert_int_equal(yard_find(world, "runner")->actor.health, ray ? 90 : 100);
    }
}

static void a_projectile_falls_in_an_arc_and_none_passes_a_wall(void **state)
{
    (void)state;
    World *world =
        yard(BULLET "<actor name='stone' like='bullet' speed='4' gravity='4'/>"
                    "<weapon name='sling' owned='true'><projectile actor='stone' below='0'/>"
                    "<projectile actor='bullet' speed='1000'/></weapon>",
             "", "@...D.d");
    yard_press(world, RC_FIRE);
    test_hold(world, (RcCommand){0}, 1);
    ASSERT_NEAR(yard_x(yard_find(world, "bullet")), 4.5, 0.07);
    yard_wait(world, 0.55);
    assert_true(yard_find(world, "stone")->is_dead);
    ASSERT_NEAR(yard_x(yard_find(world, "stone")), 0.5 + 0.7 + 2, 0.1);
    assert_int_equal(dummy_health(world), 100);
}

static void pellets_scatter_within_their_cone(void **state)
{
    (void)state;
    World *world = yard(PUFF "<weapon name='gun' owned='true'><hitscan damage='1' count='30' "
                             "spread='5' impact='puff'/></weapon>",
                        "", "@....#");
    yard_press(world, RC_FIRE);
    double widest = 0;
    for (int i = 1; i < world->actors.order.count; i++)
        widest = fmax(widest, fabs(yard_y(thing_at(world, i)) - 0.5));
    assert_int_equal(world->actors.order.count, 31);
    assert_true(widest > 0.2 && widest < 0.4);
}

static void knock_back_goes_by_mass_and_ends_at_walls(void **state)
{
    (void)state;
    static const char gun[] =
        "<weapon name='gun' owned='true'><hitscan damage='1' push='8'/></weapon>"
        "<actor name='light' letter='l' controller='stand' health='9' mass='0.1'/>"
        "<actor name='usual' letter='u' controller='stand' health='9'/>"
        "<actor name='heavy' letter='h' controller='stand' health='9' mass='4'/>";
    static const char *const plans[] = {"@l..|.", "@u..|.", "@h..|."};
    static const double places[] = {4.269, 2.5, 1.75};
    for (int i = 0; i < COUNT_OF(plans); i++) {
        World *world = yard(gun, "", plans[i]);
        yard_press(world, RC_FIRE);
        yard_wait(world, 2);
        ASSERT_NEAR(yard_x(thing_at(world, 1)), places[i], 0.01);
    }
}

static void barrels_set_each_other_off_and_walls_shield(void **state)
{
    (void)state;
    World *world = yard("<weapon name='gun' owned='true'><hitscan damage='10'/></weapon>"
                        "<actor name='barrel' letter='b' health='10' solid='true' radius='0.25'>"
                        "<blast radius='2' damage='80' delay='0.2'/></actor>"
                        "<actor name='hidden' letter='h' like='dummy'/>",
                        "", "@...bbbd\n......##\n......h.");
    yard_press(world, RC_FIRE);
    assert_int_equal(yard_count_living(world, "barrel"), 2);
    yard_wait(world, 1);
    assert_null(yard_find(world, "barrel"));
    assert_int_equal(dummy_health(world), 100 - 50 - 10);
    assert_int_equal(yard_find(world, "hidden")->actor.health, 100);
    assert_int_equal(rc_world_counter(world, "health"), 100);
}

static void a_rocket_hurts_who_fires_it_too_near(void **state)
{
    (void)state;
    World *world =
        yard(BULLET "<actor name='rocket' like='bullet'><blast radius='2' damage='40'/></actor>"
                    "<weapon name='launcher' owned='true'><projectile actor='rocket'/></weapon>",
             "", "@.#");
    yard_press(world, RC_FIRE);
    yard_wait(world, 1);
    assert_in_range(rc_world_counter(world, "health"), 80, 90);
    assert_true(world->players->hurt_from.x > FIXED(1.8));
}

static void armour_takes_its_share_while_it_lasts(void **state)
{
    (void)state;
    World *world =
        yard("<counter name='armour' start='15' absorbs='25'/>",
             "<trigger on='timer' time='1' times='2'><hurt amount='40'/></trigger>", "@.");
    yard_wait(world, 1.5);
    assert_int_equal(rc_world_counter(world, "health"), 70);
    assert_int_equal(rc_world_counter(world, "armour"), 5);
    yard_wait(world, 1);
    assert_int_equal(rc_world_counter(world, "health"), 35);
    assert_int_equal(rc_world_counter(world, "armour"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_weapon_keeps_time_and_spends_ammunition),
        cmocka_unit_test(number_keys_pass_over_the_weapons_of_monsters),
        cmocka_unit_test(a_blow_reaches_only_its_arc_and_range),
        cmocka_unit_test(shots_pass_grates_and_water_but_not_glass_or_doors),
        cmocka_unit_test(a_map_may_let_the_player_look_further_up_and_down),
        cmocka_unit_test(a_shot_lands_under_the_crosshair_at_any_pitch),
        cmocka_unit_test(a_projectile_takes_time_and_misses_what_a_ray_hits),
        cmocka_unit_test(a_projectile_falls_in_an_arc_and_none_passes_a_wall),
        cmocka_unit_test(pellets_scatter_within_their_cone),
        cmocka_unit_test(knock_back_goes_by_mass_and_ends_at_walls),
        cmocka_unit_test(barrels_set_each_other_off_and_walls_shield),
        cmocka_unit_test(a_rocket_hurts_who_fires_it_too_near),
        cmocka_unit_test(armour_takes_its_share_while_it_lasts),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
