// The values that scripts keep from step to step. They are the world's and not Lua's, so they can
// be saved, and carried from map to map, with no interpreter.
//
// A zeroed Store is empty. It owns its tables and texts, and frees those that a walk has not met.
#pragma once

#include "world/archive.h"

// A table weighs 32, each of its entries 32 more, and a text its bytes.
enum { HEAVIEST_STORE = 4 << 20 };

typedef enum {
    VALUE_NIL,
    VALUE_FLAG,
    VALUE_WHOLE,
    VALUE_NUMBER,
    VALUE_TEXT,
    VALUE_ACTOR, // this is the last that can be a key
    VALUE_TABLE,
    VALUE_CONSTANT, // a function or table that was made as the scripts loaded, by its name
    VALUE_CLOSURE,  // a function that was made in play, as a table: see lua/crossing.h
    VALUE_TYPES,
} ValueKind;

typedef struct KeptTable KeptTable;

typedef struct {
    uint8_t kind; // a ValueKind
    bool is_kept; // its text is a store's; otherwise it is borrowed
    int length;   // of its text, which has a zero after it
    union {
        bool flag;
        int64_t whole;
        double number;
        const char *text;
        RcUid actor;
        KeptTable *table;
        uint64_t name;
    };
} Value;

typedef struct {
    Value key, value;
} Pair;

// What a table and a text begin with.
typedef struct Kept {
    struct Kept *next;
    uint32_t walk; // the last that met it
    int weight;    // 0 for a text, which weighs in the tables that hold it
} Kept;

struct KeptTable {
    Kept kept;
    Pair *pairs; // in order of their keys
    int count, capacity;
    KeptTable *next_met;
    int number; // in the last walk
};

typedef struct {
    Kept *all;
    int64_t weight;
    bool has_garbage, failed; // the second once memory has run out
    uint32_t walk;
    KeptTable *first_met, *last_met;
} Store;

static inline Value flag_value(bool flag)
{
    return (Value){VALUE_FLAG, .flag = flag};
}

static inline Value whole_value(int64_t whole)
{
    return (Value){VALUE_WHOLE, .whole = whole};
}

static inline Value number_value(double number)
{
    return (Value){VALUE_NUMBER, .number = number};
}

// These two are nil for NULL. The text is borrowed.
Value text_value(const char *text);
static inline Value table_value(KeptTable *table)
{
    return (Value){table ? VALUE_TABLE : VALUE_NIL, .table = table};
}

static inline bool value_is_key(Value value)
{
    return value.kind != VALUE_NIL && value.kind <= VALUE_ACTOR;
}

// Numbers come first, then texts by their bytes, then false and true, then actors.
int compare_keys(const Value *a, const Value *b);

// NULL when memory ran out.
KeptTable *store_table(Store *store);
// The same value, with a text of the store's own. Nil when memory ran out.
Value store_keep(Store *store, Value value);
void store_clear(Store *store);

Value table_get(const KeptTable *table, Value key);
// Nil removes the key. Returns how many entries had to move.
int table_set(Store *store, KeptTable *table, Value key, Value value);
void table_clear(Store *store, KeptTable *table);
// How many of the keys 1, 2, 3 and so on it has without a gap.
int table_length(const KeptTable *table);

// ---- Walks: begin, meet each root, and then sweep or save ---------------------------------------

void store_begin_walk(Store *store);
void store_meet(Store *store, Value value);
// Meets all that the tables met so far hold, and frees the rest.
void store_sweep(Store *store);

// Saves or restores values. A table is stored once, however many hold it.
typedef struct {
    Archive *archive;
    Store *store;
    bool drops_actors;
    Arena arena; // for the tables that have been read
    LIST(KeptTable *) read;
} ValueArchive;

ValueArchive values_begin(Archive *archive, Store *store);
// A table that is there already. What is read is added to it.
void archive_root(ValueArchive *values, KeptTable *table);
void archive_value(ValueArchive *values, Value *value);
// The contents of all the tables come last.
void values_end(ValueArchive *values);

void archive_wide(Archive *archive, uint64_t *bits);
