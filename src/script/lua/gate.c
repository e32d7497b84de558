// The one way from Lua to the engine. In live play a call runs its binding, and the answer goes
// into the function's journal. While a function is being brought back to its wait, it only reads
// that.
#include <stdio.h>
#include <string.h>

#include "script/lua/crossing.h"

enum { CALL_COST = 20, MOST_PRINTED = 1 << 16 }; // the second in bytes, for each step

// Odd, unlike those of the entries that are no calls. A table's key counts, so that an edited
// script is not given one field's value for another's.
static uint32_t tag_of(lua_State *lua, const Binding *binding)
{
    Value key = binding->parameters[1].type == P_KEY ? peek_key(lua, 2) : (Value){0};
    uint32_t tag = 0;
    for (int i = 0; i < 8 && binding->name[i]; i++) // no two begin alike for so long
        tag = tag * 31 + (uint8_t)binding->name[i];
    for (int i = 0; i < min_int(key.length, 32); i++)
        tag = tag * 31 + (uint8_t)key.text[i];
    return tag << 1 | 1;
}

// ---- Answers ------------------------------------------------------------------------------------

static Value answer_at(lua_State *lua, Answer answer, int index)
{
    return index < answer.count ? thread_of(lua)->task->journal.values[answer.first + index]
                                : (Value){0};
}

void push_record(lua_State *lua, const Record *record, Answer answer)
{
    core_spend(lua, CALL_COST * 4);
    lua_createtable(lua, 0, min_int(answer.count, 16));
    for (int i = 0; record->fields[i].name; i++) {
        lua_pushstring(lua, record->fields[i].name);
        push_value(lua, answer_at(lua, answer, i));
        lua_rawset(lua, -3);
    }
}

static void push_list(lua_State *lua, Answer answer)
{
    core_spend(lua, CALL_COST * (int64_t)answer.count);
    lua_createtable(lua, answer.count, 0);
    for (int i = 0; i < answer.count; i++) {
        push_value(lua, answer_at(lua, answer, i));
        lua_rawseti(lua, -2, i + 1);
    }
}

static int finish_bracket(lua_State *lua, int status, lua_KContext context)
{
    (void)status, (void)context;
    return gate_call(lua, ((const Binding *)lua_touserdata(lua, 1))->afterwards);
}

static int call_between(lua_State *lua, const Binding *binding)
{
    lua_settop(lua, 1);
    lua_pushlightuserdata(lua, (void *)binding);
    lua_insert(lua, 1);
    lua_callk(lua, 0, 0, 0, finish_bracket);
    return finish_bracket(lua, LUA_OK, 0);
}

static int deliver(lua_State *lua, const Binding *binding, uint32_t tag)
{
    Answer answer = {0};
    if (!journal_read(&thread_of(lua)->task->journal, tag, &answer))
        return thread_fail_to_fit(lua);
    if (binding->is_over)
        take_up_cells(lua);
    if (answer.is_error) {
        push_value(lua, answer_at(lua, answer, 0));
        return lua_error(lua);
    }
    if (binding->afterwards)
        return call_between(lua, binding);
    if (!binding->returns)
        return 0;
    if (strchr(binding->returns, '['))
        push_list(lua, answer);
    else if (binding->record && answer.count)
        push_record(lua, binding->record, answer);
    else
        push_value(lua, answer_at(lua, answer, 0));
    return 1;
}

static void close_entry(Call *call, int head)
{
    Journal *journal = &call->task->journal;
    if (call->error.kind && !journal->failed) {
        journal->count = head + 1;
        journal_add(journal, call->error);
    }
    journal_close(journal, head, call->error.kind);
}

// ---- Waiting ------------------------------------------------------------------------------------

static int go_on(lua_State *lua, int status, lua_KContext context)
{
    (void)status, (void)context;
    Task *task = thread_of(lua)->task;
    return deliver(lua, task->awaited, task->wait.tag);
}

static int wait_here(lua_State *lua, const Binding *binding)
{
    thread_of(lua)->task->awaited = binding;
    thread_of(lua)->is_restoring = false;
    return lua_yieldk(lua, 0, 0, go_on);
}

static void check_room_to_wait(lua_State *lua)
{
    const Thread *thread = thread_of(lua);
    const Scripts *scripts = thread->interpreter->scripts;
    const Task *task = thread->task;
    int64_t work = task->work + thread_work(thread) - thread->engine_work;
    if (task->journal.has_overflowed || task->journal.count > LONGEST_JOURNAL ||
        scripts->journalled + task->journal.count > MOST_JOURNALLED ||
        scripts->waiting_work + work > FUNCTION_WORK)
        thread_fail(
            lua,
            "the function has done too much to wait again, since a save must hold all that it has "
            "been told; to repeat something for ever, use every(seconds, f)");
    if (!task->is_listed && scripts->tasks.count >= MOST_TASKS)
        thread_fail(lua, TOO_MANY_TASKS);
}

bool gate_poll(Scripts *scripts, Task *task)
{
    Call call = {scripts->world, scripts, task, task->awaited};
    int before = task->journal.count, head = journal_open(&task->journal, task->wait.tag);
    bool is_over = task->awaited->is_over(&call);
    if (is_over)
        close_entry(&call, head);
    else
        task->journal.count = before;
    return is_over;
}

// ---- Calls --------------------------------------------------------------------------------------

static void check_is_allowed(lua_State *lua, const Binding *binding)
{
    const Task *task = thread_of(lua)->task;
    if (!task)
        luaL_error(lua,
                   "%s is only possible in play, so it belongs in a function that a trigger runs",
                   binding->name);
    else if (task->role == ROLE_TEST && binding->kind == B_CHANGES)
        luaL_error(lua, "%s is not possible in a condition or a text, which may only read",
                   binding->name);
    else if (binding->is_over && !lua_isyieldable(lua))
        luaL_error(lua, "%s is not possible in a function that a library function has called",
                   binding->name);
}

// Keeping changes Lua's own tables, so it is done whether or not the binding is to run.
static void keep_arguments(lua_State *lua, Call *call)
{
    const Parameter *parameters = call->binding->parameters;
    for (int i = 0; i < MOST_PARAMETERS && parameters[i].name; i++) {
        if (parameters[i].type == P_FUNCTION && !lua_isfunction(lua, i + 1))
            luaL_error(lua, "%s: its %s must be a function, without brackets after it",
                       call->binding->name, parameters[i].name);
        if ((parameters[i].type == P_FUNCTION && !call->binding->afterwards) ||
            parameters[i].type == P_VALUE)
            call->arguments[i].value = keep_value(lua, i + 1);
    }
}

// Returns whether it waits.
static bool run_binding(lua_State *lua, Call *call, uint32_t tag)
{
    Thread *thread = thread_of(lua);
    Journal *journal = &call->task->journal;
    bool runs = read_arguments(lua, call);
    int before = journal->count, head = journal_open(journal, tag);
    int64_t passed = call->world ? call->world->actors_passed : 0;
    if (runs)
        call->binding->run(call);
    else if (call->binding->returns && strcmp(call->binding->returns, "boolean") == 0)
        answer(call, flag_value(false));
    int64_t work = (int64_t)call->work + (call->world ? call->world->actors_passed - passed : 0);
    thread->engine_work += work;
    if (work)
        core_spend(lua, work);
    if (call->waits)
        journal->count = before;
    else
        close_entry(call, head);
    return call->waits;
}

// To clear all of it would take a tenth of a usual call's time.
static void begin_call(Call *call, Scripts *scripts, Task *task, const Binding *binding)
{
    call->world = scripts->world;
    call->scripts = scripts;
    call->task = task;
    call->binding = binding;
    call->text_count = call->work = call->waits = 0;
    call->error = (Value){0};
    for (int i = 0; i < MOST_PARAMETERS && binding->parameters[i].name; i++)
        call->arguments[i] = (Argument){0};
}

int gate_call(lua_State *lua, const Binding *binding)
{
    check_is_allowed(lua, binding);
    core_spend(lua, CALL_COST);
    Thread *thread = thread_of(lua);
    Task *task = thread->task;
    Journal *journal = &task->journal;
    if (journal->count > LONGEST_JOURNAL) // which matters only if the function goes on to wait
        journal->has_overflowed = true, journal->count = journal->cursor = 0;
    Scripts *scripts = thread->interpreter->scripts;
    Call call;
    begin_call(&call, scripts, task, binding);
    uint32_t tag = tag_of(lua, binding);
    keep_arguments(lua, &call);
    if (binding->is_over)
        hand_over_cells(lua);
    if (thread->is_restoring && journal->cursor == journal->count && binding->is_over &&
        task->wait.tag == tag)
        return wait_here(lua, binding);
    if (thread->is_restoring || !run_binding(lua, &call, tag))
        return deliver(lua, binding, tag);
    check_room_to_wait(lua);
    task->wait.tag = tag;
    return wait_here(lua, binding);
}

// ---- What scripts see ---------------------------------------------------------------------------

static int call_binding(lua_State *lua)
{
    return gate_call(lua, lua_touserdata(lua, lua_upvalueindex(1)));
}

bool is_binding(lua_State *lua, int index)
{
    return lua_tocfunction(lua, index) == call_binding;
}

static int refuse_member(lua_State *lua)
{
    Suggestion suggestion = {luaL_tolstring(lua, 2, NULL)};
    for (const Chapter *chapter = chapters; chapter->bindings; chapter++) {
        for (const Binding *binding = chapter->bindings; chapter->owner && binding->name; binding++)
            suggestion_offer(&suggestion, binding->name);
    }
    core_spend(lua, 100 * CALL_COST);
    if (suggestion.best && suggestion.distance <= 2)
        return luaL_error(lua, "an actor has no \"%s\"; did you mean \"%s\"?", suggestion.wanted,
                          suggestion.best);
    return luaL_error(lua, "an actor has no \"%s\"; its own values are in its `data`",
                      suggestion.wanted);
}

// Its upvalue has the methods, and the bindings of the properties.
static int actor_member(lua_State *lua)
{
    lua_pushvalue(lua, 2);
    int type = lua_rawget(lua, lua_upvalueindex(1));
    if (type == LUA_TLIGHTUSERDATA)
        return gate_call(lua, lua_touserdata(lua, -1));
    return type == LUA_TNIL ? refuse_member(lua) : 1;
}

static int refuse_assignment(lua_State *lua)
{
    return luaL_error(lua,
                      "an actor's \"%s\" cannot be assigned to; call one of its methods, or keep "
                      "the value in its `data`",
                      luaL_tolstring(lua, 2, NULL));
}

static int describe_actor(lua_State *lua)
{
    lua_pushfstring(lua, "actor %d", (int)peek_value(lua, 1).actor.index + 1);
    return 1;
}

static int print(lua_State *lua)
{
    const Thread *thread = thread_of(lua);
    Writer *printed = thread->interpreter->printed;
    bool is_heard = printed && !thread->is_restoring;
    for (int i = 1, count = lua_gettop(lua); i <= max_int(count, 1); i++) {
        core_spend(lua, 4 * CALL_COST);
        const char *text = count ? luaL_tolstring(lua, i, NULL) : lua_pushliteral(lua, "");
        if (is_heard && printed->size < MOST_PRINTED)
            write_format(printed, "%.*s%c", MOST_PRINTED, text, i < count ? '\t' : '\n');
        lua_pop(lua, 1);
    }
    return 0;
}

static void add_binding(lua_State *lua, const Chapter *chapter, const Binding *binding, int members)
{
    const char *dot = strchr(binding->name, '.');
    if (chapter->owner)
        lua_pushvalue(lua, members);
    else if (dot)
        lua_getglobal(lua, lua_pushlstring(lua, binding->name, dot - binding->name));
    else
        lua_pushglobaltable(lua);
    lua_pushlightuserdata(lua, (void *)binding);
    if (binding->kind != B_PROPERTY)
        lua_pushcclosure(lua, call_binding, 1);
    lua_setfield(lua, -2, dot ? dot + 1 : binding->name);
    lua_settop(lua, members);
}

void open_bindings(lua_State *lua)
{
    static const luaL_Reg events[] = {{"__index", actor_member},
                                      {"__newindex", refuse_assignment},
                                      {"__tostring", describe_actor},
                                      {"__metatable", NULL},
                                      {0}};
    push_shelf(lua, SHELF_ACTOR_METATABLE);
    lua_pushliteral(lua, "actor");
    lua_setfield(lua, -2, "__name");
    lua_newtable(lua);
    for (const Chapter *chapter = chapters; chapter->bindings; chapter++) {
        for (const Binding *binding = chapter->bindings; binding->name; binding++)
            add_binding(lua, chapter, binding, lua_gettop(lua));
    }
    lua_pushvalue(lua, -1);
    freeze_piece(lua, name_below(HASH_START, flag_value(true))); // so that a method can be kept
    luaL_setfuncs(lua, events, 1);
    lua_pop(lua, 1);
    lua_register(lua, "print", print);
}
