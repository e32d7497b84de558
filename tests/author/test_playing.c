// What `check` says of scripts, of the autopilot's play from map to map, and of a replay as proof.
#include "app/session.h"
#include "author/workshop.h"
#include "rules/campaign.h"

#define FURNITURE                                                                                  \
    BRICK_AND_GROUND                                                                               \
    "<tile name='exit' color='69,69,69' wall='#0f0' exit='true'/>"                                 \
    "<tile name='gate' color='71,71,71' shape='door' wall='#840' remote='true'/>"                  \
    "<tile name='locked' color='75,75,75' shape='door' wall='#840' key='key'/>"                    \
    "<counter name='key' key='true' max='1' keep='game' label='Key'/>"                             \
    "<actor name='key' color='107,107,107'><pickup><give what='key'/></pickup></actor>"
#define GATED "########\n#@...G.E\n########"

static GameReport report;
static Bytes proof;

static void check(const char *xml, const char *lua, const char *a, const char *b)
{
    RcProblems problems = {0};
    test_folder_write(
        &folder, "game.xml",
        TEXT("<game>%s" FURNITURE "\n%s</game>", lua ? "<script file='logic.lua'/>" : "", xml));
    test_folder_write(&folder, "logic.lua", lua ? lua : "");
    test_folder_draw(&folder, "a.png", a);
    test_folder_draw(&folder, "b.png", b ? b : a);
    rc_game_close(game);
    game = NULL;
    game = test_open_game(folder.path);
    report = game_check(game, (CheckOptions){!proof.size, proof, proof.size ? "won.replay" : NULL},
                        &folder.arena, &problems);
    said = test_problem_text(&folder.arena, &problems);
    errors = problems.errors;
    proof = (Bytes){0};
    problems_clear(&problems);
}

static void assert_won(void)
{
    assert_string_equal(said, "");
    assert_true(report.is_won);
    FOR_EACH (const MapReport, map, report.maps)
        assert_int_equal(map->finish, FINISH_REACHED);
}

static void assert_undecided(const char *why)
{
    assert_said("cannot tell whether the map \"a\" can be finished");
    assert_said(why);
    assert_true(!errors && !report.is_won && report.maps.items->finish == FINISH_UNKNOWN);
}

// ---- Scripts ------------------------------------------------------------------------------------

static void an_error_in_the_first_step_is_found_without_playing(void **state)
{
    (void)state;
    test_folder_write(&folder, "game.xml",
                      "<game><script file='logic.lua'/>" BRICK_AND_GROUND
                      "<map name='a' image='a.png'><trigger on='start'><run "
                      "lua='start()'/></trigger></map></game>");
    test_folder_draw(&folder, "a.png", "@.");
    test_folder_write(&folder, "logic.lua", "function start()\n  return game.none.at_all\nend");
    assert_refused("logic.lua:2: ");
    test_folder_write(&folder, "logic.lua",
                      "function start() end\nfunction later()\n  mesage('x')\nend");
    assert_refused("logic.lua:3: ");
    assert_said("message");
}

static void an_error_that_the_autopilot_runs_into_is_told(void **state)
{
    (void)state;
    check("<map name='a' image='a.png'><trigger on='enter' area='3,1'><run "
          "lua='late()'/></trigger></map>",
          "function late()\nerror('oops') end", "######\n#@...E\n######", NULL);
    assert_said("logic.lua:2: oops");
    assert_int_equal(errors, 1);
}

// ---- The autopilot ------------------------------------------------------------------------------

static void an_exit_that_leads_back_finishes_nothing(void **state)
{
    (void)state;
    check("<map name='a' image='a.png' next='a'/>", NULL, "#####\n#@..E\n#####", NULL);
    assert_said(
        "did not finish the map \"a\": it was only led back to the same map, by the exit at 3,1");
    assert_true(errors == 1 && report.maps.items->finish == FINISH_MISSED && !report.is_won);
    check(
        "<map name='a' image='a.png'><trigger on='enter' area='1,1'><end map='a'/></trigger></map>",
        NULL, "#########\n#.@.....E\n#########", NULL);
    assert_won();
}

static void a_key_is_carried_from_the_map_before(void **state)
{
    (void)state;
    const char *maps = "<map name='a' image='a.png'/><map name='b' image='b.png'/>";
    check(maps, NULL, "######\n#@k..E\n######", "######\n#@.K.E\n######");
    assert_won();
    check(maps, NULL, "######\n#@...E\n######", "######\n#@.K.E\n######");
    assert_said("did not finish the map \"b\"");
    assert_said("the door at 3,1 needs \"key\"");
}

static void three_levers_in_order_are_found_by_trying(void **state)
{
    (void)state;
    check("<counter name='one'/><counter name='two'/><map name='a' image='a.png'>"
          "<trigger on='use' area='3,0' times='0'><set what='one' to='1'/><set what='two' "
          "to='0'/></trigger>"
          "<trigger on='use' area='1,0' times='0' if='one'><set what='two' to='1'/></trigger>"
          "<trigger on='use' area='2,0' times='0' if='two'><open tile='gate'/></trigger>"
          "<trigger on='use' area='2,0' times='0'><set what='one' to='0'/></trigger></map>",
          NULL, GATED, NULL);
    assert_won();
}

static void it_talks_holds_items_and_keys_in_codes_that_it_knows(void **state)
{
    (void)state;
    check("<conversation name='ask'><line text='Well?'><choice text='Die'><end "
          "outcome='died'/></choice><choice text='No'/>"
          "<choice text='Key'><give what='key'/></choice></line></conversation>"
          "<conversation name='pad'><line text='Code?' keypad='3'><choice text='042'><open "
          "tile='gate'/></choice></line></conversation>"
          "<map name='a' image='a.png'><trigger on='use' area='1,0' times='0'><talk "
          "conversation='ask'/></trigger>"
          "<trigger on='use' area='3,0' times='0'><say text='Not so.'/></trigger>"
          "<trigger on='use' area='3,0' with='key'><talk conversation='pad'/></trigger></map>",
          NULL, GATED, NULL);
    assert_won();
}

#define SAFE                                                                                       \
    "<map name='a' image='a.png'><trigger on='use' area='1,0' times='0'><run "                     \
    "lua='safe()'/></trigger></map>"
#define SAFE_LUA(code) "function safe() if keypad(4) == '" code "' then open({5, 1}) end end"

static void what_is_beyond_it_is_a_warning_that_says_where(void **state)
{
    (void)state;
    check(SAFE, SAFE_LUA("1907"), GATED, NULL);
    assert_undecided("it does not know the code for the keypad near 1,1");
    check(SAFE, "function safe() end", GATED, NULL);
    assert_undecided("it did not find out what opens the door at 5,1");
    check("<map name='a' image='a.png'><trigger on='enter' area='2,1' when='game.n == "
          "3'><end/></trigger></map>",
          NULL, "####\n#@.#\n####", NULL);
    assert_undecided("the trigger at 2,1 waits for `game.n == 3`");
}

static void a_keypad_that_asks_for_ever_or_a_monster_that_must_hear_is_no_error(void **state)
{
    (void)state;
    check("<map name='a' image='a.png'><trigger on='start'><run lua=\"repeat until keypad(1) == "
          "'7'\"/></trigger></map>",
          NULL, "#####\n#@..E\n#####", NULL);
    assert_undecided("keypad");
    check("<actor name='ear' color='101,101,101' controller='stand'><trigger on='hear'><open "
          "tile='gate'/></trigger></actor><map name='a' image='a.png'/>",
          NULL, "########\n#@..eG.E\n########", NULL);
    assert_undecided("what opens the door");
}

static void it_always_says_why_it_gave_up(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"<trigger on='enter' area='5,1'><end/></trigger>", "#@.r..#",
         "it found no way to the trigger at 5,1"},
        {"<trigger on='cleared'><end/></trigger>", "#@...i#",
         "it could not kill the \"imp\" at 5,1, having no loaded weapon"},
        {"", "#@.i..E", "it could not kill the \"imp\" at 3,1"},
        {"<trigger on='use' area='1,0'><give what='score'/></trigger>"
         "<trigger on='counter' counter='score' reaches='3'><end/></trigger>",
         "#@....#", "the end waits for \"score\" to reach 3"},
        {"<trigger on='start' chance='0'><end/></trigger>", "#@....#",
         "it had tried all that it could get to"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check(TEXT("<actor name='rock' color='114,114,114' solid='true' radius='0.5'/>"
                   "<actor name='imp' color='105,105,105' controller='stand' health='9'/>"
                   "<map name='a' image='a.png'>%s</map>",
                   cases[i][0]),
              NULL, TEXT("#######\n%s\n#######", cases[i][1]), NULL);
        assert_said("it gave up at");
        assert_said(cases[i][2]);
    }
    check("<offer name='ticket' label='Ticket'><end/></offer>"
          "<screen name='shop' kind='menu'><item offer='ticket'/></screen>"
          "<map name='a' image='a.png'><trigger on='use' area='1,0'><show "
          "screen='shop'/></trigger></map>",
          NULL, "####\n#@.#\n####", NULL);
    assert_undecided("the offer \"ticket\" is a way out, but it does not shop");
}

static void it_waits_for_a_long_timer(void **state)
{
    (void)state;
    check("<map name='a' image='a.png'><trigger on='timer' time='600' delay='60'><end/></trigger>"
          "</map>",
          NULL, "####\n#@.#\n####", NULL);
    assert_won();
}

static void it_says_that_it_cannot_play_the_classic_rules(void **state)
{
    (void)state;
    test_folder_write(&folder, "game.xml",
                      "<game rules='classic'>" BRICK_AND_GROUND
                      "<map name='a' image='a.png'/></game>");
    test_folder_draw(&folder, "a.png", "####\n#@.#\n####");
    check_folder(true);
    assert_said("the autopilot has played nothing: it does not know the classic rules");
}

static void a_dead_end_or_a_circle_of_maps_is_told_of(void **state)
{
    (void)state;
    check("<map name='a' image='a.png'/><map name='b' image='b.png'/>", NULL, "#####\n#@..E\n#####",
          "@..");
    assert_said("it came to the map \"b\", which has no way out");
    check("<map name='a' image='a.png'/><map name='b' image='b.png' next='a'/>", NULL,
          "#####\n#@..E\n#####", NULL);
    assert_said("it went round in circles");
    assert_false(report.is_won);
}

static void usual_slips_are_named(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"<run lua=\"print('--') -- then\nprint(2)\"/>", "", "makes a comment of all that follows"},
        {"<run lua='f()'/>", "function f() print(event.x) end", "only the XML knows `event`"},
        {"<message text='{=f}'/>", "function f() end", "put () after its name"},
        {"", "\nx =\xc2\xa0 1", "use only plain letters, quotes and spaces"},
        {"", "print(\xe2\x80\x9cx\xe2\x80\x9d)", "use only plain letters, quotes and spaces"},
        {"", "\x1b[1m", "logic.lua:1: it begins with a control code"},
        {"", "\n-- caf\xe9", "logic.lua:2: it is not UTF-8"}};
    test_folder_draw(&folder, "a.png", "@.");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        test_folder_write(
            &folder, "game.xml",
            TEXT("<game><script file='logic.lua'/>" BRICK_AND_GROUND
                 "<map name='a' image='a.png'><trigger on='start'>%s</trigger></map></game>",
                 cases[i][0]));
        test_folder_write(&folder, "logic.lua", cases[i][1]);
        check_folder(false);
        assert_said(cases[i][2]);
    }
}

static void a_map_that_no_script_touches_is_still_called_unwinnable(void **state)
{
    (void)state;
    check("<map name='a' image='a.png'/>", "function unused() end", GATED, NULL);
    assert_said("the exit at 7,1 of the map \"a\" cannot be reached");
}

#define HUB(way)                                                                                   \
    "<map name='a' image='a.png' remembers='true'><entrance name='back' at='2.5,1.5'/>"            \
    "<trigger on='enter' area='1,1' times='0'>" way "</trigger></map>"                             \
    "<map name='b' image='b.png'><trigger on='enter' area='1,1'><go map='a' "                      \
    "entrance='back'/></trigger></map>"

static void it_fetches_a_key_from_another_map_and_comes_back(void **state)
{
    (void)state;
    const char *hub = "########\n#..@.K.E\n########";
    check(TEXT("%s", HUB("<go map='b'/>")), NULL, hub, "######\n#.@.k#\n######");
    assert_int_equal(errors, 0);
    assert_true(report.maps.items[0].finish == FINISH_REACHED &&
                report.maps.items[1].finish == FINISH_REACHED);
    check(HUB("<run lua=\"go_to('b')\"/>"), NULL, hub, "######\n#.@.k#\n######");
    assert_true(!errors && report.maps.items[0].finish == FINISH_REACHED);
    check(HUB("<go map='b'/>"), NULL, hub, "######\n#.@..#\n######");
    assert_undecided("the door at 5,1 needs \"key\"");
}

// ---- Proofs -------------------------------------------------------------------------------------

static Recording film;
static Session session;

static void hold(RcCommand command, int steps)
{
    for (int i = 0; i < steps && session.world->outcome == RC_PLAYING; i++)
        session_step(&session, command);
}

static void start_filming(void)
{
    session = (Session){.film = &film};
    session_begin(&session, test_start(game, 0), false);
}

static void key_in(int code)
{
    hold((RcCommand){.turn = 90000}, 1);
    hold((RcCommand){.buttons = RC_USE}, 1);
    hold((RcCommand){.buy = RC_ANSWER + 10000 + code, .turn = -90000}, 1);
}

static void walk_out(void)
{
    hold((RcCommand){.advance = RC_RUN}, 300);
    hold((RcCommand){.buttons = RC_USE}, 1);
}

static void stop_filming(void)
{
    Writer file = {0};
    recording_write(&film, game, &file);
    proof = (Bytes){arena_copy(&folder.arena, file.data, file.size), file.size};
    writer_free(&file);
    session_end(&session);
    recording_free(&film);
}

#define TWO_MAPS SAFE "<map name='b' image='b.png'/>"
#define OPEN "########\n#@.....E\n########"

static void film_a_win(void)
{
    check(TWO_MAPS, SAFE_LUA("1907"), GATED, OPEN);
    start_filming();
    hold((RcCommand){0}, 20);
    key_in(1111);
    hold((RcCommand){.advance = RC_RUN}, 60);
    assert_true(session_rewind(&session, 70));
    key_in(1907);
    walk_out();
    campaign_score(session.world);
    session_begin(&session, campaign_continue(session.world, &(RcProblems){0}), false);
    walk_out();
    stop_filming();
}

static void a_replay_proves_a_win_through_a_rewind_and_an_edit_of_words(void **state)
{
    (void)state;
    film_a_win();
    check(TWO_MAPS, SAFE_LUA("1907") " function more() message('new') end", GATED, OPEN);
    assert_string_equal(said, "");
    assert_ptr_equal(report.proved_from, game->maps.items);
    assert_true(report.maps.items[0].finish == FINISH_PROVED &&
                report.maps.items[1].finish == FINISH_PROVED);
}

static void its_snapshots_prove_nothing_once_an_edit_spoils_it(void **state)
{
    (void)state;
    film_a_win();
    check(TWO_MAPS, SAFE_LUA("1908"), GATED, OPEN);
    assert_said("won.replay: the replay does not win the game");
    assert_said("at 5,1 of the map \"a\"");
    assert_true(!report.proved_from && report.maps.items[0].finish == FINISH_UNKNOWN &&
                report.maps.items[1].finish == FINISH_UNKNOWN);
}

static void a_cheat_or_a_head_start_is_no_proof(void **state)
{
    (void)state;
    check(SAFE, SAFE_LUA("1907"), GATED, NULL);
    start_filming();
    session_cheat(&session, CHEAT_NO_WALLS);
    walk_out();
    stop_filming();
    check(SAFE, SAFE_LUA("1907"), GATED, NULL);
    assert_said("it uses a cheat");
    World *ahead = test_start(game, 0);
    campaign_place_player(ahead, (Position){point_of_tile(6, 1)}, 0);
    session = (Session){.film = &film};
    session_begin(&session, ahead, false);
    walk_out();
    assert_int_equal(session.world->outcome, RC_COMPLETED);
    stop_filming();
    check(SAFE, SAFE_LUA("1907"), GATED, NULL);
    assert_said("does not win the game: it ends at 5,1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(an_error_in_the_first_step_is_found_without_playing),
        WORKSHOP_TEST(an_error_that_the_autopilot_runs_into_is_told),
        WORKSHOP_TEST(an_exit_that_leads_back_finishes_nothing),
        WORKSHOP_TEST(a_key_is_carried_from_the_map_before),
        WORKSHOP_TEST(three_levers_in_order_are_found_by_trying),
        WORKSHOP_TEST(it_talks_holds_items_and_keys_in_codes_that_it_knows),
        WORKSHOP_TEST(what_is_beyond_it_is_a_warning_that_says_where),
        WORKSHOP_TEST(a_keypad_that_asks_for_ever_or_a_monster_that_must_hear_is_no_error),
        WORKSHOP_TEST(it_always_says_why_it_gave_up),
        WORKSHOP_TEST(it_waits_for_a_long_timer),
        WORKSHOP_TEST(it_says_that_it_cannot_play_the_classic_rules),
        WORKSHOP_TEST(a_dead_end_or_a_circle_of_maps_is_told_of),
        WORKSHOP_TEST(usual_slips_are_named),
        WORKSHOP_TEST(a_map_that_no_script_touches_is_still_called_unwinnable),
        WORKSHOP_TEST(it_fetches_a_key_from_another_map_and_comes_back),
        WORKSHOP_TEST(a_replay_proves_a_win_through_a_rewind_and_an_edit_of_words),
        WORKSHOP_TEST(its_snapshots_prove_nothing_once_an_edit_spoils_it),
        WORKSHOP_TEST(a_cheat_or_a_head_start_is_no_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
