// How values cross between Lua and the store.
//
// A kept table appears in Lua as a proxy: an empty table whose metatable asks the engine. When a
// plain table is kept, it becomes its own proxy, so all who hold it still hold the same table.
//
// A closure is kept as a table of its function's name and fingerprint, under the keys 0 and -1, and
// of a cell for each local variable that it uses, by name. A cell is a table with the value under
// the key 1. A thread that has such a variable hands its value over before it waits or ends, and
// takes it up afterwards.
//
// All of this goes through the thread's journal, and changes the store only in live play.
#pragma once

#include "script/lua/interpreter.h"

void open_crossing(lua_State *lua);

// A value that needs no keeping, with its text borrowed; nil for any other.
Value peek_value(lua_State *lua, int index);
// The same for a key, in which a float that is whole counts as an integer.
Value peek_key(lua_State *lua, int index);
// NULL if it is no proxy.
KeptTable *proxied_table(lua_State *lua, int index);
// Makes a proxy of an empty table.
void make_proxy(lua_State *lua, int index, KeptTable *table);

// Any value as the store can hold it, though a text is still borrowed.
Value keep_value(lua_State *lua, int index);
// Adds a copy of all that is in a plain table, which stays as it is.
void copy_into(lua_State *lua, int index, KeptTable *table);
void push_value(lua_State *lua, Value value);

void hand_over_cells(lua_State *lua);
void take_up_cells(lua_State *lua);
