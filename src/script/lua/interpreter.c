// Makes a Lua state, and loads a game's files and pieces into it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "script/lua/crossing.h"

// The limits on work stop a script long before this one does, and they do it at the same
// instruction on every machine.
enum { MOST_BYTES = 256 << 20 };

static const char *const lasting_tables[] = {"game", "map"};

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    Interpreter *interpreter = context;
    size_t others = interpreter->bytes - (block ? old_size : 0);
    void *moved = size && size <= MOST_BYTES - others ? realloc(block, size) : NULL;
    if (!size)
        free(block);
    if (moved || !size)
        interpreter->bytes = others + size;
    return moved;
}

static Interpreter *interpreter_of(lua_State *lua)
{
    return thread_of(lua)->interpreter;
}

static KeptTable *lasting_table(const Interpreter *interpreter, int index)
{
    return index ? interpreter->scripts->map : interpreter->scripts->game;
}

// ---- Compiling ----------------------------------------------------------------------------------

// Pushes the chunk, or reports why there is none.
static bool compile(lua_State *lua, Bytes text, const char *name)
{
    int status = luaL_loadbufferx(lua, (const char *)text.data, text.size, name, "t");
    if (status != LUA_OK) {
        if (strstr(lua_tostring(lua, -1), " near '<\\")) // a byte that Lua gives only by its number
            lua_pushfstring(lua, "%s; outside strings, use only plain letters, quotes and spaces",
                            lua_tostring(lua, -1));
        report_lua_error(interpreter_of(lua)->problems, name, 0, lua_tostring(lua, -1));
        return false;
    }
    push_shelf(lua, SHELF_CHUNKS);
    lua_pushvalue(lua, -2);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    lua_pop(lua, 1);
    return true;
}

// 0 if all of it is UTF-8, with no zero byte.
static int line_of_bad_byte(lua_State *lua, Bytes text)
{
    int line = 1, size = 1;
    const char *at = lua_pushlstring(lua, (const char *)text.data, text.size);
    const char *end = at + text.size;
    for (; *at && (size = utf8_size(at)); at += size)
        line += *at == '\n';
    bool is_sound = at == end;
    lua_pop(lua, 1);
    return is_sound ? 0 : line;
}

static bool compile_file(lua_State *lua, const Asset *file)
{
    RcProblems *problems = interpreter_of(lua)->problems;
    Reader reader = text_reader(file->text.markup);
    Bytes text = read_bytes(&reader, reader_left(&reader));
    if (text.size > LARGEST_SCRIPT)
        return report_error(problems, in_file(file->name),
                            "it is beyond the limit of %d MB for a script", LARGEST_SCRIPT >> 20);
    if (bytes_match(text, 0, LUA_SIGNATURE))
        return report_error(problems, in_file(file->name),
                            "it is compiled Lua, and a game can only have the source");
    if (bytes_match(text, 0, "\x1b")) // Lua would take it for compiled
        return report_error(problems, at_line(file->name, 1, 0), "it begins with a control code");
    int line = line_of_bad_byte(lua, text);
    if (bytes_from(text, 0).size)
        return report_error(problems, at_line(file->name, line, 0),
                            "it has zero bytes in it; save it as UTF-8");
    if (line)
        return report_error(problems, at_line(file->name, line, 0),
                            "it is not UTF-8; save it as that");
    return compile(lua, text, lua_pushfstring(lua, "=%s", file->name));
}

static void refuse_function(lua_State *lua, const Code *code)
{
    Suggestion suggestion = {code->text};
    lua_pushglobaltable(lua);
    push_sorted_keys(lua, -1, true);
    for (int i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++) {
        const char *name = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
        lua_rawget(lua, -3);
        if (core_proto(lua, -1))
            suggestion_offer(&suggestion, name);
        lua_pop(lua, 1);
    }
    const char *best = suggestion.best;
    report_error(interpreter_of(lua)->problems, attribute_place(code->node, code->attribute),
                 "the scripts have no global function \"%.60s\"%s%s%s", code->text,
                 best ? "; did you mean \"" : "", best ? best : "", best ? "\"?" : "");
}

// Returns the name of its function.
static uint64_t load_piece(lua_State *lua, const Code *code)
{
    if (code->kind == CODE_CONTROLLER || code->kind == CODE_ACTION) {
        uint64_t name = name_below(HASH_START, text_value(code->text));
        push_constant(lua, name);
        if (!lua_isfunction(lua, -1))
            refuse_function(lua, code);
        return name;
    }
    push_constant(lua, name_below(HASH_START, text_value(code->text)));
    if (code->kind == CODE_EXPRESSION && lua_isfunction(lua, -1))
        report_error(interpreter_of(lua)->problems, attribute_place(code->node, code->attribute),
                     "\"%.60s\" is a function; to call it, put () after its name", code->text);
    const char *text = lua_pushfstring(
        lua, code->kind == CODE_EXPRESSION ? "local event = ... return %s" : "local event = ... %s",
        code->text);
    uint64_t name = name_below(0, text_value(text));
    const char *chunk = lua_pushfstring(lua, "=%s:%d", code->node->file, code->node->line);
    if (!compile(lua, (Bytes){(const uint8_t *)text, strlen(text)}, chunk))
        return name;
    // Pieces that say the same are one function, with errors at the first of them.
    push_constant(lua, name);
    bool is_new = lua_isnil(lua, -1);
    lua_pop(lua, 1);
    if (is_new)
        freeze_piece(lua, name);
    return name;
}

// ---- Loading ------------------------------------------------------------------------------------

static void open_all(lua_State *lua)
{
    Interpreter *interpreter = interpreter_of(lua);
    for (Shelf shelf = 0; shelf < SHELVES; shelf++) {
        lua_newtable(lua);
        interpreter->shelves[shelf] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    core_open_libraries(lua);
    open_pairs(lua);
    open_crossing(lua);
    open_bindings(lua);
    for (int i = 0; i < COUNT_OF(lasting_tables); i++) {
        lua_newtable(lua);
        lua_setglobal(lua, lasting_tables[i]);
    }
}

// While the files load, `game` and `map` are plain tables, for the values that those start with.
static void set_starts_aside(lua_State *lua, int index)
{
    push_shelf(lua, SHELF_STARTS);
    lua_newtable(lua);
    lua_pushglobaltable(lua);
    lua_pushstring(lua, lasting_tables[index]);
    if (lua_rawget(lua, -2) != LUA_TTABLE || proxied_table(lua, -1) || lua_getmetatable(lua, -1))
        luaL_error(lua, "the global \"%s\" must stay a plain table of its own",
                   lasting_tables[index]);
    lua_replace(lua, -2);
    for (lua_pushnil(lua); lua_next(lua, -2);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -5);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, -4);
    }
    make_proxy(lua, -1, lasting_table(interpreter_of(lua), index));
    lua_pop(lua, 1);
    lua_rawseti(lua, -2, index + 1);
    lua_pop(lua, 1);
}

static int load(lua_State *lua)
{
    Interpreter *interpreter = interpreter_of(lua);
    const Game *game = interpreter->game;
    bool is_sound = true;
    open_all(lua);
    FOR_EACH (const ScriptDef, script, game->scripts) {
        is_sound &= compile_file(lua, script->file);
        if (is_sound)
            lua_call(lua, 0, 0);
        lua_settop(lua, 0);
    }
    if (!is_sound)
        return 0;
    for (int i = 0; i < COUNT_OF(lasting_tables); i++)
        set_starts_aside(lua, i);
    core_meter(lua)->left =
        4 * (int64_t)FUNCTION_WORK; // what is left to do depends on what they made
    interpreter->main.meter.drag = core_meter(lua)->drag;
    freeze_globals(lua);
    FOR_EACH (Code *const, code, game->pieces) {
        interpreter->piece_names[(*code)->index] = load_piece(lua, *code);
        lua_settop(lua, 0);
    }
    return 0;
}

bool interpreter_run(Interpreter *interpreter, lua_CFunction function)
{
    int errors = interpreter->problems->errors;
    Thread *thread = thread_take(interpreter);
    bool has_ended = thread_run_plain(thread, function, FUNCTION_WORK);
    thread_release(thread);
    return has_ended && interpreter->problems->errors == errors;
}

Interpreter *interpreter_new(const Game *game, Scripts *scripts, RcProblems *problems,
                             Writer *printed)
{
    Interpreter *interpreter = calloc(1, sizeof *interpreter);
    if (interpreter) {
        *interpreter = (Interpreter){game, scripts, problems, printed};
        interpreter->piece_names = calloc(game->pieces.count + 1, sizeof(uint64_t));
        interpreter->main = (Thread){{INT64_MAX}, interpreter, lua_newstate(allocate, interpreter)};
    }
    if (!interpreter || !interpreter->piece_names || !interpreter->main.state) {
        report_error(problems, in_file(NULL), "out of memory");
    } else {
        core_set_meter(interpreter->main.state, &interpreter->main.meter);
        core_collect_lazily(interpreter->main.state);
        if (interpreter_run(interpreter, load))
            return interpreter;
    }
    interpreter_free(interpreter);
    return NULL;
}

void interpreter_free(Interpreter *interpreter)
{
    if (!interpreter)
        return;
    for (Thread *thread = interpreter->spares, *next = NULL; thread; thread = next) {
        next = thread->next_spare;
        free(thread);
    }
    if (interpreter->main.state)
        lua_close(interpreter->main.state);
    free(interpreter->piece_names);
    free(interpreter);
}

// Each key gets its first value once, so one that play has set to nil stays so.
static void start_table(lua_State *lua, int index)
{
    Scripts *scripts = interpreter_of(lua)->scripts;
    KeptTable *table = lasting_table(interpreter_of(lua), index),
              *started = scripts->started[index];
    lua_newtable(lua);
    push_shelf(lua, SHELF_STARTS);
    lua_rawgeti(lua, -1, index + 1);
    lua_replace(lua, -2);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        Value key = peek_key(lua, -2);
        bool is_new = !table_get(started, key).kind && !table_get(table, key).kind;
        table_set(&scripts->store, started, key, flag_value(true));
        if (!is_new)
            continue;
        lua_pushvalue(lua, -2);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -6);
    }
    copy_into(lua, -2, table);
}

int give_first_values(lua_State *lua)
{
    for (int i = 0; i < COUNT_OF(lasting_tables); i++)
        start_table(lua, i);
    return 0;
}
