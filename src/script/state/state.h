// All that a world's scripts keep: their tables, and the functions that wait.
//
// Lua's own heap is never saved. A function that waits has a journal of what the engine has
// answered it. After loading it runs again from its start, is given those answers, and so comes to
// where it was. The world owns its Scripts, and they own their tasks and the interpreter.
#pragma once

#include "script/state/values.h"
#include "world/snapshot.h"

enum {
    MOST_TASKS = 10000,
    LONGEST_JOURNAL = 20000,   // values, for one function that waits
    MOST_JOURNALLED = 1 << 20, // and for all of them together
    MOST_STOPPED = 1000,
    // In units of work: see lua/core.h.
    FUNCTION_WORK = 10000000, // from its start to its end; and of all that wait, together
    STEP_WORK = 30000000,     // of which no function may take more than half of what is left
    CONDITION_WORK = 100000,
};

#define TOO_MANY_TASKS "more than 10,000 functions are waiting"
#define STORE_IS_FULL "`game`, `map` and the actors' `data` are beyond their limit of 4 MB"

// Each entry is a head, and as many values as that says. It owns its array, and none of the values.
typedef struct {
    Value *values;
    int count, capacity;
    int cursor; // the next that the function has yet to be given
    bool has_overflowed, failed;
} Journal;

// An entry that has been read.
typedef struct {
    int first, count;
    bool is_error; // its one value is the message
} Answer;

// Starts an entry, and returns the place of its head.
int journal_open(Journal *journal, uint32_t tag);
void journal_add(Journal *journal, Value value);
void journal_close(Journal *journal, int head, bool is_error);
// False if there is no further entry, or it has another tag.
bool journal_read(Journal *journal, uint32_t tag, Answer *answer);

typedef enum {
    ROLE_CONTROLLER, // an actor has at most one of this and of the next at a time
    ROLE_EACH_STEP,
    ROLE_AT_END,
    ROLE_EVENT, // this and the next have no actor of their own
    ROLE_TIMER,
    ROLE_TEST, // it only reads, and is never saved
} Role;

// What a function is waiting for. Its binding says what the fields mean, but for the first two.
typedef struct {
    uint32_t tag; // of the binding; 0 if the function has not begun
    int until;    // the level's time before which nothing need be asked
    int deadline, number;
    RcUid actor;
    Position goal;
    Value value;
} Wait;

// One call of a script's function.
typedef struct {
    uint32_t id; // 0 until something needs one
    int role;    // a Role
    Value function;
    RcUid owner;
    int player; // whose event it is; otherwise the first
    int period; // of a timer that repeats
    Wait wait;
    Journal journal;
    // The rest are never saved.
    bool is_listed, is_over;
    int journalled;                // what it counts for among those that wait; 0 if it is not one
    int work;                      // that it has done since its start
    const struct Binding *awaited; // NULL until it has been run up to its wait
    struct Thread *thread;         // the interpreter's; or NULL
} Task;

typedef struct {
    uint32_t generation; // of the actor that it is for
    KeptTable *data;     // or NULL
    bool is_busy[ROLE_EACH_STEP + 1];
} ActorRecord;

typedef struct Scripts {
    World *world; // NULL while a game is only being linked
    Arena arena;
    Store store;
    KeptTable *game, *map;
    KeptTable *started[2];     // the keys of those two that have had their first values
    KeptTable *nothing;        // stands in for the data of an actor that has none
    Writer checkpoint;         // `game` as it was when the level began
    LIST(ActorRecord) records; // by the index of each actor's UID
    LIST(Task *) tasks;        // in the order that they were made
    uint32_t last_id;
    LIST(uint64_t) stopped; // the names of functions that have run away, and are not called again
    // The rest are never saved.
    struct Interpreter *interpreter; // NULL until it is needed
    bool is_broken;                  // there can be none
    bool has_restored;               // the tasks that were loaded have been run up to their waits
    bool is_running;
    int work_left; // in this step
    int waiting_work, journalled;
    Journal spare_journals[2]; // lent to functions that may not wait, and to tests
} Scripts;

// NULL when memory ran out. The interpreter must be gone before they are freed.
Scripts *scripts_new(World *world);
void scripts_free(Scripts *scripts);
// The actor's record, which is made if it has none. NULL when memory ran out.
ActorRecord *scripts_record(Scripts *scripts, RcUid actor);
// Adds a copy of the task to those that wait. NULL if there are too many.
Task *scripts_add_task(Scripts *scripts, const Task *task);
uint32_t task_id(Scripts *scripts, Task *task);
// Frees the tasks that are over, the records of actors that are gone, and what nothing holds.
void scripts_tidy(Scripts *scripts);

// ---- saving.c -----------------------------------------------------------------------------------

void scripts_archive(Scripts *scripts, Archive *archive);
// The table `game` alone, from one level to another. Actors stay behind.
void scripts_pack_game(Scripts *scripts, Writer *writer);
void scripts_unpack_game(Scripts *scripts, Bytes bytes);
