// Lua 5.4 as scripts get it: its own interface, and what core.c adds to that.
//
// Every instruction and library call is paid for in units of work, which are counted alike on all
// machines. A unit is about one instruction, or four bytes of memory.
#pragma once

#include <limits.h>

#include "base/util.h"

// On Windows, Lua would confine itself to C89, and work some numbers out in other ways.
#pragma push_macro("_WIN32")
#undef _WIN32
#include <luaconf.h>
#pragma pop_macro("_WIN32")

#undef LUAI_MAXSTACK
#define LUAI_MAXSTACK 50000 // values, which is several thousand calls deep

#include <lauxlib.h>
#include <lua.h>

enum { BYTES_PER_UNIT = 4 };

// Once nothing is left, every instruction raises an error, so no pcall can hold on.
typedef struct {
    int64_t left;
    int64_t match_cost; // of one step of the worst pattern that has been used
    int64_t drag;       // what all work costs more, once keys have piled up in one place of a table
} Meter;

// A thread runs only with a meter, which it borrows.
void core_set_meter(lua_State *thread, Meter *meter);
static inline Meter *core_meter(lua_State *thread)
{
    return *(Meter **)lua_getextraspace(thread);
}
void core_spend(lua_State *thread, int64_t units);

// Makes globals of those standard functions that can neither do harm nor differ between machines.
void core_open_libraries(lua_State *lua);

// Whether it is one of those, and so holds no state.
bool core_is_library(lua_State *lua, int function);

// A small heap is then left alone, so the actors and tables that scripts see are not made anew in
// each step.
void core_collect_lazily(lua_State *lua);

// Assigning to a frozen table is an error. Raw access is not held back, and not given to scripts.
void core_freeze(lua_State *lua, int table);
bool core_is_frozen(lua_State *lua, int table);

// How many places going through the table has to look at.
int64_t core_table_room(lua_State *lua, int table);

// ---- A look into compiled functions, which last for as long as a closure of the outermost does --

typedef struct Proto Proto;

Proto *core_proto(lua_State *lua, int function);
// Those that are written inside it, from 0. NULL past the last.
Proto *core_inner_proto(const Proto *proto, int index);
int core_inner_count(const Proto *proto);
// Of all that it does, but not of where it stands.
uint64_t core_fingerprint(const Proto *proto);
// Pushes a closure of it, whose upvalues are all nil.
void core_push_closure(lua_State *lua, Proto *proto);
// The first line on which it, or a function inside it, assigns to that upvalue, from 1; or 0.
int core_line_of_assignment(const Proto *proto, int upvalue);

typedef struct {
    const char *name;
    int line;
    bool is_assignment, is_in_function;
} GlobalUse;

void core_list_globals(const Proto *chunk, void (*note)(void *context, GlobalUse use),
                       void *context);
