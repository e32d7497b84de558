// What a script cannot do: reach outside, carry state past a save, differ between machines, or run
// away.
#include <math.h>
#include <string.h>

#include "script/lua/steady.h"
#include "script/scripts.h"
#include "support/hogs.h"
#include "support/twins.h"

#define ROOM "#######\n#@..d.#\n#.....#\n#######"
#define RAN_AWAY "logic.lua:1: the function was stopped for doing too much work"

// All that opening and checking the game says.
static const char *problems_of(const char *lua, const char *definitions)
{
    RcProblems problems = {0};
    twins_close(NULL);
    yard_script(lua);
    const RcGame *game = yard_try(definitions, "", ROOM, &problems);
    if (game)
        scripts_check(game, &problems);
    const char *text = test_problem_text(&twins.arena, &problems);
    problems_clear(&problems);
    return text;
}

static void nothing_leads_outside(void **state)
{
    (void)state;
    assert_string_equal(
        output_of_start(
            "print(io, os, debug, package, require, load, loadfile, dofile, string.dump, "
            "coroutine, collectgarbage, rawset, math.randomseed, getmetatable(game))"),
        "nil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tfalse\n");
    assert_contains(problems_of("\033Lua", ""), "logic.lua: it is compiled Lua");
    assert_contains(output_of_start("setmetatable({}, {__gc = print})"), "__gc is not available");
}

static void what_runs_away_is_stopped_and_not_called_again(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(hogs); i++) {
        twins_yard(arena_format(&twins.arena, "function hog() %s end", hogs[i]), "",
                   "<trigger on='timer' time='1t' times='0'><run lua='hog()'/><run lua='game.n = "
                   "(game.n or 0) + 1'/></trigger>"
                   "<trigger on='timer' time='3t'><message text='{=game.n}'/></trigger>",
                   ROOM);
        twins_hold((RcCommand){0}, 3);
        const char *first = strstr(twins.printed, "the function was stopped");
        if (!first || strstr(first + 1, "the function was stopped") || !strstr(first, "[3]"))
            fail_msg("%s\nsaid: %.300s", hogs[i], twins.printed);
    }
    assert_contains(problems_of("while true do end", ""), RAN_AWAY);
}

static void it_is_stopped_at_the_same_point_after_loading(void **state)
{
    (void)state;
    assert_contains(output_of("function start() local t = {} wait() for i = 1, 1e9 do t[i] = {i, "
                              "'k' .. i}; game.n = i end end",
                              0.1),
                    RAN_AWAY);
}

static void deep_recursion_is_an_error(void **state)
{
    (void)state;
    assert_contains(output_of_start("local function f() return 1 + f() end f()"),
                    "logic.lua:1: stack overflow");
    assert_contains(output_of_start("local function f() return ('x'):gsub('.', f) end f()"),
                    "stack overflow");
    assert_contains(output_of_start("local t = {} for i = 1, 200 do t = {t} end game.t = t"),
                    "at most 100 deep");
    assert_string_equal(
        output_of_start(
            "local function f(n) return n == 0 and 0 or 1 + f(n - 1) end print(f(5000))"),
        "5000\n");
}

static void keys_that_pile_up_are_paid_for(void **state)
{
    (void)state;
#define LOOKING "function start() for i = 1, 1e5 do local v = t[0] end print('done') end"
    assert_string_equal(
        output_of("local t = {} for i = 1, 4096 do t[i * 4096] = i end " LOOKING, 0.1), "done\n");
    assert_contains(output_of("local t = {} for i = 1, 4096 do t[i * 4095] = i end " LOOKING, 0.1),
                    "the function was stopped");
}

static void honest_work_fits(void **state)
{
    (void)state;
    assert_string_equal(
        output_of_start("local sum, t = 0, {} for i = 1, 1e6 do sum = sum + i end "
                        "for i = 1, 20000 do t[i] = i * 7919 % 10007 end table.sort(t) "
                        "local _, words = ('some words '):rep(10000):gsub('%a+', string.upper) "
                        "print(sum, t[#t], words)"),
        "500000500000\t10006\t20000\n");
}

static void what_is_kept_is_bounded(void **state)
{
    (void)state;
    assert_contains(output_of("function start() every(0, function() for i = 1, 100 do game[#game + "
                              "1] = ('x'):rep(9000) end end) end",
                              0.2),
                    "beyond their limit of 4 MB");
    assert_contains(output_of_start("for i = 1, 20000 do after(9, print) end"),
                    "more than 10,000 functions");
    assert_string_equal(
        output_of("function start() every(0, function() game.junk = {('x'):rep(1e6)} end) end",
                  0.2),
        "");
}

// ---- No state but the world's -------------------------------------------------------------------

static void what_the_scripts_made_as_they_loaded_cannot_change(void **state)
{
    (void)state;
    static const char *const changes[] = {"count = 1",
                                          "fresh = 1",
                                          "_G.count = 2",
                                          "LIST[1] = 0",
                                          "LIST.deep.x = 0",
                                          "table.insert(LIST, 0)",
                                          "table.sort(LIST)",
                                          "setmetatable(LIST, {})",
                                          "hidden.x = 0",
                                          "math.x = 0",
                                          "getmetatable('').x = 0",
                                          "getmetatable(OBJECT).x = 0",
                                          "BY_TABLE[LIST].x = 0",
                                          "game.list = LIST; game.list.x = 0"};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        const char *lua =
            arena_format(&twins.arena,
                         "count, LIST, OBJECT = 0, {3, 2, 1, deep = {}}, setmetatable({}, {})\n"
                         "BY_TABLE = {[LIST] = {}} local hidden = {}\n"
                         "function start()\n%s\nend",
                         changes[i]);
        assert_contains(output_of(lua, 0), "logic.lua:4: ");
        assert_contains(twins.printed, "cannot change in play");
    }
    assert_contains(
        problems_of("local n = 0\nfunction f()\n return function() n = n + 1 end\nend", ""),
        "logic.lua:3: the local \"n\" was made as the script loaded");
    assert_contains(problems_of("local function counter() local n = 0 return function() n = 1 end "
                                "end\nTOOLS = {counter()}",
                                ""),
                    "logic.lua:1: the local \"n\"");
    assert_contains(problems_of("words = ('a b'):gmatch('%a')", ""), "an iterator");
    assert_string_equal(
        problems_of("local n = 0 for i = 1, 3 do n = n + i end function f() return n end", ""), "");
}

static void classes_and_constants_work_in_play(void **state)
{
    (void)state;
    assert_string_equal(
        output_of(
            "local V = {} V.__index = V\n"
            "function V.new(x) return setmetatable({x = x}, V) end\n"
            "function V:twice() return self.x * 2 end\n"
            "MOODS = {calm = {speed = 1}}\n"
            "function start() local v = V.new(4); game.mood, game.f = MOODS.calm, V.new; wait()\n"
            "  print(v:twice(), game.mood == MOODS.calm, game.f(1):twice()) end",
            0.1),
        "8\ttrue\t2\n");
}

static void a_condition_may_only_read(void **state)
{
    (void)state;
    static const char *const tests[] = {"message(1)", "wait(1)", "math.random()", "cheat()"};
    for (int i = 0; i < COUNT_OF(tests); i++) {
        twins_yard("function cheat() game.x = 1 return true end", "",
                   arena_format(&twins.arena,
                                "<trigger on='start' when='%s'><message text='fired'/></trigger>",
                                tests[i]),
                   ROOM);
        twins_wait(0);
        assert_contains(twins.printed, "is not possible in a condition");
        assert_null(strstr(twins.printed, "[fired]"));
    }
}

// ---- The same everywhere ------------------------------------------------------------------------

static void keys_come_in_order_and_nothing_shows_an_address(void **state)
{
    (void)state;
    assert_string_equal(
        output_of_start("local t = {z = 1, a = 1, [2] = 1, [-1] = 1, [1.5] = 1, [true] = 1, B = 1} "
                        "local function keys() local s = '' for k in pairs(t) do s = s .. "
                        "tostring(k) .. ' ' end return s end "
                        "print(keys(), next(t), (next(t, 'a'))) game.t = t print(keys()) "
                        "print({}, print, ('%p %5.1f'):format({}, 0/0), -(0/0), 'a' < 'B')"),
        "-1 1.5 2 B a z true \t-1\tz\n-1 1.5 2 B a z true \ntable: ?\tfunction: ?\t? "
        "nan\tnan\tfalse\n");
    assert_contains(output_of_start("for k in pairs({[{}] = 1}) do end"), "a table has no order");
}

static void assert_close(double value, double expected)
{
    if (!(fabs(value - expected) <= 2e-14 * fmax(fabs(expected), 1)))
        fail_msg("%.17g is not %.17g", value, expected);
}

static void its_own_mathematics_is_right(void **state)
{
    (void)state;
    for (int i = -2000; i <= 2000; i++) {
        double x = i * 0.0137, unit = i / 2000.0, size = fabs(x) + 1e-9;
        assert_close(steady_exp(x), exp(x));
        assert_close(steady_log(size), log(size));
        assert_close(steady_log2(size), log2(size));
        assert_close(steady_log10(size), log10(size));
        assert_close(steady_pow(size, 3 * unit), pow(size, 3 * unit));
        assert_close(steady_sin(100 * x), sin(100 * x));
        assert_close(steady_cos(x), cos(x));
        assert_close(steady_tan(unit), tan(unit));
        assert_close(steady_asin(unit), asin(unit));
        assert_close(steady_acos(unit), acos(unit));
        assert_close(steady_atan2(x, 1 - 3 * unit), atan2(x, 1 - 3 * unit));
    }
    assert_string_equal(
        output_of_start(
            "print(2^10, (-2)^3, 2^-1, 9^0.5, (-8)^0.3, 0^0, 0^1.5, 10^400, math.log(1000, 10), "
            "math.log(8, 2), math.log(0), math.exp(0), math.atan(1) * 4 == math.pi, math.cos(0), "
            "math.sin(1/0))"),
        "1024.0\t-8.0\t0.5\t3.0\tnan\t1.0\t0.0\tinf\t3.0\t3.0\t-inf\t1.0\ttrue\t1.0\tnan\n");
}

// ---- Mistakes -----------------------------------------------------------------------------------

static void mistakes_are_found_before_they_run(void **state)
{
    (void)state;
    assert_contains(problems_of("\xef\xbb\xbf-- One.\r\nfunction f()\r\n  if x then\r\nend", ""),
                    "logic.lua:4: 'end' expected");
    assert_string_equal(problems_of("function f()\n  mesage('x')\nend", ""),
                        "logic.lua:2: there is no global \"mesage\"; did you mean \"message\"?\n");
    assert_contains(problems_of("function f()\n  visits = 1\nend", ""),
                    "logic.lua:2: the global \"visits\" cannot be assigned to in play");
    assert_string_equal(problems_of("function f() return os end", ""),
                        "logic.lua:1: warning: Lua's \"os\" is not available to a game\n");
    assert_contains(problems_of("\nmessage('x')", ""),
                    "logic.lua:2: message is only possible in play");
    assert_contains(problems_of("game = nil", ""), "must stay a plain table");
    assert_contains(
        problems_of("function guard() end", "\n<actor name='a' controller='lua:gaurd'/>"),
        "game.xml:3:17: the scripts have no global function \"gaurd\"; did you mean \"guard\"?");
    assert_contains(problems_of("function guard() end", "<actor name='a' controller='guard'/>"),
                    "needs \"lua:\" before it");
    assert_contains(
        problems_of(NULL, "<actor name='a'>\n<trigger on='use' when='game.x = 3'/></actor>"),
        "game.xml:3: <eof> expected near '='");
    assert_contains(
        problems_of(
            "function reward() end",
            "<actor name='a'><trigger on='use'>\n\n<run lua='rewad(event)'/></trigger></actor>"),
        "game.xml:4: there is no global \"rewad\"; did you mean \"reward\"?");
}

static void a_text_of_a_game_with_no_script_keeps_its_braces(void **state)
{
    (void)state;
    twins_yard(NULL, "", "<trigger on='start'><message text='{=1 +}'/></trigger>", ROOM);
    twins_wait(0);
    assert_string_equal(twins.printed, "[{=1 +}]\n");
    assert_null(twins.steady->scripts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_leads_outside),
        cmocka_unit_test(what_runs_away_is_stopped_and_not_called_again),
        cmocka_unit_test(it_is_stopped_at_the_same_point_after_loading),
        cmocka_unit_test(deep_recursion_is_an_error),
        cmocka_unit_test(keys_that_pile_up_are_paid_for),
        cmocka_unit_test(honest_work_fits),
        cmocka_unit_test(what_is_kept_is_bounded),
        cmocka_unit_test(what_the_scripts_made_as_they_loaded_cannot_change),
        cmocka_unit_test(classes_and_constants_work_in_play),
        cmocka_unit_test(a_condition_may_only_read),
        cmocka_unit_test(keys_come_in_order_and_nothing_shows_an_address),
        cmocka_unit_test(its_own_mathematics_is_right),
        cmocka_unit_test(mistakes_are_found_before_they_run),
        cmocka_unit_test(a_text_of_a_game_with_no_script_keeps_its_braces),
    };
    return cmocka_run_group_tests(tests, NULL, twins_close);
}
