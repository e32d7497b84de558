#include "script/lua/crossing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_VALUE = 100, MOST_LINKS = 1000, TABLE_COST = 50 };
enum { TABLE_TAG = 4, CELL_TAG = 6 };

static const char proxy_key; // its address is the key under which a proxy has its table
static const Value cell_key = {VALUE_WHOLE, .whole = 1}, proto_key = {VALUE_WHOLE},
                   print_key = {VALUE_WHOLE, .whole = -1};

static Store *store_of(lua_State *lua)
{
    return &thread_of(lua)->interpreter->scripts->store;
}

// ---- Plain values, actors and proxies -----------------------------------------------------------

Value peek_value(lua_State *lua, int index)
{
    size_t length = 0;
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN: return flag_value(lua_toboolean(lua, index));
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) ? whole_value(lua_tointeger(lua, index))
                                         : number_value(lua_tonumber(lua, index));
    case LUA_TSTRING: {
        const char *text = lua_tolstring(lua, index, &length);
        return (Value){VALUE_TEXT, .length = (int)length, .text = text};
    }
    case LUA_TUSERDATA: return (Value){VALUE_ACTOR, .actor = *(RcUid *)lua_touserdata(lua, index)};
    default: return (Value){0};
    }
}

Value peek_key(lua_State *lua, int index)
{
    Value key = peek_value(lua, index);
    int is_whole = false;
    lua_Integer whole = key.kind == VALUE_NUMBER ? lua_tointegerx(lua, index, &is_whole) : 0;
    return is_whole                                        ? whole_value(whole)
           : key.kind == VALUE_NUMBER && isnan(key.number) ? (Value){0}
                                                           : key;
}

KeptTable *proxied_table(lua_State *lua, int index)
{
    if (!lua_istable(lua, index))
        return NULL;
    lua_rawgetp(lua, index, &proxy_key);
    KeptTable *table = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    return table;
}

void make_proxy(lua_State *lua, int index, KeptTable *table)
{
    index = lua_absindex(lua, index);
    lua_pushlightuserdata(lua, table);
    lua_rawsetp(lua, index, &proxy_key);
    push_shelf(lua, SHELF_PROXY_METATABLE);
    lua_setmetatable(lua, index);
    push_shelf(lua, SHELF_PROXIES);
    lua_pushvalue(lua, index);
    lua_rawsetp(lua, -2, table);
    lua_pop(lua, 1);
}

// There is one proxy for each table and one handle for each actor, so that they compare equal.
static void push_proxy(lua_State *lua, KeptTable *table)
{
    push_shelf(lua, SHELF_PROXIES);
    if (lua_rawgetp(lua, -1, table) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_createtable(lua, 0, 1);
        make_proxy(lua, -1, table);
    }
    lua_replace(lua, -2);
}

static void push_actor(lua_State *lua, RcUid actor)
{
    lua_Integer key = (lua_Integer)((uint64_t)(actor.generation - 1) << 32 | (actor.index + 1));
    push_shelf(lua, SHELF_ACTORS);
    if (lua_rawgeti(lua, -1, key) == LUA_TNIL) {
        lua_pop(lua, 1);
        *(RcUid *)lua_newuserdatauv(lua, sizeof actor, 0) = actor;
        push_shelf(lua, SHELF_ACTOR_METATABLE);
        lua_setmetatable(lua, -2);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, key);
    }
    lua_replace(lua, -2);
}

// ---- Through the journal ------------------------------------------------------------------------

// In live play it is the value given, which is noted; otherwise it is the one that was then.
static Value journalled(lua_State *lua, uint32_t tag, Value value)
{
    const Thread *thread = thread_of(lua);
    Journal *journal = &thread->task->journal;
    Answer answer = {0};
    if (!thread->is_restoring) {
        int head = journal_open(journal, tag);
        journal_add(journal, value);
        journal_close(journal, head, false);
    }
    if (!journal_read(journal, tag, &answer) || answer.count != 1)
        thread_fail_to_fit(lua);
    return journal->values[answer.first];
}

static KeptTable *new_table(lua_State *lua)
{
    const Thread *thread = thread_of(lua);
    core_spend(lua, TABLE_COST);
    Value table = thread->is_restoring ? (Value){0} : table_value(store_table(store_of(lua)));
    if (thread->task)
        table = journalled(lua, TABLE_TAG, table);
    if (table.kind != VALUE_TABLE)
        thread_fail_to_fit(lua);
    return table.table;
}

static void put(lua_State *lua, KeptTable *table, Value key, Value value)
{
    Store *store = store_of(lua);
    core_spend(lua, 8 + ((int64_t)key.length + value.length) / BYTES_PER_UNIT);
    if (thread_of(lua)->is_restoring)
        return;
    if (store->weight + key.length + value.length > HEAVIEST_STORE && value.kind)
        thread_fail(lua, STORE_IS_FULL);
    table_set(store, table, key, value);
}

// ---- Keeping ------------------------------------------------------------------------------------

static Value keep(lua_State *lua, int index, int depth);

static void check_depth(lua_State *lua, int depth)
{
    if (depth > DEEPEST_VALUE)
        luaL_error(lua, "a table that is kept may be at most %d deep", DEEPEST_VALUE);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
}

// Pushes a list of the table's keys, and one of its values. Returns how many there are.
static int push_contents(lua_State *lua, int index)
{
    if (lua_getmetatable(lua, index))
        luaL_error(lua, "a table with a metatable cannot be kept");
    push_sorted_keys(lua, index, false);
    int count = (int)lua_rawlen(lua, -1);
    lua_createtable(lua, count, 0);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, -2, i);
        lua_rawget(lua, index);
        lua_rawseti(lua, -2, i);
    }
    return count;
}

// Takes those two lists.
static void put_contents(lua_State *lua, KeptTable *table, int count, int depth)
{
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, -2, i);
        lua_rawgeti(lua, -2, i);
        put(lua, table, peek_key(lua, -2), keep(lua, lua_gettop(lua), depth + 1));
        lua_pop(lua, 2);
    }
    lua_pop(lua, 2);
}

// It is a proxy before its contents are kept, since they may lead back to it. With no task, the
// tables that the scripts start with are being copied.
static Value keep_table(lua_State *lua, int index, int depth)
{
    int count = push_contents(lua, index);
    KeptTable *table = new_table(lua);
    if (thread_of(lua)->task) {
        for (int i = 1; i <= count; i++) {
            lua_rawgeti(lua, -2, i);
            lua_pushnil(lua);
            lua_rawset(lua, index);
        }
        make_proxy(lua, index, table);
    }
    put_contents(lua, table, count, depth);
    return table_value(table);
}

void copy_into(lua_State *lua, int index, KeptTable *table)
{
    put_contents(lua, table, push_contents(lua, lua_absindex(lua, index)), 0);
}

static const Link *find_link(lua_State *lua, const void *id, const KeptTable *cell)
{
    const Thread *thread = thread_of(lua);
    core_spend(lua, thread->link_count / 2);
    for (int i = 0; i < thread->link_count; i++) {
        if (thread->links[i].id == id || thread->links[i].cell == cell)
            return &thread->links[i];
    }
    return NULL;
}

static void add_link(lua_State *lua, int closure, int upvalue, KeptTable *cell)
{
    Thread *thread = thread_of(lua);
    if (thread->link_count == MOST_LINKS)
        thread_fail(lua, "the functions that it keeps use too many of its local variables");
    Link *links = realloc(thread->links, (thread->link_count + 1) * sizeof *links);
    if (!links) {
        thread_fail(lua, "out of memory");
        return;
    }
    thread->links = links;
    lua_pushvalue(lua, closure);
    int reference = luaL_ref(lua, LUA_REGISTRYINDEX);
    links[thread->link_count++] =
        (Link){cell, lua_upvalueid(lua, closure, upvalue), reference, upvalue};
}

// Takes the upvalue's value from the stack. One that was made as the scripts loaded never changes.
static KeptTable *keep_upvalue(lua_State *lua, int closure, int upvalue, int depth)
{
    void *id = lua_upvalueid(lua, closure, upvalue);
    const Link *link = find_link(lua, id, NULL);
    KeptTable *cell = link ? link->cell : new_table(lua);
    uint64_t name = 0;
    if (!link) {
        lua_pushlightuserdata(lua, id);
        if (!find_name(lua, -1, &name))
            add_link(lua, closure, upvalue, cell);
        put(lua, cell, cell_key, keep(lua, lua_gettop(lua) - 1, depth + 1));
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return cell;
}

// 0 for anything but the proto of an inner function.
static int64_t fingerprint_of(lua_State *lua, const void *proto)
{
    push_shelf(lua, SHELF_PRINTS);
    lua_rawgetp(lua, -1, proto);
    int64_t print = lua_tointeger(lua, -1);
    lua_pop(lua, 2);
    return print;
}

static Value keep_closure(lua_State *lua, int index, int depth)
{
    Value proto = {VALUE_CONSTANT};
    lua_pushlightuserdata(lua, core_proto(lua, index));
    if (!thread_of(lua)->task || !find_name(lua, -1, &proto.name))
        luaL_error(lua, thread_of(lua)->task
                            ? "this function cannot be kept"
                            : "only a global function can start in `game` or `map`");
    lua_pop(lua, 1);
    KeptTable *table = new_table(lua);
    put(lua, table, proto_key, proto);
    put(lua, table, print_key, whole_value(fingerprint_of(lua, core_proto(lua, index))));
    const char *name = NULL;
    for (int i = 1; (name = lua_getupvalue(lua, index, i)); i++)
        put(lua, table, text_value(name), table_value(keep_upvalue(lua, index, i, depth)));
    return (Value){VALUE_CLOSURE, .table = table};
}

static Value keep(lua_State *lua, int index, int depth)
{
    if (!lua_istable(lua, index) && !lua_isfunction(lua, index))
        return peek_value(lua, index);
    check_depth(lua, depth);
    Value constant = {VALUE_CONSTANT};
    bool is_table = lua_istable(lua, index);
    if (proxied_table(lua, index))
        return table_value(proxied_table(lua, index));
    if (is_table && (!thread_of(lua)->task || !core_is_frozen(lua, index)))
        return keep_table(lua, index, depth);
    if (find_name(lua, index, &constant.name))
        return constant;
    if (is_table)
        luaL_error(lua, "this table cannot be kept, since no global leads to it by plain keys");
    return keep_closure(lua, index, depth);
}

Value keep_value(lua_State *lua, int index)
{
    return keep(lua, lua_absindex(lua, index), 0);
}

// ---- Pushing ------------------------------------------------------------------------------------

static void push(lua_State *lua, Value value, int depth);

static void push_cell(lua_State *lua, const KeptTable *cell, int depth)
{
    push(lua, journalled(lua, CELL_TAG, table_get(cell, cell_key)), depth + 1);
}

static void join_cell(lua_State *lua, int closure, int upvalue, KeptTable *cell, int depth)
{
    const Link *link = find_link(lua, NULL, cell);
    if (link) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, link->closure);
        lua_upvaluejoin(lua, closure, upvalue, -1, link->upvalue);
        lua_pop(lua, 1);
        return;
    }
    add_link(lua, closure, upvalue, cell);
    push_cell(lua, cell, depth);
    lua_setupvalue(lua, closure, upvalue);
}

static void push_closure(lua_State *lua, const KeptTable *table, int depth)
{
    check_depth(lua, depth);
    core_spend(lua, TABLE_COST);
    Value proto = table_get(table, proto_key);
    Value print = table_get(table, print_key);
    push_constant(lua, proto.kind == VALUE_CONSTANT ? proto.name : 0);
    if (print.kind == VALUE_WHOLE && fingerprint_of(lua, lua_touserdata(lua, -1)) != print.whole) {
        push_constant(lua, print.name); // it has moved, or else has been edited where it is
        lua_remove(lua, lua_isnil(lua, -1) ? -1 : -2);
    }
    if (!lua_islightuserdata(lua, -1))
        thread_fail_to_fit(lua);
    core_push_closure(lua, lua_touserdata(lua, -1));
    lua_replace(lua, -2);
    const char *name = NULL;
    for (int i = 1, closure = lua_gettop(lua); (name = lua_getupvalue(lua, closure, i)); i++) {
        Value cell = table_get(table, text_value(name));
        lua_pop(lua, 1);
        if (cell.kind == VALUE_TABLE) {
            join_cell(lua, closure, i, cell.table, depth);
        } else if (strcmp(name, "_ENV") == 0) { // it has been edited to use a global
            lua_pushglobaltable(lua);
            lua_setupvalue(lua, closure, i);
        } else {
            thread_fail_to_fit(lua);
        }
    }
}

static void push(lua_State *lua, Value value, int depth)
{
    switch (value.kind) {
    case VALUE_FLAG: lua_pushboolean(lua, value.flag); break;
    case VALUE_WHOLE: lua_pushinteger(lua, value.whole); break;
    case VALUE_NUMBER: lua_pushnumber(lua, value.number); break;
    case VALUE_TEXT:
        core_spend(lua, value.length / BYTES_PER_UNIT);
        lua_pushlstring(lua, value.text, value.length);
        break;
    case VALUE_ACTOR: push_actor(lua, value.actor); break;
    case VALUE_TABLE: push_proxy(lua, value.table); break;
    case VALUE_CLOSURE: push_closure(lua, value.table, depth); break;
    case VALUE_CONSTANT:
        push_constant(lua, value.name);
        if (!lua_islightuserdata(lua, -1)) // a damaged save may name a proto
            break;
        lua_pop(lua, 1);
        // fall through
    default: lua_pushnil(lua);
    }
}

void push_value(lua_State *lua, Value value)
{
    push(lua, value, 0);
}

// ---- Cells --------------------------------------------------------------------------------------

// Keeping a value may add links, and move them.
void hand_over_cells(lua_State *lua)
{
    const Thread *thread = thread_of(lua);
    for (int i = 0; i < thread->link_count; i++) {
        Link link = thread->links[i];
        lua_rawgeti(lua, LUA_REGISTRYINDEX, link.closure);
        lua_getupvalue(lua, -1, link.upvalue);
        put(lua, link.cell, cell_key, keep_value(lua, -1));
        lua_pop(lua, 2);
    }
}

void take_up_cells(lua_State *lua)
{
    const Thread *thread = thread_of(lua);
    for (int i = 0, count = thread->link_count; i < count; i++) {
        Link link = thread->links[i];
        lua_rawgeti(lua, LUA_REGISTRYINDEX, link.closure);
        push_cell(lua, link.cell, 0);
        lua_setupvalue(lua, -2, link.upvalue);
        lua_pop(lua, 1);
    }
}

// ---- The proxies' metatable ---------------------------------------------------------------------

static int proxy_get(lua_State *lua)
{
    return gate_call(lua, &get_binding);
}

static int proxy_set(lua_State *lua)
{
    return gate_call(lua, &set_binding);
}

static int proxy_length(lua_State *lua)
{
    return gate_call(lua, &length_binding);
}

static void make_weak(lua_State *lua, Shelf shelf)
{
    push_shelf(lua, shelf);
    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

void open_crossing(lua_State *lua)
{
    static const luaL_Reg events[] = {{"__index", proxy_get},
                                      {"__newindex", proxy_set},
                                      {"__len", proxy_length},
                                      {"__metatable", NULL},
                                      {0}};
    make_weak(lua, SHELF_PROXIES);
    make_weak(lua, SHELF_ACTORS);
    push_shelf(lua, SHELF_PROXY_METATABLE);
    luaL_setfuncs(lua, events, 0);
    lua_pop(lua, 1);
}
