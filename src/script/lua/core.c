// Lua's own source, compiled as one unit under the macros below.
//
// A system's ready-made Lua would not do. It seeds its hashes and its sort by chance, takes `^`
// from libm and `<` from the locale, cannot stop a pattern, and has no tables that are read-only.
// This is the only file that knows Lua's insides.
#define LUA_CORE
#define LUA_LIB
#include "script/lua/core.h"

#include <locale.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "script/lua/steady.h"

// ---- The same on every machine ------------------------------------------------------------------

#define luai_makeseed(L) 0
#define l_randomizePivot() 0
#define strcoll strcmp
#undef lua_writestring
#undef lua_writeline
#undef lua_writestringerror
#define lua_writestring(text, size) (void)(text)
#define lua_writeline()
#define lua_writestringerror(format, text) (void)(text)
#define abort __builtin_trap // all calls are protected, and the library must not link it

#define pow steady_pow
#define exp steady_exp
#define log steady_log
#define log2 steady_log2
#define log10 steady_log10
#define sin steady_sin
#define cos steady_cos
#define tan steady_tan
#define asin steady_asin
#define acos steady_acos
#define atan2 steady_atan2

#undef l_sprintf
#define l_sprintf(text, size, format, value) print_steadily(text, size, format, value)

#undef lua_number2strx // so Lua writes %a itself, for which each C library has a way of its own

#undef lua_getlocaledecpoint
#define lua_getlocaledecpoint() '.'
#undef lua_str2number
#define lua_str2number(text, end) read_steadily(text, end)

// A program that embeds the engine may have chosen a locale whose numbers have commas.
static double read_steadily(const char *text, char **end)
{
    char copy[200], *stop = NULL;
    snprintf(copy, sizeof copy, "%.*s", (int)strcspn(text, ","), text);
    char *point = strchr(copy, '.');
    if (point)
        *point = *localeconv()->decimal_point;
    double number = strtod(copy, &stop);
    *end = (char *)text + (stop - copy);
    return number;
}

// Shows no address, no locale's comma, and no sign of a NaN, which processors disagree on.
__attribute__((format(printf, 3, 0))) static int print_steadily(char *text, size_t size,
                                                                const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char conversion = format[strlen(format) - 1];
    int length =
        conversion == 'p' ? snprintf(text, size, "?") : vsnprintf(text, size, format, arguments);
    va_end(arguments);
    if (!strchr("aAeEfFgG", conversion))
        return length;
    if (strpbrk(text, "nN") && !strpbrk(text, "iI"))
        return snprintf(text, size, "nan");
    char *comma = strchr(text, ',');
    if (comma)
        *comma = '.';
    return length;
}

// ---- Errors in WebAssembly, which has no longjmp ------------------------------------------------

#ifdef __wasm__
// web/page/lua.js has these. The first calls back inside a `try`, and the second throws.
__attribute__((import_module("lua"), import_name("attempt"))) void
host_attempt(void (*function)(lua_State *, void *), lua_State *lua, void *data);
__attribute__((import_module("lua"), import_name("raise"), noreturn)) void host_raise(void);

void call_back(void (*function)(lua_State *, void *), lua_State *lua, void *data);
__attribute__((export_name("lua_call_back"))) void call_back(void (*function)(lua_State *, void *),
                                                             lua_State *lua, void *data)
{
    function(lua, data);
}

// Its one caller has a frame of its own, and so puts the stack pointer right as it returns.
#define LUAI_TRY(L, jump, statement) host_attempt(f, L, ud)
#define LUAI_THROW(L, jump) host_raise()
#define luai_jmpbuf int
#define l_signalT int
#endif

// ---- The core, with work counted and tables frozen ----------------------------------------------

// NOLINTBEGIN(bugprone-suspicious-include)
#include <lcode.c>
#include <lctype.c>
#include <ldebug.c>
#include <lfunc.c>
#include <lgc.c>
#include <llex.c>
#undef next
#include <lmem.c>
#include <lobject.c>
#include <lopcodes.c>
#include <lparser.c>
#include <lstate.c>
#include <lstring.c>
#include <ltable.c>
#include <ltm.c>
#include <lundump.h>
#include <lzio.c>

// There is no bytecode, in or out.
#define luaU_undump(L, input, name) NULL
#define luaU_dump(L, function, writer, data, strip) 1

enum { FROZEN = 1 << 6 }; // a bit of a table's flags that Lua leaves free
// In units.
enum { OBJECT_COST = 16, KEY_COST = 6, NUMERAL_COST = 40, BYTES_READ_PER_UNIT = 16 };

void core_spend(lua_State *thread, int64_t units)
{
    if ((core_meter(thread)->left -= units + core_meter(thread)->drag) >= 0)
        return;
    setnilvalue(s2v(thread->top)); // there is always room for one more
    thread->top++;
    luaD_throw(thread, LUA_ERRRUN);
}

static int64_t cost_of_reading(const TValue *value)
{
    return ttislngstring(value) ? (int64_t)(tsvalue(value)->u.lnglen / BYTES_READ_PER_UNIT) : 0;
}

static int64_t cost_of_reading_all(StkId first, StkId end)
{
    int64_t cost = 0;
    for (; first < end; first++)
        cost += 1 + cost_of_reading(s2v(first));
    return cost;
}

static int64_t cost_of_joining(StkId first, int count)
{
    int64_t cost = OBJECT_COST;
    for (StkId part = first; part < first + count; part++)
        cost += ttisstring(s2v(part)) ? (int64_t)(vslen(s2v(part)) / BYTES_PER_UNIT) : NUMERAL_COST;
    return cost;
}

// What an instruction costs beyond its one unit, where that depends on its operands.
static int64_t cost_of_operands(const lua_State *L, Instruction code)
{
    StkId base = L->ci->func + 1, a = base + GETARG_A(code);
    int b = GETARG_B(code), c = GETARG_C(code);
    switch (GET_OPCODE(code)) {
    case OP_EQK:
    case OP_MMBINI:
    case OP_MMBINK: return cost_of_reading(s2v(a));
    case OP_EQ:
    case OP_LT:
    case OP_LE:
    case OP_MMBIN: return cost_of_reading(s2v(a)) + cost_of_reading(s2v(base + b));
    case OP_UNM:
    case OP_BNOT:
    case OP_SETTABLE: return cost_of_reading(s2v(base + b));
    case OP_GETTABLE: return cost_of_reading(s2v(base + c));
    case OP_FORPREP:
    case OP_TFORCALL: return cost_of_reading_all(a, a + 3);
    case OP_CALL:
    case OP_TAILCALL: return cost_of_reading_all(a, b ? a + b : L->top);
    case OP_RETURN: return b ? b : L->top - a;
    case OP_VARARG: return L->ci->u.l.nextraargs;
    case OP_SETLIST: return KEY_COST * (b ? b : L->top - a);
    case OP_NEWTABLE: return OBJECT_COST + (b ? KEY_COST << (b - 1) : 0);
    case OP_CLOSURE: return 2 * OBJECT_COST;
    case OP_CONCAT: return cost_of_joining(a, b);
    default: return 0;
    }
}

// It stands in for the hook before each instruction.
static int pay_for_instruction(lua_State *L, const Instruction *pc)
{
    if ((core_meter(L)->left -= 1 + core_meter(L)->drag + cost_of_operands(L, *pc)) < 0) {
        L->ci->u.l.savedpc = pc + 1;
        L->top = L->ci->top;
        core_spend(L, 0);
    }
    return 1;
}

static void check_is_thawed(lua_State *L, const Table *table)
{
    if (!(table->flags & FROZEN))
        return;
    bool is_global = table == hvalue(&hvalue(&G(L)->l_registry)->array[LUA_RIDX_GLOBALS - 1]);
    luaG_runerror(L,
                  "%s cannot change in play, since it would not be saved; keep the value in "
                  "`game`, in `map` or in an actor's `data`%s",
                  is_global ? "a global" : "a table that was made as the script loaded",
                  is_global ? ", or make it local" : "");
}

// Chance never makes a chain so long that it counts.
static void note_chain(lua_State *L, const Node *node)
{
    enum { USUAL_LINKS = 32, LINKS_PER_UNIT = 8 };
    int links = 0;
    for (; gnext(node); node += gnext(node))
        links++;
    if (links > USUAL_LINKS && links / LINKS_PER_UNIT > core_meter(L)->drag)
        core_meter(L)->drag = links / LINKS_PER_UNIT;
}

static void note_every_chain(lua_State *L, const Table *table)
{
    for (const Node *node = gnode(table, 0); node < gnode(table, sizenode(table)); node++) {
        if (gnext(node) && mainpositionfromnode(table, (Node *)node) == node)
            note_chain(L, node);
    }
}

// Only rehashing can make one key cost more than a few units.
static void add_key(lua_State *L, Table *table, const TValue *key, const TValue *slot,
                    TValue *value)
{
    check_is_thawed(L, table);
    const Node *nodes = table->node;
    luaH_finishset(L, table, key, slot, value);
    core_meter(L)->left -= KEY_COST + (table->node == nodes ? 0 : sizenode(table));
    if (table->node == nodes)
        note_chain(L, mainpositionTV(table, key));
    else
        note_every_chain(L, table);
}

// The instruction must be noted, or the error would name an earlier line.
#undef luaV_finishfastset
#define luaV_finishfastset(L, table, slot, value)                                                  \
    {                                                                                              \
        if (hvalue(table)->flags & FROZEN) {                                                       \
            if (pc)                                                                                \
                (L)->ci->u.l.savedpc = pc, (L)->top = (L)->ci->top;                                \
            check_is_thawed(L, hvalue(table));                                                     \
        }                                                                                          \
        setobj2t(L, cast(TValue *, slot), value);                                                  \
        luaC_barrierback(L, gcvalue(table), value);                                                \
    }
static const Instruction *const pc = NULL; // for where that is used outside the interpreter's loop

#define luaH_finishset add_key
#define luaG_traceexec pay_for_instruction
#undef fasttm // a chain of metatables may be long
#define fasttm(L, metatable, event)                                                                \
    (core_meter(L)->left -= 1 + core_meter(L)->drag, gfasttm(G(L), metatable, event))
#include <lapi.c>
#include <lvm.c>

#define luaT_gettmbyobj(L, value, event)                                                           \
    (core_spend(L, (L)->top - (L)->ci->func), luaT_gettmbyobj(L, value, event))
#include <ldo.c>
#undef luaT_gettmbyobj

#include <lauxlib.c>

// ---- The libraries, with work counted -----------------------------------------------------------

static int64_t cost_of_making(size_t bytes)
{
    return 1 + (int64_t)(bytes / BYTES_PER_UNIT);
}

static int fetch_item(lua_State *L, int table, lua_Integer index)
{
    int type = lua_geti(L, table, index);
    core_spend(L, 4 + cost_of_reading(s2v(L->top - 1)));
    return type;
}

static void add_paying(luaL_Buffer *buffer)
{
    lua_State *L = buffer->L;
    core_spend(L, lua_type(L, -1) == LUA_TSTRING ? cost_of_making((size_t)lua_rawlen(L, -1))
                                                 : NUMERAL_COST);
    luaL_addvalue(buffer);
}

struct MatchState;
static void pay_for_match(struct MatchState *state);
static struct MatchState *const ms = NULL; // for where no pattern is being matched

#define lua_geti fetch_item
#define luaL_addvalue add_paying
#define luaL_addlstring(buffer, text, size)                                                        \
    (core_spend((buffer)->L, cost_of_making(size)), luaL_addlstring(buffer, text, size))
#define lua_pushlstring(L, text, size)                                                             \
    (core_spend(L, OBJECT_COST + cost_of_making(size)), lua_pushlstring(L, text, size))
#define luaL_prepbuffsize(buffer, size)                                                            \
    (core_spend((buffer)->L, cost_of_making(size)), luaL_prepbuffsize(buffer, size))
#define luaL_buffinitsize(L, buffer, size)                                                         \
    (core_spend(L, OBJECT_COST + cost_of_making(size)), luaL_buffinitsize(L, buffer, size))
#define luaL_pushresult(buffer)                                                                    \
    (core_spend((buffer)->L, OBJECT_COST + cost_of_making((buffer)->n)), luaL_pushresult(buffer))
#define luaL_checkstack(L, count, why) (core_spend(L, count), luaL_checkstack(L, count, why))
#define luaL_tolstring(L, index, size) (core_spend(L, NUMERAL_COST), luaL_tolstring(L, index, size))
#include <lbaselib.c>
#include <lmathlib.c>
#include <ltablib.c>
#include <lutf8lib.c>

// Each step of matching asks whether it is too deep, with its state at hand as `ms`.
#undef l_unlikely
#define l_unlikely(test)                                                                           \
    (pay_for_match(_Generic(ms, struct MatchState * : ms, default : NULL)), (test))
#include <lstrlib.c>
// NOLINTEND(bugprone-suspicious-include)

static void pay_for_match(struct MatchState *state)
{
    if (state)
        core_spend(state->L, core_meter(state->L)->match_cost);
}

// One step can try the whole pattern on every character, and `%b` or `%1` can read the whole text.
static int match_paying(lua_State *L)
{
    size_t text = 0, size = 0;
    luaL_checklstring(L, 1, &text);
    const char *pattern = luaL_checklstring(L, 2, &size);
    bool reads_on = false;
    for (size_t i = 1; i < size; i++)
        reads_on |= pattern[i - 1] == '%' && strchr("b123456789", pattern[i]);
    int64_t step = 2 + (int64_t)(size + (reads_on ? text : 0)) / BYTES_READ_PER_UNIT;
    if (step > core_meter(L)->match_cost)
        core_meter(L)->match_cost = step;
    core_spend(L, (int64_t)text * (int64_t)size / BYTES_READ_PER_UNIT);
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

// Even nothing takes time to repeat.
static int repeat_paying(lua_State *L)
{
    lua_Number times = (lua_Number)luaL_checkinteger(L, 2);
    size_t size = 0, between = 0;
    luaL_checklstring(L, 1, &size);
    luaL_optlstring(L, 3, "", &between);
    lua_Number bytes = times * (lua_Number)(size + between);
    core_spend(L, bytes > INT32_MAX || times > INT32_MAX ? INT32_MAX
                  : times > 0                            ? (int64_t)times / BYTES_PER_UNIT
                                                         : 0);
    return str_rep(L);
}

// A finaliser would run, and a weak table empty, whenever the collector happened to.
static int set_plain_metatable(lua_State *L)
{
    static const char *const barred[] = {"__gc", "__mode"};
    luaL_checktype(L, 1, LUA_TTABLE);
    check_is_thawed(L, hvalue(index2value(L, 1)));
    for (int i = 0; i < COUNT_OF(barred) && lua_istable(L, 2); i++) {
        lua_pushstring(L, barred[i]);
        if (lua_rawget(L, 2) != LUA_TNIL)
            return luaL_error(L, "%s is not available, since play would not repeat", barred[i]);
        lua_pop(L, 1);
    }
    return luaB_setmetatable(L);
}

static void open_library(lua_State *L, const char *name, const luaL_Reg *functions)
{
    lua_newtable(L);
    luaL_setfuncs(L, functions, 0);
    lua_pushvalue(L, -1);
    lua_setglobal(L, name);
}

static void open_strings(lua_State *L)
{
    static const luaL_Reg plain[] = {{"byte", str_byte},       {"char", str_char},
                                     {"format", str_format},   {"len", str_len},
                                     {"lower", str_lower},     {"rep", repeat_paying},
                                     {"reverse", str_reverse}, {"sub", str_sub},
                                     {"upper", str_upper},     {0}};
    static const luaL_Reg matching[] = {
        {"find", str_find}, {"gmatch", gmatch}, {"gsub", str_gsub}, {"match", str_match}};
    open_library(L, "string", plain);
    for (int i = 0; i < COUNT_OF(matching); i++) {
        lua_pushcfunction(L, matching[i].func);
        lua_pushcclosure(L, match_paying, 1);
        lua_setfield(L, -2, matching[i].name);
    }
    createmetatable(L);
}

static void open_math(lua_State *L)
{
    open_library(L, "math", mathlib); // its `random` is only a placeholder
    lua_pushnumber(L, PI);
    lua_setfield(L, -2, "pi");
    lua_pushnumber(L, HUGE_VAL);
    lua_setfield(L, -2, "huge");
    lua_pushinteger(L, LUA_MAXINTEGER);
    lua_setfield(L, -2, "maxinteger");
    lua_pushinteger(L, LUA_MININTEGER);
    lua_setfield(L, -2, "mininteger");
    lua_pushnil(L);
    lua_setfield(L, -2, "randomseed");
}

void core_open_libraries(lua_State *lua)
{
    static const luaL_Reg basics[] = {{"assert", luaB_assert},
                                      {"error", luaB_error},
                                      {"getmetatable", luaB_getmetatable},
                                      {"ipairs", luaB_ipairs},
                                      {"pcall", luaB_pcall},
                                      {"rawequal", luaB_rawequal},
                                      {"select", luaB_select},
                                      {"setmetatable", set_plain_metatable},
                                      {"tonumber", luaB_tonumber},
                                      {"tostring", luaB_tostring},
                                      {"type", luaB_type},
                                      {"xpcall", luaB_xpcall},
                                      {0}};
    int top = lua_gettop(lua);
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, basics, 0);
    lua_setglobal(lua, "_G");
    lua_pushliteral(lua, LUA_VERSION);
    lua_setglobal(lua, "_VERSION");
    open_library(lua, "table", tab_funcs);
    open_strings(lua);
    open_math(lua);
    luaopen_utf8(lua);
    lua_setglobal(lua, "utf8");
    lua_settop(lua, top);
}

// ---- Threads, tables and functions --------------------------------------------------------------

void core_set_meter(lua_State *thread, Meter *meter)
{
    *(Meter **)lua_getextraspace(thread) = meter;
    thread->hookmask = LUA_MASKCOUNT; // which brings each instruction to pay_for_instruction
}

void core_collect_lazily(lua_State *lua)
{
    enum { BALLAST = 1 << 20 }; // bytes that the collector takes to be in use
    G(lua)->totalbytes += BALLAST;
    luaE_setdebt(G(lua), -BALLAST);
}

void core_freeze(lua_State *lua, int table)
{
    hvalue(index2value(lua, table))->flags |= FROZEN;
}

bool core_is_frozen(lua_State *lua, int table)
{
    return hvalue(index2value(lua, table))->flags & FROZEN;
}

int64_t core_table_room(lua_State *lua, int table)
{
    const Table *found = hvalue(index2value(lua, table));
    return (int64_t)luaH_realasize(found) + sizenode(found);
}

bool core_is_library(lua_State *lua, int function)
{
    return lua_tocfunction(lua, function) == match_paying;
}

Proto *core_proto(lua_State *lua, int function)
{
    const TValue *value = index2value(lua, function);
    return ttisLclosure(value) ? clLvalue(value)->p : NULL;
}

Proto *core_inner_proto(const Proto *proto, int index)
{
    return index < proto->sizep ? proto->p[index] : NULL;
}

int core_inner_count(const Proto *proto)
{
    return proto->sizep;
}

static uint64_t mix_in(uint64_t print, uint64_t part)
{
    return (print ^ part ^ part >> 32) * 0x100000001b3U;
}

static uint64_t mix_in_text(uint64_t print, const TString *text)
{
    for (size_t i = 0; i < tsslen(text); i++)
        print = mix_in(print, (uint8_t)getstr(text)[i]);
    return print;
}

uint64_t core_fingerprint(const Proto *proto)
{
    uint64_t print = proto->numparams + 1;
    for (int i = 0; i < proto->sizecode; i++)
        print = mix_in(print, proto->code[i]);
    for (const TValue *constant = proto->k; constant && constant < proto->k + proto->sizek;
         constant++)
        print = ttisstring(constant)
                    ? mix_in_text(print, tsvalue(constant))
                    : mix_in(print,
                             ttisnumber(constant) ? (uint64_t)val_(constant).i : rawtt(constant));
    for (int i = 0; i < proto->sizeupvalues; i++)
        print = mix_in_text(print, proto->upvalues[i].name);
    for (int i = 0; i < proto->sizep; i++)
        print = mix_in(print, core_fingerprint(proto->p[i]));
    return print;
}

void core_push_closure(lua_State *lua, Proto *proto)
{
    LClosure *closure = luaF_newLclosure(lua, proto->sizeupvalues);
    closure->p = proto;
    setclLvalue2s(lua, lua->top, closure);
    lua->top++;
    luaF_initupvals(lua, closure);
}

int core_line_of_assignment(const Proto *proto, int upvalue)
{
    for (int i = 0; i < proto->sizecode; i++) {
        if (GET_OPCODE(proto->code[i]) == OP_SETUPVAL && GETARG_B(proto->code[i]) == upvalue - 1)
            return luaG_getfuncline(proto, i);
    }
    for (int i = 0; i < proto->sizep; i++) {
        const Proto *inner = proto->p[i];
        for (int k = 0; k < inner->sizeupvalues; k++) {
            bool is_same = !inner->upvalues[k].instack && inner->upvalues[k].idx == upvalue - 1;
            int line = is_same ? core_line_of_assignment(inner, k + 1) : 0;
            if (line)
                return line;
        }
    }
    return 0;
}

void core_list_globals(const Proto *chunk, void (*note)(void *context, GlobalUse use),
                       void *context)
{
    for (int i = 0; i < chunk->sizecode; i++) {
        Instruction code = chunk->code[i];
        bool sets = GET_OPCODE(code) == OP_SETTABUP;
        if (!sets && GET_OPCODE(code) != OP_GETTABUP)
            continue;
        const TString *table = chunk->upvalues[sets ? GETARG_A(code) : GETARG_B(code)].name;
        const TValue *key = &chunk->k[sets ? GETARG_B(code) : GETARG_C(code)];
        if (strcmp(getstr(table), LUA_ENV) == 0)
            note(context,
                 (GlobalUse){svalue(key), luaG_getfuncline(chunk, i), sets, chunk->linedefined});
    }
    for (int i = 0; i < chunk->sizep; i++)
        core_list_globals(chunk->p[i], note, context);
}
