// What the scripts make as they load is constant from then on, or it would hold state that no save
// has. Each function and table among it gets a name, by which a save can refer to it.
#include "script/lua/crossing.h"

enum { QUEUE = 1 }; // on the stack: those whose contents have yet to be looked at

uint64_t name_below(uint64_t parent, Value key)
{
    uint8_t bytes[9] = {key.kind};
    for (int i = 0; i < 8 && key.kind != VALUE_TEXT; i++)
        bytes[i + 1] = (uint8_t)((key.kind == VALUE_FLAG ? key.flag : key.name) >> 8 * i);
    return hash_bytes(hash_bytes(parent, (Bytes){bytes, sizeof bytes}),
                      (Bytes){key.length ? (const uint8_t *)key.text : NULL, key.length});
}

// 0 stands for no name.
static bool is_known(lua_State *lua, int index, uint64_t *name)
{
    lua_pushvalue(lua, index);
    push_shelf(lua, SHELF_NAMES);
    lua_insert(lua, -2);
    bool is_there = lua_rawget(lua, -2) != LUA_TNIL;
    *name = (uint64_t)lua_tointeger(lua, -1);
    lua_pop(lua, 2);
    return is_there;
}

bool find_name(lua_State *lua, int index, uint64_t *name)
{
    return is_known(lua, index, name) && *name;
}

void push_constant(lua_State *lua, uint64_t name)
{
    push_shelf(lua, SHELF_CONSTANTS);
    lua_rawgeti(lua, -1, (lua_Integer)name);
    lua_replace(lua, -2);
}

// For the value on the top of the stack. It answers to all its names, and goes by its first.
static bool give_name(lua_State *lua, uint64_t name, bool answers)
{
    uint64_t first = 0;
    bool is_new = !is_known(lua, -1, &first);
    push_shelf(lua, SHELF_CONSTANTS);
    lua_pushvalue(lua, -2);
    if (name && answers)
        lua_rawseti(lua, -2, (lua_Integer)name);
    lua_pop(lua, name && answers ? 1 : 2);
    if (is_new) {
        push_shelf(lua, SHELF_NAMES);
        lua_pushvalue(lua, -2);
        lua_pushinteger(lua, (lua_Integer)name);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
    return is_new;
}

// Pops the value.
static void meet(lua_State *lua, uint64_t name)
{
    bool is_constant = lua_isfunction(lua, -1) || (lua_istable(lua, -1) && !proxied_table(lua, -1));
    if (is_constant && give_name(lua, name, true))
        lua_rawseti(lua, QUEUE, (lua_Integer)lua_rawlen(lua, QUEUE) + 1);
    else
        lua_pop(lua, 1);
}

static void meet_below(lua_State *lua, uint64_t parent, Value key)
{
    meet(lua, parent ? name_below(parent, key) : 0);
}

// One that is written inside another goes by its place among so many, which lasts through edits to
// it; and answers to its fingerprint, which lasts through edits to the others.
static void name_protos(lua_State *lua, const Proto *outer, uint64_t name)
{
    Proto *proto = NULL;
    for (int i = 0; name && (proto = core_inner_proto(outer, i)); i++) {
        uint64_t own = name_below(name, whole_value((int64_t)core_inner_count(outer) << 32 | i));
        lua_pushlightuserdata(lua, proto);
        bool is_new = give_name(lua, own, true);
        if (is_new) {
            uint64_t print = core_fingerprint(proto);
            give_name(lua, print, true);
            push_shelf(lua, SHELF_PRINTS);
            lua_pushinteger(lua, (lua_Integer)print);
            lua_rawsetp(lua, -2, proto);
            lua_pop(lua, 1);
        }
        lua_pop(lua, 1);
        if (is_new)
            name_protos(lua, proto, own);
    }
}

static void refuse_variable(lua_State *lua, const char *variable, int line)
{
    char file[LONGEST_NAME + 1];
    lua_Debug function;
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &function);
    report_error(
        thread_of(lua)->interpreter->problems, place_in_chunk(function.source, line, file),
        "the local \"%.60s\" was made as the script loaded, and cannot change in play, since it "
        "would not be saved; use game.%.60s",
        variable, variable);
}

static void look_into_function(lua_State *lua, uint64_t name)
{
    const Proto *proto = core_proto(lua, -1);
    if (!proto && !is_binding(lua, -1) && !core_is_library(lua, -1) && lua_getupvalue(lua, -1, 1))
        luaL_error(lua, "an iterator that was made as the script loaded cannot be held on to");
    if (!proto)
        return;
    name_protos(lua, proto, name);
    const char *variable = NULL;
    for (int i = 1; (variable = lua_getupvalue(lua, -1, i)); i++) {
        meet_below(lua, name, text_value(variable));
        lua_pushlightuserdata(lua, lua_upvalueid(lua, -1, i));
        give_name(lua, 1, false);
        lua_pop(lua, 1);
        int line = core_line_of_assignment(proto, i);
        if (line)
            refuse_variable(lua, variable, line);
    }
}

// What lies under a key that has no order gets no name, unless it has one by another way.
static void look_into_table(lua_State *lua, uint64_t name)
{
    int table = lua_gettop(lua);
    core_freeze(lua, table);
    push_sorted_keys(lua, table, true);
    for (int i = 1; lua_rawgeti(lua, table + 1, i) != LUA_TNIL; i++) {
        Value key = peek_key(lua, -1);
        lua_rawget(lua, table);
        meet_below(lua, name, key);
    }
    if (lua_getmetatable(lua, table))
        meet_below(lua, name, (Value){0});
}

static void meet_the_unordered(lua_State *lua, int table)
{
    for (lua_pushnil(lua); lua_istable(lua, table) && lua_next(lua, table);) {
        if (peek_key(lua, -2).kind) {
            lua_pop(lua, 1);
            continue;
        }
        meet(lua, 0);
        lua_pushvalue(lua, -1);
        meet(lua, 0);
    }
}

// Breadth first, so that a constant's name is its shortest. Its arguments are a value and its name.
static int freeze(lua_State *lua)
{
    uint64_t name = (uint64_t)lua_tointeger(lua, 2);
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_insert(lua, QUEUE);
    meet(lua, name);
    for (lua_Integer named = 1, rest = 1; rest <= (lua_Integer)lua_rawlen(lua, QUEUE);) {
        if (lua_rawgeti(lua, QUEUE, named) != LUA_TNIL) {
            is_known(lua, -1, &name);
            (lua_istable(lua, -1) ? look_into_table : look_into_function)(lua, name);
            named++;
        } else {
            lua_rawgeti(lua, QUEUE, rest++);
            meet_the_unordered(lua, lua_gettop(lua));
        }
        lua_settop(lua, QUEUE);
    }
    return 0;
}

void freeze_piece(lua_State *lua, uint64_t name)
{
    lua_pushcfunction(lua, freeze);
    lua_insert(lua, -2);
    lua_pushinteger(lua, (lua_Integer)name);
    lua_call(lua, 2, 0);
}

void freeze_globals(lua_State *lua)
{
    lua_pushglobaltable(lua);
    freeze_piece(lua, HASH_START);
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    freeze_piece(lua, name_below(HASH_START, (Value){0}));
    lua_pop(lua, 1);
}
