// A save is made, its game is edited, and the save is loaded.
#include <stdlib.h>
#include <string.h>

#include "app/replay.h"
#include "support/yard.h"

#define LANE "@......"
#define HALL "@......\n.......\n.......\n......."
#define PAYS(x, points)                                                                            \
    "<trigger on='enter' area='" #x ",0'><give what='score' amount='" #points "'/></trigger>"

static Arena arena;
static Bytes saved;
static World *loaded;

static int finish(void **state)
{
    rc_world_free(loaded);
    loaded = NULL;
    arena_clear(&arena);
    return yard_close(state);
}

static void save(World *world)
{
    void *bytes = rc_world_snapshot(world, &saved.size);
    saved.data = arena_copy(&arena, bytes, saved.size);
    free(bytes);
}

static World *try_to_load(const char *definitions, const char *in_map, const char *plan,
                          RcProblems *problems)
{
    rc_world_free(loaded);
    return loaded = rc_world_restore(yard(definitions, in_map, plan)->game, saved.data, saved.size,
                                     problems);
}

static World *load(const char *definitions, const char *in_map, const char *plan)
{
    RcProblems problems = {0};
    try_to_load(definitions, in_map, plan, &problems);
    assert_string_equal(test_problem_text(&arena, &problems), "");
    return loaded;
}

static void expect_refusal(const char *definitions, const char *plan, const char *reason)
{
    RcProblems problems = {0};
    assert_null(try_to_load(definitions, "", plan, &problems));
    assert_string_equal(rc_problems_get(&problems, 0)->message, reason);
    problems_clear(&problems);
}

// ---- Triggers ----------------------------------------------------------------------------------

// The save is made in the third tile. Returns the points that a walk along the whole lane then
// earns.
static int points_after_edit(const char *before, const char *after)
{
    World *world = yard("", before, LANE);
    yard_walk(world, 1);
    save(world);
    world = load("", after, LANE);
    int points = rc_world_counter(world, "score");
    rc_world_place_player(world, 0.5, 0.5, 0);
    yard_walk(world, 4);
    return rc_world_counter(world, "score") - points;
}

static void triggers_can_be_added_removed_and_reordered(void **state)
{
    (void)state;
    assert_int_equal(points_after_edit(PAYS(1, 1), PAYS(5, 10) PAYS(1, 1)), 10);
    assert_int_equal(points_after_edit(PAYS(1, 1) PAYS(5, 10), PAYS(5, 10)), 10);
    assert_int_equal(points_after_edit(PAYS(1, 1) PAYS(5, 10), PAYS(5, 10) PAYS(1, 1)), 10);
    assert_int_equal(points_after_edit(PAYS(1, 1), PAYS(1, 10) PAYS(1, 1)), 10);
    assert_int_equal(points_after_edit(PAYS(1, 1), PAYS(1, 1) PAYS(1, 1)), 1);
    assert_int_equal(points_after_edit(PAYS(1, 1), PAYS(5, 10)), 10);
}

static void an_edited_trigger_does_not_fire_again(void **state)
{
    (void)state;
    const char *before =
        "<trigger on='enter' area='1,0'><give what='score'/><message text='Helo'/></trigger>";
    assert_int_equal(
        points_after_edit(before, PAYS(1, 10) "<trigger AREA=' 1, 0, 1, 1' on='Enter'><give "
                                              "what='score'/><message text='Hello'/></trigger>"),
        10);
    assert_int_equal(points_after_edit(before, "<trigger on='enter' area='1,0,2,1'><give "
                                               "what='score'/><message text='Helo'/></trigger>"),
                     0);
    assert_int_equal(points_after_edit(before, "<trigger on='enter' area='1,0' unless='key'><give "
                                               "what='score' amount='5'/></trigger>"),
                     0);
    assert_int_equal(
        points_after_edit(
            before, "<trigger name='hello' on='enter' area='1,0'><give what='score'/></trigger>"),
        0);
}

static void a_named_trigger_goes_by_its_name_alone(void **state)
{
    (void)state;
    const char *before = "<trigger name='a' on='enter' area='1,0'><give what='score'/></trigger>";
    assert_int_equal(points_after_edit(before,
                                       PAYS(1, 1) "<trigger name='A' on='enter' area='4,0'><give "
                                                  "what='score' amount='10'/></trigger>"),
                     1);
    assert_int_equal(
        points_after_edit(before,
                          "<trigger name='b' on='enter' area='1,0'><give what='score'/></trigger>"),
        1);
    assert_int_equal(points_after_edit(before,
                                       "<trigger name='b' was='z | a' on='enter' area='3,0'><give "
                                       "what='score' amount='10'/></trigger>"),
                     0);
}

static void a_pending_trigger_keeps_its_wait(void **state)
{
    (void)state;
    const char *late = "<trigger on='start' delay='3'><give what='score'/></trigger>";
    World *world = yard("", late, LANE);
    yard_wait(world, 2);
    save(world);
    world = load("", arena_format(&arena, PAYS(5, 10) "%s", late), LANE);
    yard_wait(world, 0.9);
    assert_int_equal(rc_world_counter(world, "score"), 0);
    yard_wait(world, 0.2);
    assert_int_equal(rc_world_counter(world, "score"), 1);
}

#define USED "<trigger on='use' times='1'><give what='score'/></trigger>"
#define TIMED "<trigger on='timer' time='2' times='1'><give what='score' amount='10'/></trigger>"

static void an_actors_triggers_can_be_reordered(void **state)
{
    (void)state;
    World *world = yard("<actor name='bell' letter='b'>" USED TIMED "</actor>", "", "@b.");
    yard_press(world, RC_USE);
    save(world);
    world = load("<actor name='bell' letter='b'>" TIMED USED "</actor>", "", "@b.");
    yard_press(world, RC_USE);
    yard_wait(world, 3);
    assert_int_equal(rc_world_counter(world, "score"), 11);
}

// Both triggers name the renamed kinds, so neither says what it said before.
static void a_trigger_is_known_after_what_it_names_is_renamed(void **state)
{
    (void)state;
    World *world = yard("<counter name='gold'/><actor name='coin' letter='c'><pickup/></actor>",
                        "<trigger on='pickup' actor='coin'><give what='gold'/></trigger>", "@c..c");
    yard_walk(world, 0.6);
    save(world);
    world = load("<counter name='cash' was='gold'/><actor name='penny' was='coin' "
                 "letter='c'><pickup/></actor>",
                 "<trigger on='pickup' actor='penny'><give what='cash'/></trigger>", "@c..c");
    yard_walk(world, 2);
    assert_null(yard_find(world, "penny"));
    assert_int_equal(rc_world_counter(world, "cash"), 1);
}

// ---- Factions and spawns -----------------------------------------------------------------------

#define FIGHTERS(side)                                                                             \
    "<weapon name='fist'><melee damage='1'/></weapon>"                                             \
    "<actor name='knight' controller='stand' health='99' weapon='fist' faction='" side "'/>"       \
    "<actor name='squire' controller='stand' health='99' weapon='fist'/>"
#define PAIR(side)                                                                                 \
    "<spawn actor='knight' at='5.5,2.5'/><spawn actor='squire' at='6.2,2.5' faction='" side "'/>"

static bool pair_fights(World *world)
{
    yard_wait(world, 3);
    return yard_find(world, "squire")->actor.health < 99;
}

static void allies_stay_allies(void **state)
{
    (void)state;
    save(yard(FIGHTERS("blue"), PAIR("blue"), HALL));
    assert_false(pair_fights(
        load("<actor name='unused' faction='red'/>" FIGHTERS("blue"), PAIR("blue"), HALL)));
    assert_false(pair_fights(load(FIGHTERS("azure"), PAIR("azure"), HALL)));
}

static void a_faction_that_only_removed_spawns_had_lives_on(void **state)
{
    (void)state;
    const char *spawns = "<spawn actor='squire' at='6.2,2.5' faction='red'/><spawn actor='squire' "
                         "at='5.5,2.5' faction='%s'/>";
    for (int are_enemies = 0; are_enemies <= 1; are_enemies++) {
        save(yard(FIGHTERS("blue"), arena_format(&arena, spawns, are_enemies ? "green" : "red"),
                  HALL));
        save(load(FIGHTERS("blue"), "", HALL));
        assert_int_equal(pair_fights(load(FIGHTERS("blue"), "", HALL)), are_enemies);
    }
}

#define GUARDS "<actor name='a' controller='patrol' faction='neutral'/><actor name='b' like='a'/>"
#define PATROL(attributes, y, x)                                                                   \
    "<spawn " attributes " at='1.5," #y "'><waypoint at='" #x "," #y "'/></spawn>"

static void expect_at(World *world, const char *kind, double x, double y)
{
    yard_wait(world, 3);
    ASSERT_NEAR(yard_x(yard_find(world, kind)), x, 0.4);
    ASSERT_NEAR(yard_y(yard_find(world, kind)), y, 0.4);
}

static void patrols_keep_their_routes(void **state)
{
    (void)state;
    save(yard(GUARDS, PATROL("actor='a'", 1.5, 3.5) PATROL("actor='b'", 3.5, 5.5), HALL));
    const char *const edits[] = {"<spawn actor='dummy' at='6.5,0.5'/>" PATROL("actor='a'", 1.5, 3.5)
                                     PATROL("actor='b'", 3.5, 5.5),
                                 PATROL("actor='b'", 3.5, 5.5) PATROL("actor='a'", 1.5, 3.5), ""};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        expect_at(load(GUARDS, edits[i], HALL), "a", 3.5, 1.5);
        expect_at(loaded, "b", 5.5, 3.5);
    }
}

static void a_named_patrol_takes_up_its_new_route(void **state)
{
    (void)state;
    save(yard(GUARDS, PATROL("actor='a' name='Al'", 1.5, 3.5), HALL));
    expect_at(load(GUARDS, PATROL("actor='a' name='Al'", 2.5, 5.5), HALL), "a", 5.5, 2.5);
    expect_at(load(GUARDS, PATROL("actor='a' name='Bo' was='Al'", 2.5, 5.5), HALL), "a", 5.5, 2.5);
    save(yard(GUARDS,
              PATROL("actor='a' name='guard'", 1.5, 3.5) PATROL("actor='b' name='guard'", 3.5, 5.5),
              HALL));
    expect_at(load(GUARDS, PATROL("actor='b' name='guard'", 3.5, 5.5), HALL), "a", 3.5, 1.5);
}

static void scenery_that_comes_to_life_keeps_its_route(void **state)
{
    (void)state;
    const char *kinds = GUARDS
        "<actor name='statue'><trigger on='timer' time='0.2'><become actor='a'/></trigger></actor>";
    save(yard(kinds, PATROL("actor='statue'", 1.5, 3.5), HALL));
    expect_at(load(kinds, "", HALL), "a", 3.5, 1.5);
}

// ---- States ------------------------------------------------------------------------------------

static const State *state_after_edit(const char *states)
{
    const char *kind = "<actor name='lamp' letter='l'>%s</actor>";
    World *world = yard(
        arena_format(
            &arena, kind,
            "<state name='stand' time='1'/><state time='2'/><state time='3'/><state time='2'/>"),
        "", "@l.");
    yard_wait(world, 6.5); // in the last
    save(world);
    return yard_find(load(arena_format(&arena, kind, states), "", "@l."), "lamp")->actor.state;
}

static void an_unnamed_state_is_found_again(void **state)
{
    (void)state;
    static const struct {
        const char *states;
        int place;
    } edits[] = {
        {"<state name='stand' time='1'/><state time='9'/><state time='2'/><state time='3'/><state "
         "time='2'/><state/>",
         4},
        {"<state name='stand' time='1'/><state time='2'/><state time='2'/><state time='9'/>", 2},
        {"<state name='pain'/><state time='2'/><state name='stand' time='1'/><state "
         "time='2'/><state time='3'/><state time='2'/>",
         5},
        {"<state name='stand' time='1'/><state time='4'/><state time='3'/><state "
         "time='4'/><state/>",
         3},
        {"<state name='x'/><state name='idle' was='stand'/><state time='2'/><state time='2'/>", 3},
        {"<state name='pain'/><state name='chase'/>", 1}};
    for (int i = 0; i < COUNT_OF(edits); i++)
        assert_int_equal(state_after_edit(edits[i].states)->id.index, edits[i].place);
}

static void an_edited_state_stays_in_its_own_chain(void **state)
{
    (void)state;
    const char *kind =
        "<actor name='lamp' letter='l'><state name='stand' time='1'/><state time='%d'/><state "
        "time='1' next='stand'/>"
        "<state name='melt' time='1'/><state time='2' /><state time='1' next='gone'/></actor>";
    World *world = yard(arena_format(&arena, kind, 2), "", "@l.");
    yard_wait(world, 1.5);
    save(world);
    assert_string_equal(
        yard_find(load(arena_format(&arena, kind, 3), "", "@l."), "lamp")->actor.state->id.name,
        "stand+1");
}

static void an_actors_first_animation_does_not_start_by_itself(void **state)
{
    (void)state;
    save(yard("<actor name='vase' letter='v' health='5' sprite='#f00'/>", "", "@v."));
    World *world = load("<actor name='vase' letter='v' health='5' sprite='#f00'><animation "
                        "name='die' sprite='#0f0'/></actor>",
                        "", "@v.");
    yard_wait(world, 1);
    assert_int_equal(yard_count_living(world, "vase"), 1);
}

// ---- Definitions -------------------------------------------------------------------------------

static void a_renamed_definition_says_what_it_was(void **state)
{
    (void)state;
    World *world =
        yard("<weapon name='gun'/><weapon name='axe' owned='true'/><counter name='gold'/><tile "
             "name='lava' letter='L' damage='1'/><actor name='imp' letter='i' health='5'/>",
             "", "@iL.");
    rc_world_give(world, "gold", 7);
    rc_world_give(world, "gun", 1);
    save(world);
    world = load("<weapon name='axe' owned='true'/><weapon name='rifle' was='gun'/><counter "
                 "name='cash' was='Gold'/><tile name='acid' was='slime|lava' damage='2'/><actor "
                 "name='imp' health='9'/><actor name='old-imp' was='imp' health='5'/>",
                 "", "@..");
    assert_int_equal(rc_world_counter(world, "cash"), 7);
    assert_string_equal(world->players->weapon->id.name, "rifle");
    assert_string_equal(rc_world_tile(world, 2, 0), "acid");
    assert_non_null(yard_find(world, "old-imp"));

    // A save from after the change knows both kinds, and means the new one by its name.
    const char *both =
        "<actor name='imp' letter='i' health='9'/><actor name='old-imp' was='imp' health='5'/>";
    save(yard(both, "", "@i."));
    assert_non_null(
        yard_find(load(arena_format(&arena, "<actor name='new'/>%s", both), "", "@i."), "imp"));
}

static void what_play_can_do_without_may_be_removed(void **state)
{
    (void)state;
    World *world = yard(
        "<weapon name='axe' owned='true'/><weapon name='gun' owned='true'/><tile name='brick' "
        "letter='B' wall='#f00'/><actor name='plant' letter='p'/>"
        "<actor name='imp' letter='i' health='5'><animation name='die' sprite='#f00'/></actor>",
        "", "@pikB.");
    rc_world_hurt(world, yard_find(world, "imp")->actor.member.uid, 5);
    yard_wait(world, 0.1);
    assert_int_equal(rc_world_actor_count(world), 4);
    save(world);
    world = load("<weapon name='axe' owned='true'/>", "", "@..k#");
    assert_int_equal(rc_world_actor_count(world), 2);
    assert_string_equal(rc_world_tile(world, 4, 0), "wall");
    assert_string_equal(world->players->weapon->id.name, "axe");
    yard_walk(world, 2);
    assert_int_equal(rc_world_counter(world, "key"), 1);
}

static void what_play_needs_is_refused_by_name(void **state)
{
    (void)state;
    save(yard("<actor name='imp' letter='i' health='5'/>", "", "@i."));
    expect_refusal("", "@.", "the game has no actor \"imp\"");
    save(yard("<actor name='mark' letter='m'/>",
              "<trigger on='start'><teleport marker='mark'/></trigger>", "@m."));
    expect_refusal("", "@.", "the game has no actor \"mark\"");
    save(yard("<tile name='lava' letter='L' damage='5'/>", "", "@L."));
    expect_refusal("", "@.", "the game has no tile \"lava\"");
}

static void a_wall_that_has_been_made_a_door_gets_its_own(void **state)
{
    (void)state;
    save(yard("<tile name='gate' letter='G' wall='#fff'/>", "", "#####\n@G.D.\n#####"));
    World *world = load("<tile name='gate' letter='G' like='door'/>", "", "#####\n@G.D.\n#####");
    yard_press(world, RC_USE);
    yard_walk(world, 3);
    assert_in_range(yard_x(yard_player(world)), 2, 3);
}

// ---- Replays -----------------------------------------------------------------------------------

#define OFFER(name, points)                                                                        \
    "<offer name='" name "' label='A'><give what='score' amount='" #points "'/></offer>"

// Returns its corrections.
static int replay_in(const char *definitions, Bytes file, int score)
{
    RcReplay *replay = rc_replay_open(yard(definitions, "", LANE)->game, file.data, file.size,
                                      "film", RC_DEMO_DEFAULTS, &(RcProblems){0});
    assert_true(rc_replay_seek(replay, 1, &(RcProblems){0}));
    assert_int_equal(rc_world_counter(replay->world, "score"), score);
    while (rc_replay_step(replay, &(RcProblems){0}))
        continue;
    assert_int_equal(rc_world_counter(replay->world, "score"), 10);
    int corrections = replay->corrections;
    rc_replay_close(replay);
    return corrections;
}

static void a_replay_buys_the_same_and_counts_only_true_drift(void **state)
{
    (void)state;
    World *world = yard(OFFER("a", 1) OFFER("b", 10), "", LANE);
    Recording film = {0};
    for (int step = 0; step < 20; step++) {
        RcCommand command = {.buy = step ? 0 : 2};
        recording_note(&film, world, (RecordedStep){command, 1}, 5);
        rc_world_step(world, &command, 1);
    }
    Writer file = {0};
    recording_write(&film, world->game, &file);
    assert_int_equal(replay_in("<counter name='new'/><actor name='new'/>" OFFER("b", 10)
                                   OFFER("a", 1),
                               writer_bytes(&file), 10),
                     0);
    assert_int_equal(
        replay_in("<offer name='c' was='b' label='C'><give what='score' amount='10'/></offer>",
                  writer_bytes(&file), 10),
        0);
    assert_int_equal(replay_in(OFFER("a", 1) OFFER("c", 5), writer_bytes(&file), 0), 1);
    writer_free(&file);
    recording_free(&film);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(triggers_can_be_added_removed_and_reordered, finish),
        cmocka_unit_test_teardown(an_edited_trigger_does_not_fire_again, finish),
        cmocka_unit_test_teardown(a_named_trigger_goes_by_its_name_alone, finish),
        cmocka_unit_test_teardown(a_pending_trigger_keeps_its_wait, finish),
        cmocka_unit_test_teardown(an_actors_triggers_can_be_reordered, finish),
        cmocka_unit_test_teardown(a_trigger_is_known_after_what_it_names_is_renamed, finish),
        cmocka_unit_test_teardown(allies_stay_allies, finish),
        cmocka_unit_test_teardown(a_faction_that_only_removed_spawns_had_lives_on, finish),
        cmocka_unit_test_teardown(patrols_keep_their_routes, finish),
        cmocka_unit_test_teardown(a_named_patrol_takes_up_its_new_route, finish),
        cmocka_unit_test_teardown(scenery_that_comes_to_life_keeps_its_route, finish),
        cmocka_unit_test_teardown(an_unnamed_state_is_found_again, finish),
        cmocka_unit_test_teardown(an_edited_state_stays_in_its_own_chain, finish),
        cmocka_unit_test_teardown(an_actors_first_animation_does_not_start_by_itself, finish),
        cmocka_unit_test_teardown(a_renamed_definition_says_what_it_was, finish),
        cmocka_unit_test_teardown(what_play_can_do_without_may_be_removed, finish),
        cmocka_unit_test_teardown(what_play_needs_is_refused_by_name, finish),
        cmocka_unit_test_teardown(a_wall_that_has_been_made_a_door_gets_its_own, finish),
        cmocka_unit_test_teardown(a_replay_buys_the_same_and_counts_only_true_drift, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
