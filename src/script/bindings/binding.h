// The one table of what scripts can call. It gives the functions themselves, the checks on their
// arguments, their reference, and the definitions for the Lua language server.
//
// A binding is plain C that knows nothing of Lua. It is given its arguments ready to use, and is
// never run while a function is being brought back to its wait. The tables are constant.
#pragma once

#include "content/schema/schema.h"
#include "script/state/state.h"

enum { MOST_PARAMETERS = 5, MOST_TEXTS = MAX_CHOICES };

typedef enum {
    P_NUMBER,
    P_WHOLE,
    P_FLAG,
    P_TIME,   // in seconds
    P_TEXT,   // or a number
    P_TEXTS,  // all the arguments that are left
    P_CHOICE, // one of `choices`
    P_COLOR,
    P_NAME, // of a definition of `element`
    P_ACTOR,
    P_PLAYER,
    P_PLACE, // an actor, or a table with x and y
    P_AREA,  // a place's tile, or a table with x, y, width and height
    P_FUNCTION,
    P_TABLE, // one that is kept
    P_KEY,
    P_VALUE, // any that can be kept
} ParameterType;

typedef struct {
    const char *name;
    ParameterType type;
    bool is_optional;
    const Element *element;
    const char *choices; // separated by spaces
    bool is_self;        // of a method or a property
} Parameter;

#define OPTIONAL .is_optional = true

typedef struct {
    bool is_given;
    Value value; // as it was given, if it is no table; but a time is in tics
    double number;
    union {
        const void *definition;
        int choice;
        Color color;
        Zone zone;
        struct {
            Position position; // on the map
            Actor *actor;      // if the place is one's
            bool has_z;
            Player *player; // who possesses that, or NULL
        };
    };
} Argument;

typedef struct {
    World *world;
    Scripts *scripts;
    Task *task;
    const struct Binding *binding;
    Argument arguments[MOST_PARAMETERS]; // only as many as the binding has parameters
    const char *texts[MOST_TEXTS];
    int text_count;
    int work;    // in units, that it has done beyond what any call does
    bool waits;  // it has filled in the task's Wait
    Value error; // nil unless it has failed
} Call;

typedef enum {
    B_READS,
    B_PROPERTY, // of an actor, which needs no brackets
    B_CHANGES,  // so no condition may call it
} BindingKind;

typedef struct Binding {
    const char *name;
    BindingKind kind;
    void (*run)(Call *call); // NULL for one that lua/ has itself
    Parameter parameters[MOST_PARAMETERS];
    const char *returns; // as the language server writes types; with "[]" its answers make a list
    const char *about;
    // For one that can wait. It is asked in each step from Wait.until on, has no arguments, and
    // gives its answers once it is true.
    bool (*is_over)(Call *call);
    const struct Record *record;      // its answers are the fields of one table, if it has any
    const struct Binding *afterwards; // its first argument is called, and then this
} Binding;

typedef struct {
    const char *name, *type, *about;
} RecordField;

typedef struct Record {
    const char *name, *about;
    const RecordField *fields; // ends with a zeroed one
} Record;

typedef struct {
    const char *title;
    const char *owner; // "Actor" or "Player" for methods, whose first parameter is that; or NULL
    const Binding *bindings; // ends with a zeroed one
} Chapter;

// Each ends with a zeroed entry.
extern const Chapter chapters[];
extern const Record *const records[];

// The page has no use for the words of the manual.
#ifdef __wasm__
#define ABOUT(words) NULL
#else
#define ABOUT(words) words
#endif

// ---- For the files of bindings ------------------------------------------------------------------

extern const Binding time_bindings[], level_bindings[], finding_bindings[], tile_bindings[],
    sense_bindings[], dialog_bindings[], scene_bindings[], actor_bindings[], player_bindings[];
// What indexing, assigning, `#` and `pairs` do to a table that is kept.
extern const Binding get_binding, set_binding, length_binding, keys_binding;
extern const Record event_record, hit_record;

void call_fail(Call *call, const char *format, ...) PRINTF_LIKE(2);

// A text must be the game's or the store's.
static inline void answer(Call *call, Value value)
{
    journal_add(&call->task->journal, value);
}

static inline Value actor_value(const Actor *actor)
{
    return actor ? (Value){VALUE_ACTOR, .actor = actor->member.uid} : (Value){0};
}

static inline Value fixed_value(Fixed number)
{
    return number_value((double)number / FIXED_ONE);
}

// The number within the limits, or the fallback if it was left out.
Fixed fixed_argument(const Argument *argument, Fixed fallback, int low, int high);
Angle angle_argument(const Argument *argument, Angle fallback);
static inline int whole_argument(const Argument *argument, int fallback)
{
    int64_t whole = argument->is_given ? argument->value.whole : fallback;
    return whole < -MAX_AMOUNT ? -MAX_AMOUNT : whole > MAX_AMOUNT ? MAX_AMOUNT : (int)whole;
}

static inline ActorFacts facts_of(const World *world, const Actor *actor)
{
    return world->rules->queries.facts(world, actor);
}

static inline Player *player_of(const Call *call)
{
    return &call->world->players[call->task->player];
}

// Whether the function's cut scene is being skipped.
bool is_hurried(const Call *call);
void end_cut_scene(World *world, bool is_broken);
// An actor's eye, or a little above the floor for a place that has no z.
Position eye_of(const World *world, const Argument *place);

// Makes the function wait for at least so many tics, and returns the Wait to be filled in.
Wait *call_wait(Call *call, int tics);
// An `is_over` for a wait that needs only time.
bool time_is_up(Call *call);
// The values of `event_record`.
void answer_with_event(Journal *journal, const World *world, Cause cause);

// ---- ../tasks.c has these -----------------------------------------------------------------------

// Calls a function that may only read. False also after an error.
bool scripts_test(Scripts *scripts, Value function, bool *has_failed);
void scripts_end_task(Scripts *scripts, Task *task);
