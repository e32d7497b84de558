// What scripts can call, and where they are called from. Every world here is also saved and loaded
// at every step.
#include <string.h>

#include "script/bindings/binding.h"
#include "support/twins.h"

#define HOUSE "#########\n#@..D...#\n#...#.d.#\n#...#...#\n#########"

static const char kinds[] =
    "<sound name='click' file='click.wav'/>"
    "<weapon name='club' refire='1'><melee damage='7' range='3'/></weapon>"
    "<actor name='cat' controller='stand' faction='neutral' health='9' speed='4'/>"
    "<actor name='imp' controller='chase' health='30' weapon='club'><ai sight='0'/></actor>";

static const char *in_house(const char *statements, double seconds)
{
    twins_yard(arena_format(&twins.arena, "function start(event) %s end", statements), kinds,
               "<spawn name='tom' actor='cat' at='1.5,3.5'/><spawn name='prop' actor='dummy' "
               "at='7.5,3.5'/>",
               HOUSE);
    twins_wait(seconds);
    return twins.printed;
}

static void actors_are_found_made_and_read(void **state)
{
    (void)state;
    assert_string_equal(
        in_house("local tom = find('tom') print(tom.kind, tom.x, tom.y, tom.z, tom.health, "
                 "tom.alive, tom.is_player)"
                 "local new = spawn('cat', {3.5, 1.5}, 450) wait()"
                 "print(new.angle, new.name, find('cat') == tom, find('cat', {3, 1}) == new, "
                 "find('imp'))"
                 "print(#find_all('cat'), #find_all(), #find_all(nil, tom, 2.1), "
                 "find('prop').name, player() == event.player)",
                 0.1),
        "cat\t1.5\t3.5\t0.0\t9\ttrue\tfalse\n90.0\tnil\ttrue\ttrue\tnil\n2\t5\t2\tprop\ttrue\n");
}

static void actors_are_changed_and_go(void **state)
{
    (void)state;
    assert_string_equal(
        in_house(
            "local tom = find('tom') tom:hurt(5) tom:heal(2) tom:place({6.5, 1.5}, 180) "
            "tom:turn(10)"
            "print(tom.health, tom.x, tom.angle) tom:face({6.5, 0}) tom.data.mood = 'cross' "
            "tom:become('imp')"
            "tom:alert(player()) print(tom.kind, tom.angle, tom.enemy == player()) tom:remove() "
            "print(tom.kind, tom.alive, tom.data.mood)"
            "wait() tom:hurt(1) print(tom.kind, tom.alive, tom.data) print(distance(tom, tom))",
            0.1),
        "6\t6.5\t190.0\nimp\t90.0\ttrue\nimp\tfalse\tcross\nnil\tfalse\tnil\n"
        "logic.lua:1: distance: the actor that is its from is gone\n");
}

static void a_walk_finds_its_way_and_is_waited_for(void **state)
{
    (void)state;
    assert_string_equal(in_house("local tom = find('tom') print(tom:walk_to({7.5, 1.5}), "
                                 "distance(tom, {7.5, 1.5}) <= 0.1)"
                                 "print(tom:walk_to(player()), distance(tom, player()) < 1)",
                                 8),
                        "true\ttrue\ntrue\ttrue\n");
    assert_string_equal(in_house("close({4, 1}, true) wait() print(path_length(find('tom'), {7.5, "
                                 "1.5}), find('tom'):walk_to({7.5, 1.5}))",
                                 18),
                        "nil\tfalse\n");
    assert_string_equal(in_house("print(player():walk_to({3.5, 3.5}), player().y > 3.3)", 3),
                        "true\ttrue\n");
}

static void tiles_doors_and_heights_change(void **state)
{
    (void)state;
    assert_string_equal(
        in_house("print(tile({4, 1}), door({4, 1}), door({1, 1}), tile({-1, 0}), tile(player()))"
                 "open({4, 1}) set_tile({x = 2, y = 2, height = 2}, 'water') wait(1.5) "
                 "print(door({4.5, 1.5}), tile({2, 3}), tile({3, 3}))"
                 "move_floor({1, 1}, 0.2, 0) move_ceiling({1, 1}, 2, 5) wait(0.5)"
                 "print(('%.1f %.1f %.1f'):format(floor_z({1.5, 1.5}), ceiling_z(player()), "
                 "player().z))",
                 3),
        "door\tclosed\tnil\tnil\tfloor\nopen\twater\tfloor\n0.2 2.0 0.2\n");
}

static void rays_and_distances_are_in_tiles_and_degrees(void **state)
{
    (void)state;
    assert_string_equal(
        in_house("local me, tom = player(), find('tom') print(distance(me, tom), angle_to(me, "
                 "tom), can_see(me, tom), can_see(me, {6, 2}))"
                 "local hit = ray(me) print(hit.distance, tile(hit), hit.actor, ray(me, 270).actor "
                 "== tom, ray(me, 0, 0, 1), path_length(tom, {5.5, 1.5}))",
                 0),
        "2.0\t270.0\ttrue\tfalse\n3.0\tdoor\tnil\ttrue\tnil\t6\n");
}

static void players_have_counters_and_weapons(void **state)
{
    (void)state;
    assert_string_equal(
        in_house("local me = event.player me:give('score', 10) print(me:take('score', 11), "
                 "me:take('score', 4), me:count('score'), me:has('key'))"
                 "me:set('score', 50) print(me:has('score', 50), me:wield('club'), me.weapon) "
                 "me:give('club') print(me.weapon)"
                 "find('tom'):give('key')",
                 0),
        "false\ttrue\t6\tfalse\ntrue\tfalse\tnil\nclub\nlogic.lua:1: give: the actor \"cat\" is "
        "not a player\n");
}

static void sounds_screens_and_endings_reach_the_world(void **state)
{
    (void)state;
    in_house("sound('click', {2, 3}) music('click') show('paused') finish('secret')", 0);
    const World *world = twins.steady;
    assert_true(world->events[0].kind == EVENT_SOUND && world->events[0].at.y == FIXED(3));
    assert_string_equal(world->events[1].screen->id.name, "paused");
    assert_string_equal(world_music(twins.restless)->id.name, "click");
    assert_int_equal(world->outcome, RC_SECRET);
}

static void a_wrong_call_says_what_is_wrong(void **state)
{
    (void)state;
    static const char *const calls[][2] = {
        {"wait('soon')", "wait: its seconds must be a number, not \"soon\""},
        {"spawn('cat', 2, 3)",
         "spawn: its place must be an actor or a table such as {2.5, 3.5}, not a number"},
        {"spawn('cat')", "not nil"},
        {"player().give('score')", "give needs a colon before it"},
        {"print(player().helth)", "an actor has no \"helth\"; did you mean \"health\"?"},
        {"player().mood = 1", "keep the value in its `data`"},
        {"finish('won')", "must be one of: completed secret victorious died"},
        {"after(1, print())", "without brackets after it"},
        {"find('tim')", "no <spawn> or <actor> has the name \"tim\""},
        {"find('prop'):walk_to({1, 1})", "needs a `controller`"},
        {"game.x = setmetatable({}, {})", "a table with a metatable cannot be kept"},
        {"table.sort({1, 2}, wait)",
         "not possible in a function that a library function has called"},
    };
    for (int i = 0; i < COUNT_OF(calls); i++) {
        assert_contains(in_house(calls[i][0], 0), calls[i][1]);
        assert_contains(twins.printed, "logic.lua:1: ");
    }
}

// ---- Where scripts are called from --------------------------------------------------------------

static void a_controller_is_called_in_each_step_in_which_it_does_not_wait(void **state)
{
    (void)state;
    twins_yard("function pace(self)\n"
               "  self.data.steps = (self.data.steps or 0) + 1\n"
               "  self:move(1)\n"
               "  if self.data.steps == 35 then print(('%.1f'):format(self.x)); wait(1); "
               "print(self.data.steps); self:hurt(99); wait(); print('dead') end\n"
               "end",
               "<actor name='bot' controller='lua:pace' health='5' speed='2'/>",
               "<spawn actor='bot' at='1.5,3.5'/>", HOUSE);
    twins_wait(2);
    assert_string_equal(twins.printed, "2.5\n35\n");
}

static void a_controller_can_lean_on_the_rules_own(void **state)
{
    (void)state;
    twins_yard("function moody(self) self:behave(time() < 2 and 'chase' or 'flee') end",
               arena_format(&twins.arena,
                            "%s<actor name='bot' controller='lua:moody' health='5' weapon='club'/>",
                            kinds),
               "<spawn actor='bot' at='3.5,3.5'/>", HOUSE);
    twins_wait(1.9);
    assert_true(rc_world_counter(twins.restless, "health") < 100);
    double near = yard_distance(yard_find(twins.restless, "bot"), yard_player(twins.restless));
    twins_wait(1);
    assert_true(yard_distance(yard_find(twins.restless, "bot"), yard_player(twins.restless)) >
                near + 1);
}

static void states_call_functions(void **state)
{
    (void)state;
    twins_yard("function count(self) self.data.n = (self.data.n or 0) + 1 end\n"
               "function ring(self) print(self.state, self.data.n) end",
               "<actor name='clock'><state name='a' time='5t' each-step='lua:count' "
               "at-end='lua:ring'/><state name='b'/></actor>",
               "<spawn actor='clock' at='2.5,2.5'/>", HOUSE);
    twins_wait(1);
    assert_string_equal(twins.printed, "a\t4\n");
}

static void an_event_says_who_did_what_where(void **state)
{
    (void)state;
    twins_yard("function tell(e) print(e.on, e.actor and e.actor.kind, e.other and e.other.kind, "
               "e.player.kind, e.x) end",
               "<actor name='coin'><pickup><run lua='tell(event)'/></pickup></actor>"
               "<actor name='lever'><trigger on='use' when='event.actor.x > 3'><run "
               "lua='tell(event)'/></trigger></actor>",
               "<spawn actor='coin' at='2,1.5'/><spawn actor='lever' at='3.5,1.5'/>"
               "<trigger on='enter' area='2,1'><run lua='tell(event)'/></trigger>",
               HOUSE);
    twins_hold((RcCommand){.advance = RC_WALK}, 45);
    twins_press(RC_USE);
    assert_string_equal(
        twins.printed,
        "pickup\tcoin\tnil\thero\t2.0\nenter\tnil\tnil\thero\t2.5\nuse\tlever\thero\thero\t3.5\n");
}

static void texts_show_values_as_they_were_then(void **state)
{
    (void)state;
    twins_yard("game.n = 2", "",
               "<trigger on='start'><message text='{=game.n} of {=#{1,2,3}}{=game.none}, {use} "
               "{=game.n.x}'/><run lua='game.n = 5'/></trigger>",
               HOUSE);
    twins_wait(0);
    assert_contains(twins.printed, "[2 of 3, {use} ?]");
    assert_contains(twins.printed, "game.xml:3: attempt to index a number value");
}

// Each is called with all sorts of arguments, of which most are wrong.
static void no_arguments_do_any_harm(void **state)
{
    (void)state;
    const char *calls = "";
    for (const Chapter *chapter = chapters; chapter->bindings; chapter++) {
        for (const Binding *binding = chapter->bindings; binding->name; binding++) {
            if (binding->kind != B_PROPERTY && binding->run)
                calls = arena_format(&twins.arena, "%s %s%s,", calls,
                                     chapter->owner ? "player()." : "", binding->name);
        }
    }
    in_house(
        arena_format(&twins.arena,
                     "every(0, function() local calls = {%s}"
                     "local things = {0, -1, 1.5, 1e300, -1e300, 0/0, math.mininteger, true, '', "
                     "'cat', 'wall', 'click', 'score', 'chase', '#123', 'yard', {}, game,"
                     "{2, 2}, {1e9, -1e9, 1e9, 1e9}, {x = 3, y = 1, z = 1e9}, {1, 1, storey = 99}, "
                     "player(), player(), find('tom'), find('tom'), find('prop'), time, {3.5, 2.5}}"
                     "local function any() return things[math.random(#things + 3)] end "
                     "for i = 1, 30 do local f, a, b, c, d = calls[math.random(#calls)], any(), "
                     "any(), any(), any()"
                     "  map.good = (map.good or 0) + 1"
                     "  after(0, function() if not pcall(f, a, b, c, d) then map.good = map.good - "
                     "1 end end) end "
                     "if time() > 3 then print(map.good > 500) return false end end)",
                     calls),
        3.1);
    assert_contains(twins.printed, "true\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actors_are_found_made_and_read),
        cmocka_unit_test(actors_are_changed_and_go),
        cmocka_unit_test(a_walk_finds_its_way_and_is_waited_for),
        cmocka_unit_test(tiles_doors_and_heights_change),
        cmocka_unit_test(rays_and_distances_are_in_tiles_and_degrees),
        cmocka_unit_test(players_have_counters_and_weapons),
        cmocka_unit_test(sounds_screens_and_endings_reach_the_world),
        cmocka_unit_test(a_wrong_call_says_what_is_wrong),
        cmocka_unit_test(a_controller_is_called_in_each_step_in_which_it_does_not_wait),
        cmocka_unit_test(a_controller_can_lean_on_the_rules_own),
        cmocka_unit_test(states_call_functions),
        cmocka_unit_test(an_event_says_who_did_what_where),
        cmocka_unit_test(texts_show_values_as_they_were_then),
        cmocka_unit_test(no_arguments_do_any_harm),
    };
    return cmocka_run_group_tests(tests, NULL, twins_close);
}
