// Triggers, their effects, shops, and the mistakes that makers can make with them.
#include <stdlib.h>
#include <string.h>

#include "rules/free/tiles.h"
#include "rules/inventory.h"
#include "support/yard.h"

#define GUN "<weapon name='gun' owned='true' refire='0.1'><hitscan damage='10'/></weapon>"
#define IMP "<actor name='imp' letter='i' controller='stand' health='10'/>"
#define COUNT "<counter name='n'/>"

static const RcCommand fire = {.buttons = RC_FIRE}, back = {.advance = -RC_WALK};

static void entering_fires_once_or_as_often_as_stated(void **state)
{
    (void)state;
    World *world =
        yard(COUNT,
             "<trigger on='enter' area='2,0,2,1'><give what='n'/></trigger>"
             "<trigger on='enter' area='2,0,2,1' times='0'><give what='score'/></trigger>"
             "<trigger on='enter' area='1,0' if='key'><end/></trigger>",
             "@....");
    yard_walk(world, 3);
    test_hold(world, back, 210);
    assert_int_equal(rc_world_counter(world, "n"), 1);
    assert_int_equal(rc_world_counter(world, "score"), 2);
    assert_int_equal(world->outcome, RC_PLAYING);
}

static void each_trigger_sees_what_those_before_it_have_done(void **state)
{
    (void)state;
    World *world =
        yard(COUNT "<tile name='switch' letter='S' wall='#f00'>"
                   "<trigger on='use' if='n'><give what='score' amount='100'/></trigger>"
                   "<trigger on='use' unless='n'><set what='n' to='1'/></trigger>"
                   "<trigger on='use' if='n'><give what='score' amount='10'/></trigger>"
                   "</tile>",
             "<trigger on='use' area='2,0' if='n'><give what='score'/></trigger>", ".@S");
    yard_press(world, RC_USE);
    assert_int_equal(rc_world_counter(world, "score"), 11);
}

static void a_switch_opens_a_gate_for_good(void **state)
{
    (void)state;
    World *world =
        yard("<tile name='gate' letter='G' like='door' remote='true' locked-message='Elsewhere.'/>"
             "<tile name='switch' letter='S' wall='#f00' becomes='wall'>"
             "<trigger on='use'><open tile='gate'/><open area='3,0'/></trigger></tile>",
             "", "S@G#.");
    yard_press(world, RC_USE);
    assert_true(yard_said(world, "Elsewhere."));
    rc_world_place_player(world, 1.5, 0.5, 180);
    yard_press(world, RC_USE);
    assert_string_equal(world_tile(world, 0, 0)->id.name, "wall");
    yard_wait(world, 20);
    test_hold(world, back, 140);
    ASSERT_NEAR(yard_x(yard_player(world)), 4.8, 0.001);
}

static void an_ambush_locks_the_door_until_it_is_cleared(void **state)
{
    (void)state;
    World *world = yard(GUN IMP "<actor name='spot' letter='s'/>",
                        "<trigger on='enter' area='2,0'><close area='1,0' lock='true'/><spawn "
                        "actor='imp' marker='spot' alert='true'/></trigger>"
                        "<trigger on='cleared' delay='1'><open area='1,0'/></trigger>",
                        "@D...s.s");
    yard_press(world, RC_USE);
    yard_walk(world, 2);
    yard_wait(world, 2);
    assert_int_equal(yard_count_living(world, "imp"), 2);
    assert_int_equal(rc_world_counter(world, "kills-total"), 2);
    assert_int_equal(world->doors.items->mode, DOOR_CLOSED);
    assert_false(door_is_free(world, (Site){1, 0}));
    test_hold(world, fire, 8);
    yard_wait(world, 0.9);
    assert_int_equal(world->doors.items->mode, DOOR_CLOSED);
    yard_wait(world, 0.2);
    assert_int_equal(world->doors.items->mode, DOOR_OPENING);
}

static void pickups_deaths_and_counters_lead_to_a_goal(void **state)
{
    (void)state;
    World *world =
        yard(GUN IMP COUNT,
             "<trigger on='start'><set what='n' to='5'/></trigger>"
             "<trigger on='pickup' actor='key'><take what='n' amount='3'/></trigger>"
             "<trigger on='death' actor='imp' times='0'><take what='n'/></trigger>"
             "<trigger on='counter' counter='n' reaches='0'><end outcome='victorious'/></trigger>",
             "@k..ii");
    yard_walk(world, 1);
    assert_int_equal(rc_world_counter(world, "n"), 2);
    test_hold(world, fire, 1);
    assert_int_equal(world->outcome, RC_PLAYING);
    test_hold(world, fire, 7);
    assert_int_equal(world->outcome, RC_VICTORIOUS);
}

static void a_timer_runs_while_its_condition_holds(void **state)
{
    (void)state;
    World *world = yard(
        COUNT, "<trigger on='timer' time='2' times='3' if='key'><give what='n'/></trigger>", "@k.");
    yard_wait(world, 5);
    yard_walk(world, 2);
    assert_int_equal(rc_world_counter(world, "n"), 0);
    yard_wait(world, 3);
    assert_int_equal(rc_world_counter(world, "n"), 2);
    yard_wait(world, 10);
    assert_int_equal(rc_world_counter(world, "n"), 3);
}

static void teleporters_do_not_bounce_the_player_back(void **state)
{
    (void)state;
    World *world = yard(
        "",
        "<trigger on='enter' area='1,0' times='0'><teleport at='4.5,0.5' angle='180'/></trigger>"
        "<trigger on='enter' area='4,0' times='0'><teleport at='1.5,0.5'/></trigger>",
        "@.#..");
    yard_walk(world, 0.8);
    assert_int_equal(yard_player(world)->cell, 3);
    test_hold(world, back, 30);
    assert_true(yard_x(yard_player(world)) < 2);
}

static void a_new_wall_moves_whoever_is_there(void **state)
{
    (void)state;
    World *world = yard(IMP,
                        "<trigger on='start'><change area='0,0,2,1' to='wall'/><change area='5,0' "
                        "to='door'/></trigger>",
                        "@i.....");
    yard_wait(world, 0.1);
    assert_true(yard_x(yard_player(world)) >= 2.2 && yard_x(yard_find(world, "imp")) >= 2.2);
    rc_world_place_player(world, 4.5, 0.5, 0);
    yard_press(world, RC_USE);
    yard_walk(world, 3);
    ASSERT_NEAR(yard_x(yard_player(world)), 6.8, 0.001);
}

static void a_spawner_keeps_to_its_limit(void **state)
{
    (void)state;
    World *world =
        yard(GUN IMP "<actor name='nest' letter='n'><trigger on='timer' time='1' times='9'>"
                     "<spawn actor='imp' limit='3'/></trigger></actor>",
             "", "@....n...");
    yard_wait(world, 2.5);
    assert_int_equal(yard_count_living(world, "imp"), 2);
    yard_wait(world, 3);
    assert_int_equal(yard_count_living(world, "imp"), 3);
    test_hold(world, fire, 1);
    yard_wait(world, 1);
    assert_int_equal(rc_world_counter(world, "kills-total"), 4);
    test_hold(world, fire, 1000);
    assert_int_equal(rc_world_counter(world, "kills"), 7);
}

static void a_boss_has_phases_and_dies_once(void **state)
{
    (void)state;
    World *world =
        yard(GUN "<actor name='boss' letter='B' controller='stand' health='100'>"
                 "<trigger on='hurt' below='50'><become actor='angry'/></trigger></actor>"
                 "<actor name='angry' controller='chase' health='100'><trigger on='death'><become "
                 "actor='ghost'/></trigger></actor>"
                 "<actor name='ghost' controller='stand' health='20' score='7'/>",
             "", "@.......B");
    const Thing *boss = yard_find(world, "boss");
    test_hold(world, fire, 5 * 7);
    assert_ptr_equal(yard_find(world, "boss"), boss);
    test_hold(world, fire, 7);
    yard_wait(world, 1);
    assert_ptr_equal(yard_find(world, "angry"), boss);
    assert_int_equal(boss->actor.health, 40);
    assert_true(yard_x(boss) < 7);
    test_hold(world, fire, 4 * 7);
    assert_int_equal(yard_find(world, "ghost")->actor.health, 20);
    assert_int_equal(rc_world_counter(world, "kills"), 0);
    test_hold(world, fire, 2 * 7);
    assert_int_equal(rc_world_counter(world, "kill-ratio"), 100);
    assert_int_equal(rc_world_counter(world, "score"), 7);
}

static void a_thief_steals_and_makes_off(void **state)
{
    (void)state;
    World *world =
        yard("<counter name='fish' start='3'/><actor name='stash' letter='s'/><actor name='lair' "
             "letter='l'/>"
             "<actor name='thief' letter='t' controller='chase' health='9'><ai seeks='stash'/>"
             "<trigger on='touch' actor='stash'><take what='fish'/><become "
             "actor='laden'/></trigger></actor>"
             "<actor name='laden' like='thief'><ai seeks='lair'/><trigger on='touch' "
             "actor='lair'><remove/></trigger></actor>",
             "", "@#s.~.t\n.#..=.l");
    yard_wait(world, 8);
    assert_int_equal(rc_world_counter(world, "fish"), 2);
    assert_int_equal(world->actors.order.count, 3);
}

static void a_stall_opens_a_shop_whose_offers_are_paid_for(void **state)
{
    (void)state;
    World *world = yard(
        "<counter name='gold' start='25'/><counter name='ammo' max='10'/><screen name='shop'/>"
        "<offer name='ammo' label='Ammo' price='10' currency='gold'><give what='ammo' "
        "amount='10'/></offer>"
        "<offer name='key' label='Key' price='20' currency='gold' if='ammo'><give "
        "what='key'/></offer>"
        "<actor name='stall' letter='s'><trigger on='use'><show screen='shop'/></trigger></actor>",
        "", "@s.");
    const Offer *offers = world->game->offers.items;
    yard_press(world, RC_USE);
    assert_int_equal(world->events[0].kind, EVENT_SCREEN);
    assert_string_equal(world->events[0].screen->id.name, "shop");
    assert_int_equal(shop_offer_state(world, world->players, &offers[1]), OFFER_WITHHELD);
    for (int buy = -1; buy < 4; buy++)
        test_hold(world, (RcCommand){.buy = buy}, 2);
    assert_int_equal(rc_world_counter(world, "gold"), 15);
    assert_int_equal(rc_world_counter(world, "ammo"), 10);
    assert_int_equal(shop_offer_state(world, world->players, &offers[0]), OFFER_OF_NO_USE);
    assert_int_equal(shop_offer_state(world, world->players, &offers[1]), OFFER_TOO_DEAR);
}

static void music_changes_and_is_saved(void **state)
{
    (void)state;
    World *world = yard("<sound name='battle' file='click.wav'/>",
                        "<trigger on='timer' time='1'><music sound='battle'/></trigger>"
                        "<trigger on='timer' time='2'><music/></trigger>",
                        "@.");
    assert_null(world_music(world));
    yard_wait(world, 1.5);
    size_t size = 0;
    void *snapshot = rc_world_snapshot(world, &size);
    World *restored = rc_world_restore(world->game, snapshot, size, &(RcProblems){0});
    assert_string_equal(world_music(restored)->id.name, "battle");
    yard_wait(restored, 1);
    assert_null(world_music(restored));
    rc_world_free(restored);
    free(snapshot);
}

static void triggers_that_feed_each_other_do_not_hang(void **state)
{
    (void)state;
    World *world = yard("<actor name='echo' letter='e' health='1000000'>"
                        "<trigger on='start'><hurt actor='echo' amount='1'/></trigger>"
                        "<trigger on='hurt'><hurt actor='echo' amount='1'/></trigger></actor>"
                        "<actor name='germ' letter='g'><trigger on='start'><spawn actor='germ' "
                        "count='9'/></trigger></actor>",
                        "", "@eeeeeeeeg.");
    test_hold(world, (RcCommand){0}, 10);
    assert_int_equal(world->actors.order.count, MOST_THINGS);
    assert_true(yard_find(world, "echo")->actor.health < 1000000);
}

static void mistakes_are_named(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"<actor name='a'><state name='x' time='0'/><state time='0' next='x'/></actor>", "",
         "the state \"x\" leads back to itself in no time"},
        {"<actor name='a'><animation name='wlak'/></actor>", "", "did you mean \"walk\"?"},
        {"<actor name='a'><animation name='walk' sprite='#000|#111|#222' directions='2'/></actor>",
         "", "3 pictures do not divide into 2 directions"},
        {"<actor name='a' controller='chse'/>", "", "did you mean \"chase\"?"},
        {"<actor name='a'><trigger on='enter'/></actor>", "", "never happens to an actor"},
        {"", "<trigger on='timer'/>", "needs the attribute \"time\""},
        {"", "<trigger on='enter'/>", "needs the attribute \"area\""},
        {"", "<trigger on='start'><teleport/></trigger>", "\"at\" or \"marker\""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        RcProblems problems = {0};
        assert_null(yard_try(cases[i][0], cases[i][1], "@.", &problems));
        const char *text = test_problem_text(&arena, &problems);
        if (problems.errors != 1 || !strstr(text, cases[i][2]) || !strstr(text, "game.xml:"))
            fail_msg("%s", text);
        problems_clear(&problems);
        arena_clear(&arena);
    }
}

static void the_first_row_and_column_are_places_like_any_other(void **state)
{
    (void)state;
    World *world = yard("<actor name='puff'/>",
                        "<trigger on='start'><spawn actor='puff' at='0,1.5'/><open area='0,0'/>"
                        "<play sound='click.wav' at='0,1'/></trigger>"
                        "<trigger on='pickup' area='0,0'><give what='score'/></trigger>",
                        "#.@k.\n.....");
    test_hold(world, (RcCommand){0}, 1);
    assert_true(world->event_count == 1 && world->events->is_placed);
    ASSERT_NEAR(yard_x(yard_find(world, "puff")), 0, 0.001);
    assert_string_equal(rc_world_tile(world, 0, 0), "floor");
    yard_walk(world, 1);
    assert_int_equal(rc_world_counter(world, "key"), 1);
    assert_int_equal(rc_world_counter(world, "score"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_row_and_column_are_places_like_any_other),
        cmocka_unit_test(entering_fires_once_or_as_often_as_stated),
        cmocka_unit_test(each_trigger_sees_what_those_before_it_have_done),
        cmocka_unit_test(a_switch_opens_a_gate_for_good),
        cmocka_unit_test(an_ambush_locks_the_door_until_it_is_cleared),
        cmocka_unit_test(pickups_deaths_and_counters_lead_to_a_goal),
        cmocka_unit_test(a_timer_runs_while_its_condition_holds),
        cmocka_unit_test(teleporters_do_not_bounce_the_player_back),
        cmocka_unit_test(a_new_wall_moves_whoever_is_there),
        cmocka_unit_test(a_spawner_keeps_to_its_limit),
        cmocka_unit_test(a_boss_has_phases_and_dies_once),
        cmocka_unit_test(a_thief_steals_and_makes_off),
        cmocka_unit_test(a_stall_opens_a_shop_whose_offers_are_paid_for),
        cmocka_unit_test(music_changes_and_is_saved),
        cmocka_unit_test(triggers_that_feed_each_other_do_not_hang),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
