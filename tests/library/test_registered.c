// A program's own actions and controllers.
#include "library/room.h"

#define ROBOT                                                                                      \
    "<weapon name='gun' refire='1'><hitscan damage='5'/></weapon>"                                 \
    "<actor name='robot' color='97,97,97' controller='remote' health='50' speed='1' weapon='gun'"  \
    " sprite='half'/>"
#define MINT(attribute)                                                                            \
    "<actor name='mint' color='97,97,97'>"                                                         \
    "<state name='s' sprite='half' time='10t' next='s' " attribute "/></actor>"

static RcCommand repeat(const RcTurn *turn)
{
    return *(const RcCommand *)turn->data;
}

static Room robot_room(const char *plan, RcCommand *command)
{
    RcOpenOptions options = {.controllers = &(RcController){"remote", repeat, command}, 1};
    return room_with(plan, ROBOT, (RcParts){0}, options);
}

static Room mint_room(const char *mint, RcAction action)
{
    return room_with("@..a", mint, (RcParts){0}, (RcOpenOptions){.actions = &action, 1});
}

static void pay(const RcTurn *turn)
{
    assert_string_equal(turn->actor.kind, "mint");
    rc_world_give(turn->world, turn->data, turn->tics);
}

static void actions_run_when_their_states_say(void **state)
{
    (void)state;
    const char *mints[] = {MINT("each-step='pay'"), MINT("at-end='pay'")};
    for (int i = 0; i < 2; i++) {
        Room room = mint_room(mints[i], (RcAction){"Pay", pay, "score"});
        for (int step = 0; step < 20; step++)
            rc_world_step(room.world, &(RcCommand){0}, 2);
        assert_int_equal(rc_world_counter(room.world, "score"), i ? 8 : 40);
        assert_restores(room);
        room_free(room);
    }
}

static void a_registered_name_comes_before_the_rules_own(void **state)
{
    (void)state;
    Room room = mint_room(MINT("each-step='fire'"), (RcAction){"fire", pay, "score"});
    hold(room.world, (RcCommand){0}, 3);
    assert_int_equal(rc_world_counter(room.world, "score"), 3);
    room_free(room);
}

static void renew(const RcTurn *turn)
{
    RcWorld *world = turn->world;
    size_t size = 0;
    assert_true(rc_world_remove(world, turn->actor.uid));
    assert_null(rc_world_actor(world, 1).kind);
    rc_world_spawn(world, "mint", turn->actor.x - 0.25, turn->actor.y, 0);
    rc_world_step(world, &(RcCommand){0}, 1);
    assert_null(rc_world_snapshot(world, &size));
}

static void an_action_may_replace_its_actor_but_not_step_or_save(void **state)
{
    (void)state;
    Room room = mint_room(MINT("at-end='renew'"), (RcAction){"renew", renew});
    hold(room.world, (RcCommand){0}, 40);
    assert_int_equal(rc_world_time(room.world), 40);
    assert_int_equal(rc_world_actor_count(room.world), 2);
    assert_true(rc_world_actor(room.world, 1).x == 2.5);
    assert_restores(room);
    room_free(room);
}

static void a_controller_walks_and_opens_doors_that_need_no_key(void **state)
{
    (void)state;
    RcCommand command = {.advance = RC_WALK};
    Room room = robot_room("@a..D.L.", &command);
    RcUid robot = rc_world_actor(room.world, 1).uid;
    hold(room.world, (RcCommand){0}, 70);
    assert_float_equal(rc_world_find_actor(room.world, robot).x, 2.5, 0.01);
    hold(room.world, (RcCommand){0}, 300);
    assert_float_equal(rc_world_find_actor(room.world, robot).x, 4.2, 0.2);
    command.buttons = RC_USE;
    hold(room.world, (RcCommand){0}, 600);
    assert_float_equal(rc_world_find_actor(room.world, robot).x, 6.2, 0.2);
    command = (RcCommand){INT32_MAX, INT32_MIN, INT16_MIN, INT16_MAX, UINT32_MAX};
    assert_restores(room);
    room_free(room);
}

static void a_controller_shoots_where_it_faces(void **state)
{
    (void)state;
    RcCommand command = {.buttons = RC_FIRE};
    Room room = robot_room("@.a.", &command);
    hold(room.world, (RcCommand){0}, 200);
    assert_int_equal(rc_world_player(room.world).health, 100);
    command.turn = 180000;
    hold(room.world, (RcCommand){0}, 1);
    command.turn = 0;
    hold(room.world, (RcCommand){0}, 140);
    assert_int_equal(rc_world_player(room.world).health, 90);
    room_free(room);
}

static void a_snapshot_needs_its_controllers(void **state)
{
    (void)state;
    Room room = robot_room("@.a.", &(RcCommand){0});
    Room other = room_new("@.a.", "<actor name='robot' color='97,97,97' sprite='half'/>");
    size_t size = 0;
    void *snapshot = rc_world_snapshot(room.world, &size);
    assert_null(rc_world_restore(other.game, snapshot, size, other.problems));
    int last = rc_problems_count(other.problems) - 1;
    assert_non_null(strstr(rc_problems_get(other.problems, last)->message, "\"remote\""));
    free(snapshot);
    room_free(room);
    room_free(other);
}

static void mistakes_are_named(void **state)
{
    (void)state;
    static const RcController twins[] = {{"remote", repeat}, {"REMOTE", repeat}};
    const struct {
        RcOpenOptions options;
        const char *words;
    } cases[] = {
        {{0}, "no such controller"},
        {{.controllers = &(RcController){"remot", repeat}, 1}, "did you mean \"remot\""},
        {{.controllers = twins, 2}, "registered twice"},
        {{.controllers = &(RcController){"player", repeat}, 1}, "the engine's"},
        {{.controllers = &(RcController){"remote"}, 1}, "needs a function"},
        {{.actions = &(RcAction){NULL, pay}, 1}, "a name"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        RcProblems *problems = rc_problems_new();
        assert_refused(try_room("@a", ROBOT, (RcParts){0}, cases[i].options, problems), problems,
                       cases[i].words);
    }
}

static void the_classic_rules_take_no_controllers(void **state)
{
    (void)state;
    RcParts parts = {"<game rules='classic'><actor name='robot' controller='remote'/>"
                     "<tile name='floor' color='#ffffff'/><map name='m' image='#ffffff'/></game>"};
    RcOpenOptions options = {.controllers = &(RcController){"remote", repeat}, 1};
    RcProblems *problems = rc_problems_new();
    assert_null(rc_game_make(parts, options, problems));
    const RcProblem *last = rc_problems_get(problems, rc_problems_count(problems) - 1);
    assert_non_null(strstr(last->message, "classic rules cannot run"));
    rc_problems_free(problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actions_run_when_their_states_say),
        cmocka_unit_test(a_registered_name_comes_before_the_rules_own),
        cmocka_unit_test(an_action_may_replace_its_actor_but_not_step_or_save),
        cmocka_unit_test(a_controller_walks_and_opens_doors_that_need_no_key),
        cmocka_unit_test(a_controller_shoots_where_it_faces),
        cmocka_unit_test(a_snapshot_needs_its_controllers),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(the_classic_rules_take_no_controllers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
