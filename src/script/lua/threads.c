// Runs functions on threads of their own, and turns their errors into problems. No error gets past
// here, so none crosses a frame of the engine's.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "script/lua/crossing.h"

enum { MOST_SPARES = 64, TURN_COST = 50 };

// ---- Errors -------------------------------------------------------------------------------------

static bool is_number(const char *text, size_t length)
{
    return length && length < 10 && strspn(text, "0123456789") >= length;
}

Place place_in_chunk(const char *chunk, int line, char name[LONGEST_NAME + 1])
{
    const char *colon = strrchr(chunk, ':');
    bool is_piece = colon && is_number(colon + 1, strlen(colon + 1));
    snprintf(name, LONGEST_NAME + 1, "%.*s", is_piece ? (int)(colon - chunk - 1) : LONGEST_NAME,
             chunk + 1);
    return at_line(name, is_piece ? (int)strtol(colon + 1, NULL, 10) : line, 0);
}

void report_lua_error(RcProblems *problems, const char *chunk, int line, const char *message)
{
    char name[LONGEST_NAME + 1];
    char start[LUA_IDSIZE + 1]; // of a message from that chunk, whose name Lua cuts short
    int length = snprintf(start, sizeof start, "%.*s:", LUA_IDSIZE - 1, chunk + 1);
    const char *after = strncmp(message, start, length) == 0 ? message + length : "";
    size_t digits = strcspn(after, ":");
    if (is_number(after, digits) && after[digits]) {
        line = (int)strtol(after, NULL, 10);
        message = after + digits + 1 + (after[digits + 1] == ' ');
    }
    report_error(problems, place_in_chunk(chunk, line, name), "%s", message);
}

// Where the innermost function in Lua is. False if there is none.
static bool find_line(lua_State *lua, lua_Debug *frame)
{
    for (int level = 0; lua_getstack(lua, level, frame); level++) {
        lua_getinfo(lua, "Sl", frame);
        if (frame->currentline > 0)
            return true;
    }
    return false;
}

static void report(lua_State *lua, const char *message)
{
    RcProblems *problems = thread_of(lua)->interpreter->problems;
    lua_Debug frame;
    if (find_line(lua, &frame))
        report_lua_error(problems, frame.source, frame.currentline, message);
    else
        report_error(problems, in_file(NULL), "%s", message);
}

int thread_fail(lua_State *lua, const char *fault)
{
    Thread *thread = thread_of(lua);
    if (!thread->has_reported)
        report(lua, fault);
    thread->has_reported = true;
    thread->allowance -= thread->meter.left; // so that it is not taken to have done the work
    thread->meter.left = 0;
    core_spend(lua, 1);
    return 0;
}

int thread_fail_to_fit(lua_State *lua)
{
    const Thread *thread = thread_of(lua);
    bool is_short = thread->interpreter->scripts->store.failed ||
                    (thread->task && thread->task->journal.failed);
    return thread_fail(lua, is_short ? "out of memory"
                                     : "a function that was waiting has been stopped, since its "
                                       "script has changed too much for it to go on");
}

static TurnResult fail(Thread *thread)
{
    lua_State *lua = thread->state;
    if (thread->has_reported)
        return TURN_FAILED;
    if (thread->meter.left < 0) {
        report(lua, "the function was stopped for doing too much work, or using too much memory, "
                    "without an end");
        return TURN_RAN_AWAY;
    }
    report(lua, lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1)
                                                 : "an error that is not a text");
    return TURN_FAILED;
}

// ---- Threads ------------------------------------------------------------------------------------

static int make_state(lua_State *lua)
{
    Thread *thread = lua_touserdata(lua, 1);
    thread->state = lua_newthread(lua);
    thread->reference = luaL_ref(lua, LUA_REGISTRYINDEX);
    core_set_meter(thread->state, &thread->meter);
    return 0;
}

Thread *thread_take(Interpreter *interpreter)
{
    Thread *thread = interpreter->spares;
    if (thread) {
        interpreter->spares = thread->next_spare;
        interpreter->spare_count--;
        return thread;
    }
    lua_State *lua = interpreter->main.state;
    thread = calloc(1, sizeof *thread);
    lua_settop(lua, 0);
    lua_pushcfunction(lua, make_state);
    lua_pushlightuserdata(lua, thread);
    if (thread && lua_pcall(lua, 1, 0, 0) == LUA_OK) {
        thread->interpreter = interpreter;
        return thread;
    }
    free(thread);
    report_error(interpreter->problems, in_file(NULL), "out of memory");
    return NULL;
}

// One that has failed or still waits is left to the collector, which runs none of its code.
void thread_release(Thread *thread)
{
    if (!thread)
        return;
    Interpreter *interpreter = thread->interpreter;
    lua_State *lua = interpreter->main.state;
    for (int i = 0; i < thread->link_count; i++)
        luaL_unref(lua, LUA_REGISTRYINDEX, thread->links[i].closure);
    free(thread->links);
    if (lua_status(thread->state) != LUA_OK || interpreter->spare_count == MOST_SPARES) {
        luaL_unref(lua, LUA_REGISTRYINDEX, thread->reference);
        free(thread);
        return;
    }
    *thread = (Thread){{0}, interpreter, thread->state, thread->reference, interpreter->spares};
    interpreter->spares = thread;
    interpreter->spare_count++;
}

// ---- Turns --------------------------------------------------------------------------------------

static int end_function(lua_State *lua, int status, lua_KContext context)
{
    (void)status, (void)context;
    Thread *thread = thread_of(lua);
    if (thread->is_restoring)
        return thread_fail_to_fit(lua);
    thread->is_true = lua_toboolean(lua, -1);
    thread->is_false = lua_isboolean(lua, -1) && !thread->is_true;
    if (thread->text)
        snprintf(thread->text, thread->text_size, "%s",
                 lua_isnil(lua, -1) ? "" : luaL_tolstring(lua, -1, NULL));
    if (thread->task->role != ROLE_TEST)
        hand_over_cells(lua);
    return 0;
}

// It is given an event, an actor, or nothing.
static int begin_function(lua_State *lua)
{
    Task *task = thread_of(lua)->task;
    Answer given = {0};
    bool has_argument = journal_read(&task->journal, ARGUMENTS_TAG, &given);
    push_value(lua, task->function);
    if (!lua_isfunction(lua, -1))
        return thread_fail_to_fit(lua);
    if (has_argument && given.count == 1)
        push_value(lua, task->journal.values[given.first]);
    else if (has_argument)
        push_record(lua, &event_record, given);
    lua_callk(lua, has_argument, 1, 0, end_function);
    return end_function(lua, LUA_OK, 0);
}

static TurnResult take_turn(Thread *thread, lua_CFunction function, int64_t allowance)
{
    lua_State *lua = thread->state;
    int results = 0;
    thread->allowance = allowance;
    thread->meter.left = allowance - TURN_COST;
    thread->engine_work = 0;
    if (lua_status(lua) == LUA_OK)
        lua_pushcfunction(lua, function);
    int status = lua_resume(lua, NULL, 0, &results);
    return status == LUA_OK ? TURN_ENDED : status == LUA_YIELD ? TURN_WAITS : fail(thread);
}

TurnResult thread_run(Thread *thread, Task *task, int64_t allowance)
{
    thread->task = task;
    if (thread->meter.drag < thread->interpreter->main.meter.drag) // of the tables made in loading
        thread->meter.drag = thread->interpreter->main.meter.drag;
    return take_turn(thread, begin_function, allowance);
}

bool thread_run_plain(Thread *thread, lua_CFunction function, int64_t allowance)
{
    return thread && take_turn(thread, function, allowance) == TURN_ENDED;
}

int64_t thread_work(const Thread *thread)
{
    return thread->allowance - (thread->meter.left < 0 ? 0 : thread->meter.left);
}
