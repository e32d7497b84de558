// A Lua state with a game's scripts loaded into it, and the threads on which their functions run.
//
// It holds nothing that is not also in its Scripts, so it can be thrown away between any two steps.
// Once loaded, its globals are frozen. It borrows the game and the Scripts, and owns its threads.
#pragma once

#include "script/bindings/binding.h"
#include "script/lua/core.h"

// Tables in Lua's registry.
typedef enum {
    SHELF_NAMES,     // of the constants and their protos
    SHELF_CONSTANTS, // by name
    SHELF_PROXIES,   // by KeptTable; weak
    SHELF_PRINTS,    // the fingerprints of inner functions, by proto
    SHELF_ACTORS,    // by UID; weak
    SHELF_PROXY_METATABLE,
    SHELF_ACTOR_METATABLE,
    SHELF_CHUNKS, // the files and pieces, as compiled
    SHELF_STARTS, // what the scripts put in `game` and in `map` as they loaded
    SHELVES,
} Shelf;

// A local variable that a kept function shares: see crossing.h.
typedef struct {
    KeptTable *cell;
    const void *id;
    int closure, upvalue; // a reference in the registry, and which of its upvalues
} Link;

typedef struct Thread {
    Meter meter; // first, so that a lua_State leads back to its Thread
    struct Interpreter *interpreter;
    lua_State *state;
    int reference; // that keeps it from the collector
    struct Thread *next_spare;
    Task *task; // NULL while the scripts load
    bool is_restoring;
    int64_t allowance, engine_work; // in this turn; the second is not counted against the task
    bool has_reported;              // an error that no pcall may catch
    Link *links;
    int link_count;
    // What its function has returned. `text` may be NULL.
    bool is_true, is_false;
    char *text;
    size_t text_size;
} Thread;

typedef struct Interpreter {
    const Game *game;
    Scripts *scripts;
    RcProblems *problems;
    Writer *printed; // may be NULL
    size_t bytes;
    Thread main;
    Thread *spares;
    int spare_count;
    int shelves[SHELVES];
    uint64_t *piece_names; // of the function that each of the game's pieces stands for
} Interpreter;

// NULL, with errors, if the scripts do not load.
Interpreter *interpreter_new(const Game *game, Scripts *scripts, RcProblems *problems,
                             Writer *printed);
// No task may have a thread any more.
void interpreter_free(Interpreter *interpreter);
// Runs a function in C, with no task. False if there has been an error.
bool interpreter_run(Interpreter *interpreter, lua_CFunction function);
// Gives `game` and `map` those values from the top of the files that they have not had yet.
int give_first_values(lua_State *lua);

static inline Thread *thread_of(lua_State *lua)
{
    return (Thread *)core_meter(lua);
}

static inline void push_shelf(lua_State *lua, Shelf shelf)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, thread_of(lua)->interpreter->shelves[shelf]);
}

// ---- threads.c ----------------------------------------------------------------------------------

typedef enum { TURN_ENDED, TURN_WAITS, TURN_FAILED, TURN_RAN_AWAY } TurnResult;

// NULL, with an error, when memory ran out.
Thread *thread_take(Interpreter *interpreter);
// Takes NULL too.
void thread_release(Thread *thread);
// Runs the task's function, or goes on with it, until it ends or waits. An error is reported.
TurnResult thread_run(Thread *thread, Task *task, int64_t allowance);
// The same for a function in C, with no task.
bool thread_run_plain(Thread *thread, lua_CFunction function, int64_t allowance);
// The units that the function has used in this turn.
int64_t thread_work(const Thread *thread);
// Raises an error that nothing can catch.
int thread_fail(lua_State *lua, const char *fault);
int thread_fail_to_fit(lua_State *lua);
// From the name of a chunk, which for a piece has its line in it. The file is in `name`.
Place place_in_chunk(const char *chunk, int line, char name[LONGEST_NAME + 1]);
// Takes the place from the start of a message of Lua's, if it is in that chunk.
void report_lua_error(RcProblems *problems, const char *chunk, int line, const char *message);

enum { ARGUMENTS_TAG = 2 }; // of the entry that a journal may start with

// ---- constants.c --------------------------------------------------------------------------------

// A constant's name is a hash of the way to it from the globals, so it outlives most edits.
uint64_t name_below(uint64_t parent, Value key);
// Names and freezes the globals and all that they lead to. It reports what could still change.
void freeze_globals(lua_State *lua);
// The same for the function on the top of the stack, which it pops.
void freeze_piece(lua_State *lua, uint64_t name);
// Of a value, or of a Proto or an upvalue's id as light userdata.
bool find_name(lua_State *lua, int index, uint64_t *name);
void push_constant(lua_State *lua, uint64_t name);

// ---- order.c ------------------------------------------------------------------------------------

// Pushes a list of a plain table's keys, in order. One that has no order is an error, unless they
// are `partial`, when it is left out.
void push_sorted_keys(lua_State *lua, int table, bool partial);
void open_pairs(lua_State *lua);

// ---- gate.c -------------------------------------------------------------------------------------

void open_bindings(lua_State *lua);
// Calls a binding with the values on the stack, or takes its answer from the journal.
int gate_call(lua_State *lua, const Binding *binding);
// Asks a task's binding whether the wait is over. If so, its answer is in the journal.
bool gate_poll(Scripts *scripts, Task *task);
bool is_binding(lua_State *lua, int index);
void push_record(lua_State *lua, const Record *record, Answer answer);

// ---- arguments.c --------------------------------------------------------------------------------

// Fills in those of the call's arguments that need not be kept. False if the call is not to run,
// because it has failed or its actor is gone.
bool read_arguments(lua_State *lua, Call *call);
