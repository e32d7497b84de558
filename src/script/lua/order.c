// `pairs` and `next` in the order of the keys. Lua's own order depends on how a table was filled,
// which loading a save changes.
#include <stdlib.h>

#include "script/lua/crossing.h"

enum { SORTING_COST = 20 }; // for each key

static int compare(const void *a, const void *b)
{
    return compare_keys(a, b);
}

static Value ordered_key(lua_State *lua, int index, bool partial)
{
    Value key = peek_key(lua, index);
    if (!key.kind && !partial)
        luaL_error(
            lua,
            "a %s has no order, so it cannot be the key of a table that is kept or gone through",
            luaL_typename(lua, index));
    return key;
}

// What is paid for does not depend on Lua's own order, in which an error may come sooner or later.
static int count_keys(lua_State *lua, int table, bool partial)
{
    int64_t cost = 0, count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); count++) {
        cost += SORTING_COST + ordered_key(lua, -2, partial).length;
        lua_pop(lua, 1);
    }
    core_spend(lua, cost + core_table_room(lua, table) / 2);
    return (int)count;
}

void push_sorted_keys(lua_State *lua, int table, bool partial)
{
    table = lua_absindex(lua, table);
    int count = 0;
    Value *keys = lua_newuserdatauv(lua, count_keys(lua, table, partial) * sizeof *keys, 0);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        keys[count] = peek_key(lua, -2);
        count += keys[count].kind != VALUE_NIL;
    }
    qsort(keys, count, sizeof *keys, compare);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        push_value(lua, keys[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, -2);
}

// Of the table that is the first argument, which is then the only other value on the stack.
static void push_keys(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    if (proxied_table(lua, 1))
        gate_call(lua, &keys_binding);
    else
        push_sorted_keys(lua, 1, false);
}

// Its upvalues are the table, its keys, and how many of those have been given.
static int next_pair(lua_State *lua)
{
    lua_Integer given = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++given) != LUA_TNIL) {
        lua_pushinteger(lua, given);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_gettable(lua, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
        lua_pop(lua, 2); // it has been removed meanwhile
    }
    return 1;
}

static int pairs(lua_State *lua)
{
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    push_keys(lua);
    lua_pushvalue(lua, 1);
    lua_insert(lua, -2);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

static int next(lua_State *lua)
{
    lua_settop(lua, 2);
    lua_pushcfunction(lua, pairs);
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 1);
    Value before = peek_key(lua, 2), key;
    do {
        lua_settop(lua, 3);
        lua_pushvalue(lua, 3);
        lua_call(lua, 0, 2);
        key = peek_key(lua, -2);
    } while (key.kind && before.kind && compare_keys(&key, &before) <= 0);
    return 2;
}

void open_pairs(lua_State *lua)
{
    lua_register(lua, "pairs", pairs);
    lua_register(lua, "next", next);
}
