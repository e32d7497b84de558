// Finds the mistakes in a game's use of globals, which would otherwise show only when they run.
#include <string.h>

#include "script/lua/interpreter.h"
#include "script/scripts.h"

// Lua's own, which a script may well ask for to see whether they are there.
static const char *const withheld[] = {
    "collectgarbage", "coroutine", "debug",  "dofile", "io",      "load", "loadfile", "os",
    "package",        "rawget",    "rawlen", "rawset", "require", "warn"};

typedef struct {
    lua_State *lua;
    const char *chunk;
} Inspection;

#define ASSIGNMENT "the global \"%s\" cannot be assigned to in play; make it local, or use game.%s"

enum { GLOBALS = 1, NAMES }; // on the stack

static bool is_withheld(const char *name)
{
    for (int i = 0; i < COUNT_OF(withheld); i++) {
        if (strcmp(withheld[i], name) == 0)
            return true;
    }
    return false;
}

static const char *nearest_global(lua_State *lua, const char *name)
{
    Suggestion suggestion = {name};
    for (int i = 1; i <= (int)lua_rawlen(lua, NAMES); i++) {
        if (lua_rawgeti(lua, NAMES, i) == LUA_TSTRING)
            suggestion_offer(&suggestion, lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
    return suggestion.best;
}

static void inspect(void *context, GlobalUse use)
{
    const Inspection *inspection = context;
    lua_State *lua = inspection->lua;
    RcProblems *problems = thread_of(lua)->interpreter->problems;
    char file[LONGEST_NAME + 1];
    Place place = place_in_chunk(inspection->chunk, use.line, file);
    bool is_in_play = use.is_in_function || strcmp(file, inspection->chunk + 1) != 0;
    lua_pushstring(lua, use.name);
    bool is_there = lua_rawget(lua, GLOBALS) != LUA_TNIL;
    lua_pop(lua, 1);
    if (use.is_assignment && is_in_play) {
        // A function that is only called as the scripts load may do this, and then the global is
        // there.
        if (is_there)
            report_warning(problems, place, ASSIGNMENT, use.name, use.name);
        else
            report_error(problems, place, ASSIGNMENT, use.name, use.name);
    } else if (!is_there && is_withheld(use.name)) {
        report_warning(problems, place, "Lua's \"%s\" is not available to a game", use.name);
    } else if (!is_there && !use.is_assignment && strcmp(use.name, "event") == 0) {
        report_error(
            problems, place,
            "only the XML knows `event`; pass it on, as in lua=\"f(event)\" and function f(event)");
    } else if (!is_there && !use.is_assignment && problems->list.count < MAX_PROBLEMS) {
        const char *best = nearest_global(lua, use.name);
        report_error(problems, place, "there is no global \"%s\"%s%s%s", use.name,
                     best ? "; did you mean \"" : "", best ? best : "", best ? "\"?" : "");
    }
}

static int inspect_chunks(lua_State *lua)
{
    lua_pushglobaltable(lua);
    push_sorted_keys(lua, GLOBALS, true);
    push_shelf(lua, SHELF_CHUNKS);
    for (int i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++) {
        const Proto *proto = core_proto(lua, -1);
        lua_Debug chunk;
        lua_getinfo(lua, ">S", &chunk);
        core_list_globals(proto, inspect, &(Inspection){lua, chunk.source});
    }
    return 0;
}

// XML makes one line of an attribute.
static void check_for_comment(const Code *code, RcProblems *problems)
{
    char quote = 0;
    for (const char *at = code->text; *at; at++) {
        if (!quote && strncmp(at, "--", 2) == 0 && at[2] != '[') {
            report_warning(
                problems, attribute_place(code->node, code->attribute),
                "in an attribute, -- makes a comment of all that follows, even on later lines");
            return;
        }
        if (*at == '\\' && at[1])
            at++;
        else if (*at == quote || (!quote && strchr("'\"", *at)))
            quote = (char)(quote ? 0 : *at);
    }
}

void scripts_check(const Game *game, RcProblems *problems)
{
    FOR_EACH (Code *const, code, game->pieces)
        check_for_comment(*code, problems);
    Scripts *scripts = game->scripting ? scripts_new(NULL) : NULL;
    Interpreter *interpreter = scripts ? interpreter_new(game, scripts, problems, NULL) : NULL;
    if (interpreter)
        interpreter_run(interpreter, inspect_chunks);
    interpreter_free(interpreter);
    if (scripts)
        scripts_free(scripts);
    else if (game->scripting)
        report_error(problems, in_file(NULL), "out of memory");
}
