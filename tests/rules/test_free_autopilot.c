// The autopilot finishes what can be finished, and the survey names what cannot.
#include <string.h>

#include "rules/free/autopilot.h"
#include "rules/free/survey.h"
#include "support/terraces.h"

static const char things[] = TERRACES
    "<counter name='ammo' start='20' max='99'/><counter name='gems'/>"
    "<weapon name='fist' owned='true' refire='0.4'><melee damage='10' range='1.2'/></weapon>"
    "<weapon name='gun' owned='true' ammo='ammo' refire='0.4'><projectile actor='bullet'/></weapon>"
    "<weapon name='claws' refire='1' delay='0.3'><melee damage='10'/></weapon>"
    "<actor name='bullet' speed='16' height='0.1' radius='0.04' damage='10'/>"
    "<actor name='imp' letter='i' controller='chase' health='30' speed='1.2' height='0.6' "
    "weapon='claws'/>"
    "<actor name='keeper' letter='j' like='imp' drop='key'/>"
    "<actor name='ogre' letter='G' controller='chase' health='9999' speed='9' damage='50'/>"
    "<actor name='gem' letter='g'><pickup><give what='gems'/></pickup></actor>"
    "<actor name='lamp' letter='l' solid='true' radius='0.15'/><actor name='pad' letter='m'/>"
    "<actor name='crate' solid='true' height='0.4' radius='0.3'/>"
    "<actor name='high-key' like='key' z='1.3' height='0.2'/><actor name='bird' like='hero' "
    "moves='fly'/>"
    "<actor name='lost-key' like='key' z='2'/>"
    "<tile name='gate' letter='R' like='door' remote='true'/>"
    "<tile name='lava' letter='x' floor='#f00' damage='10'/>"
    "<tile name='switch' letter='S' wall='#f00' becomes='wall'>"
    "  <trigger on='use'><open tile='gate'/></trigger></tile>"
    "<tile name='portal' letter='T' floor='#f0f'>"
    "  <trigger on='enter'><teleport marker='pad'/></trigger></tile>";

static const char *survey(const RcGame *game)
{
    static char text[1024];
    Arena arena = {0};
    RcProblems problems = {0};
    bool is_sound = survey_map(game, game->maps.items, &problems);
    strncpy(text, test_problem_text(&arena, &problems), sizeof text - 1);
    assert_int_equal(is_sound, !*text);
    problems_clear(&problems);
    arena_clear(&arena);
    return text;
}

static Flight finish(const char *triggers, const char *plan)
{
    World *world = yard(things, triggers, plan);
    assert_string_equal(survey(world->game), "");
    Flight flight = autopilot_play(world);
    if (flight.result != FLIGHT_FINISHED)
        fail_msg("result %d at %.1f,%.1f of\n%s", flight.result, yard_x(yard_player(world)),
                 yard_y(yard_player(world)), plan);
    return flight;
}

static void finishes_the_starter_game(void **state)
{
    (void)state;
    RcGame *game = test_open_game("starter");
    Flight flights[8] = {0};
    assert_in_range(game->maps.count, 1, COUNT_OF(flights));
    assert_string_equal(survey(game), "");
    assert_true(autopilot_play_game(game, game->maps.items, 2, flights, &(RcProblems){0}).is_won);
    assert_int_equal(flights->result, FLIGHT_FINISHED);
    assert_in_range(flights->tics, 5 * 70, 60 * 70);
    rc_game_close(game);
}

static void fights_and_fetches_the_key(void **state)
{
    (void)state;
    Flight flight = finish("", "###########\n"
                               "#@..D..i.k#\n"
                               "#...#i..O.#\n"
                               "##K########\n"
                               "#li.......E\n"
                               "###########");
    assert_int_equal(flight.kills, 3);
    assert_int_equal(flight.monsters, 3);
    assert_in_range(flight.ammunition, 0, 19);
    assert_int_equal(flight.health, 100 - flight.damage);
}

static void works_switches_push_walls_and_teleporters(void **state)
{
    (void)state;
    finish("", "#S######\n#.@..R.E\n########");
    finish("", "########\n#@.P...#\n####.###\n####E###");
    finish("", "########\n#@.T#m.E\n########");
    finish("<trigger on='enter' area='1,1'><open tile='gate'/></trigger>", "#..@.R.E\n#.######");
}

static void kills_collects_and_waits_when_it_must(void **state)
{
    (void)state;
    finish("", "#@.K.E\n#.####\n#..D.j");
    finish("<trigger on='cleared'><end/></trigger>", "@..~~.i\n.######\n..D..i#");
    finish("<trigger on='counter' counter='gems' reaches='2'><end/></trigger>", "g..@...D..g");
    assert_in_range(
        finish("<trigger on='timer' time='20'><open tile='gate'/></trigger>", "@.R.E").tics,
        20 * 70, 25 * 70);
}

static void goes_round_lava_if_it_can(void **state)
{
    (void)state;
    assert_int_equal(finish("", "@.xx.E\n.....#").damage, 0);
    assert_true(finish("", "@.xx.E").damage > 0);
}

static void tells_why_it_did_not_finish(void **state)
{
    (void)state;
    assert_int_equal(autopilot_play(yard(things, "", "@..i")).result, FLIGHT_NO_GOAL);
    assert_int_equal(autopilot_play(yard(things, "", "@.K.E")).result, FLIGHT_STUCK);
    assert_int_equal(autopilot_play(yard(things, "", "@...G.E")).result, FLIGHT_DIED);
}

// A maze of rooms, with doors, clutter and monsters at random, and the key in its far corner.
static void finishes_random_levels(void **state)
{
    (void)state;
    enum { SIDE = 25 };
    for (uint32_t seed = 1; seed <= 20; seed++) {
        char plan[SIDE][SIDE + 1];
        uint32_t random = seed;
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE, y = i / SIDE, luck = random_between(&random, 0, 99);
            bool in_wall = x % 6 == 0 || y % 6 == 0, in_line = x % 6 == 3 || y % 6 == 3;
            bool on_edge = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0;
            const char *kinds = in_wall   ? (in_line && !on_edge ? "D." : "#")
                                : in_line ? "."
                                          : "..Ol.";
            plan[y][x] = kinds[luck % strlen(kinds)];
            if (!in_wall && in_line && luck < 5)
                plan[y][x] = 'i';
            plan[y][SIDE] = '\n';
        }
        plan[SIDE - 1][SIDE] = '\0';
        plan[3][3] = '@', plan[21][21] = 'k', plan[3][23] = 'K', plan[3][24] = 'E';
        plan[2][23] = plan[4][23] = '#';
        assert_in_range(finish("", plan[0]).tics, 10 * 70, 60 * 70);
    }
}

static void the_survey_points_at_what_is_out_of_reach(void **state)
{
    (void)state;
    assert_string_equal(
        survey(yard(things, "", "@.#.E")->game),
        "map.png: pixel 4,0: the exit at 4,0 of the map \"yard\" cannot be reached\n");
    const char *text = survey(yard(things, "", "@.K.k.E")->game);
    assert_non_null(strstr(text, "pixel 4,0: the key \"key\" at 4,0"));
    assert_non_null(strstr(text, "the exit at 6,0"));
    assert_non_null(strstr(text, "the tile at 2,0 needs \"key\""));
    text = survey(yard(things, "<spawn actor='key' at='3.5,0.5'/>", "@.~.")->game);
    assert_non_null(strstr(text, "game.xml:3:"));
    text = survey(yard(things, "<spawn actor='key' at='1.5,0.5' skill='1'/>", "@.K.E")->game);
    assert_non_null(strstr(text, "cannot be reached at skill 0"));
    text = survey(yard(things, "<trigger on='enter' area='3,0'><end/></trigger>", "@.|.")->game);
    assert_non_null(strstr(text, "the end of the map"));
    assert_non_null(strstr(survey(yard(things, "", "@R.S.E")->game), "the exit"));
}

// ---- With heights -------------------------------------------------------------------------------

#define EXIT_AT(z) "<heights area='7,0' top-z='" #z "'/>"

static void climbs_rides_jumps_and_crawls(void **state)
{
    (void)state;
    finish(EXIT_AT(3), "@123456E");
    finish(EXIT_AT(3) "<lift area='3,0' floor-z='1.5'/>", "@,,,666E");
    finish(EXIT_AT(3) "<lift area='3,0' floor-z='0'/>", "@,,6666E");
    finish(EXIT_AT(3), "@,,H666E");
    finish(EXIT_AT(3), "A,22446E");
    finish("", "A,,nn,,E");
    finish("<spawn actor='hero' at='0.5,0.5'/>", "99,,i,,E");
    finish("<heights area='4,0' ceiling-z='0' top-z='1'/><trigger on='enter' area='0,0'><move "
           "area='4,0' ceiling-z='1'/></trigger>",
           "..@....E");
}

#define HERO(kind) "<spawn actor='" kind "' at='0.5,0.5'/>"

static void leaps_flies_and_gets_over_what_is_low(void **state)
{
    (void)state;
    finish("<heights area='2,0,1,1' floor-z='-3'/>", "A,x,,,,E");
    finish(EXIT_AT(3) "<heights area='3,0' floor-z='-3'/>", "A,,x1,,E");
    finish("<heights area='3,0' top-z='0.2'/>", "@,,|,,,E");
    finish("<heights area='3,0' top-z='0.45'/>", "A,,|,,,E");
    finish("<heights/><spawn actor='crate' at='3.5,0.5'/>", "A,,,,,,E");
    finish("<heights/><spawn actor='high-key' at='2.5,0.5'/>", "A,,,,K,E");
    finish(EXIT_AT(3) "<lift area='2,0' floor-z='1.5'/>" HERO("hero"), "22,6666E");
    finish(HERO("athlete"), "99,,,,,E");
    finish(UPSTAIRS HERO("bird"), ",,,,,,,,\n\n,,,, ,,E");
    finish(UPSTAIRS HERO("bird"), ",,,,,,,,\n\n       E");
}

#define UNDER_A_FLOOR UPSTAIRS "<heights area='3,0' top-z='1.25'/>"
#define ON_ENTERING(effects) "<trigger on='enter' area='0,0'>" effects "</trigger>"

static void counts_on_what_triggers_will_build_and_remove(void **state)
{
    (void)state;
    finish(UNDER_A_FLOOR ON_ENTERING("<open area='3,0'/>"), ".@.#...E\n\n,,,,,,,,");
    finish(UNDER_A_FLOOR ON_ENTERING("<move area='3,0' top-z='0'/>"), ".@.#...E\n\n,,,,,,,,");
    finish(UNDER_A_FLOOR, ".@.P..##\n####...E\n\n,,,,,,,,\n,,,,,,,,");
    finish(ON_ENTERING("<move area='2,0' floor-z='0.25'/><move area='3,0' floor-z='0.5'/>")
               EXIT_AT(3),
           ",@,,333E");
    finish(ON_ENTERING("<change tile='pit' to='grass'/>"), ",@vvvv,E");
    finish(UPSTAIRS "<spawn actor='hero' at='1.5,0.5' storey='1'/><trigger on='enter' area='0,0' "
                    "storey='1'><change area='2,0,4,1' storey='1' to='grass'/></trigger>",
           "xxxxxxxx\n\n,,    ,E");
}

static void fetches_a_key_from_upstairs(void **state)
{
    (void)state;
    Flight flight = finish(UPSTAIRS, "E.K.@,123456\n#####......6\n\n            \nWWk.D..i... ");
    assert_int_equal(flight.kills, flight.monsters);
}

static const char *surveyed(const char *in_map, const char *plan)
{
    static char text[1024];
    Arena arena = {0};
    RcProblems problems = {0};
    const RcGame *game = yard(things, in_map, plan)->game;
    survey_map(game, game->maps.items, &problems);
    strncpy(text, test_problem_text(&arena, &problems), sizeof text - 1);
    problems_clear(&problems);
    arena_clear(&arena);
    return text;
}

static void expect_words(const char *in_map, const char *plan, const char *words)
{
    if (!strstr(surveyed(in_map, plan), words))
        fail_msg("%s\ngave \"%s\"", plan, surveyed(in_map, plan));
}

static void names_what_heights_put_out_of_reach(void **state)
{
    (void)state;
    expect_words("", "@,22,,,E", "the exit at 7,0 of the map \"yard\" cannot be reached");
    expect_words("", "@,,nn,,E", "the opening at 3,0 of the map \"yard\" is too low to pass");
    expect_words(UPSTAIRS, "@..K...E\n\n.k......", "the key \"key\" at 1,0 on storey 1");
    expect_words("<heights/><spawn actor='lost-key' at='2.5,0.5'/>", "@,,,,K,E",
                 "the key \"lost-key\" at 2,0");
    expect_words("<heights area='0,0,3,1' ceiling-z='0.8' top-z='9'/>", "A..2222E",
                 "the exit at 7,0");
    expect_words("", "@,,,,,,E\n,,vv,,,#", "the pit at 2,1 of the map \"yard\" has no way out");
}

static void a_pit_with_a_way_out_is_none(void **state)
{
    (void)state;
    assert_string_equal(surveyed("<lift area='2,1' floor-z='0'/>", "@,,,,,,E\n,,vv,,,#"), "");
    assert_string_equal(surveyed("<heights area='2,0' floor-z='-3'/>", "EAx,k"), "");
    assert_string_equal(surveyed("", "@,,,,,,E\n,,vvH,,#"), "");
    assert_string_equal(surveyed("<heights area='2,1,2,1' floor-z='-1'/>", "@,,,,,,E\n,,xx,,,#"),
                        "");
    assert_string_equal(
        surveyed("<trigger on='enter' area='3,1' times='0'><teleport at='0.5,0.5'/></trigger>",
                 "@,,,,,,E\n,,vv,,,#"),
        "");
}

static void does_not_wade_into_lava_to_hear_it_hiss(void **state)
{
    (void)state;
    const char *hiss = "<trigger on='enter' area='0,1' times='0'><message text='Hiss'/></trigger>";
    assert_int_equal(finish(hiss, "##########\nx.@...P..#\n#######.##\n#######E##").damage, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finishes_the_starter_game),
        cmocka_unit_test(fights_and_fetches_the_key),
        cmocka_unit_test(works_switches_push_walls_and_teleporters),
        cmocka_unit_test(kills_collects_and_waits_when_it_must),
        cmocka_unit_test(goes_round_lava_if_it_can),
        cmocka_unit_test(tells_why_it_did_not_finish),
        cmocka_unit_test(finishes_random_levels),
        cmocka_unit_test(the_survey_points_at_what_is_out_of_reach),
        cmocka_unit_test(climbs_rides_jumps_and_crawls),
        cmocka_unit_test(fetches_a_key_from_upstairs),
        cmocka_unit_test(names_what_heights_put_out_of_reach),
        cmocka_unit_test(a_pit_with_a_way_out_is_none),
        cmocka_unit_test(counts_on_what_triggers_will_build_and_remove),
        cmocka_unit_test(leaps_flies_and_gets_over_what_is_low),
        cmocka_unit_test(does_not_wade_into_lava_to_hear_it_hiss),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
