#include "script/state/values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TABLE_WEIGHT = 32, PAIR_WEIGHT = 32 };

static bool holds_table(Value value)
{
    return value.kind == VALUE_TABLE || value.kind == VALUE_CLOSURE;
}

Value text_value(const char *text)
{
    return text ? (Value){VALUE_TEXT, .length = (int)strlen(text), .text = text} : (Value){0};
}

// ---- The order of keys --------------------------------------------------------------------------

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int rank_of(const Value *key)
{
    return key->kind == VALUE_ACTOR ? 3 : key->kind == VALUE_FLAG ? 2 : key->kind == VALUE_TEXT;
}

static double as_number(const Value *key)
{
    return key->kind == VALUE_WHOLE ? (double)key->whole : key->number;
}

static int compare_texts(const Value *a, const Value *b)
{
    int order = memcmp(a->text, b->text, min_int(a->length, b->length));
    return order ? order : COMPARE(a->length, b->length);
}

int compare_keys(const Value *a, const Value *b)
{
    if (a->kind != b->kind) {
        int order = COMPARE(rank_of(a), rank_of(b));
        order = order ? order : COMPARE(as_number(a), as_number(b));
        return order ? order : COMPARE(a->kind, b->kind);
    }
    switch (a->kind) {
    case VALUE_TEXT: return compare_texts(a, b);
    case VALUE_WHOLE: return COMPARE(a->whole, b->whole);
    case VALUE_NUMBER: return COMPARE(a->number, b->number);
    case VALUE_FLAG: return COMPARE(a->flag, b->flag);
    default:
        return a->actor.index == b->actor.index ? COMPARE(a->actor.generation, b->actor.generation)
                                                : COMPARE(a->actor.index, b->actor.index);
    }
}

// ---- The store ----------------------------------------------------------------------------------

static Kept *add_kept(Store *store, size_t size)
{
    Kept *kept = calloc(1, size);
    store->failed |= !kept;
    store->has_garbage = true;
    if (!kept)
        return NULL;
    kept->next = store->all;
    return store->all = kept;
}

static void weigh(Store *store, KeptTable *table, int weight)
{
    table->kept.weight += weight;
    store->weight += weight;
}

KeptTable *store_table(Store *store)
{
    KeptTable *table = (KeptTable *)add_kept(store, sizeof *table);
    if (table)
        weigh(store, table, TABLE_WEIGHT);
    return table;
}

Value store_keep(Store *store, Value value)
{
    if (value.kind != VALUE_TEXT || value.is_kept)
        return value;
    Kept *kept = add_kept(store, sizeof *kept + value.length + 1);
    if (!kept)
        return (Value){0};
    value.text = memcpy(kept + 1, value.text, value.length);
    value.is_kept = true;
    return value;
}

static void release(Store *store, Kept *kept)
{
    if (kept->weight)
        free(((KeptTable *)kept)->pairs);
    store->weight -= kept->weight;
    free(kept);
}

void store_clear(Store *store)
{
    for (Kept *kept = store->all, *next = NULL; kept; kept = next) {
        next = kept->next;
        release(store, kept);
    }
    *store = (Store){0};
}

// ---- Tables -------------------------------------------------------------------------------------

// Where the key is, or would go.
static int place_of(const KeptTable *table, const Value *key, bool *is_there)
{
    int low = 0;
    for (int high = table->count; low < high;) {
        int middle = (low + high) / 2, order = compare_keys(&table->pairs[middle].key, key);
        if (!order)
            return *is_there = true, middle;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return *is_there = false, low;
}

Value table_get(const KeptTable *table, Value key)
{
    bool is_there = false;
    int place = value_is_key(key) ? place_of(table, &key, &is_there) : 0;
    return is_there ? table->pairs[place].value : (Value){0};
}

static bool make_room(Store *store, KeptTable *table, int place)
{
    if (table->count == table->capacity) {
        int capacity = max_int(2 * table->capacity, 2);
        Pair *pairs = realloc(table->pairs, capacity * sizeof *pairs);
        store->failed |= !pairs;
        if (!pairs)
            return false;
        table->pairs = pairs;
        table->capacity = capacity;
    }
    memmove(table->pairs + place + 1, table->pairs + place,
            (table->count++ - place) * sizeof(Pair));
    return true;
}

static int weight_of(Pair pair)
{
    return pair.value.kind ? PAIR_WEIGHT + pair.key.length + pair.value.length : 0;
}

int table_set(Store *store, KeptTable *table, Value key, Value value)
{
    bool is_there = false;
    int place = place_of(table, &key, &is_there), after = table->count - place;
    Pair old = is_there ? table->pairs[place] : (Pair){0};
    Pair new = {is_there || !value.kind ? old.key : store_keep(store, key),
                store_keep(store, value)};
    if (!new.key.kind || (!is_there && (!new.value.kind || !make_room(store, table, place))))
        return 0;
    store->has_garbage |= old.value.kind >= VALUE_TEXT || !new.value.kind;
    weigh(store, table, weight_of(new) - weight_of(old));
    table->pairs[place] = new;
    if (!new.value.kind)
        memmove(table->pairs + place, table->pairs + place + 1,
                (--table->count - place) * sizeof new);
    return is_there && new.value.kind ? 0 : after;
}

void table_clear(Store *store, KeptTable *table)
{
    while (table->count)
        table_set(store, table, table->pairs[table->count - 1].key, (Value){0});
}

// In a list, the key n is n - 1 places after the key 1.
int table_length(const KeptTable *table)
{
    bool is_there = false;
    int first = place_of(table, &(Value){VALUE_WHOLE, .whole = 1}, &is_there), low = 0;
    for (int high = table->count - first; low < high;) {
        int length = (low + high + 1) / 2;
        const Value *key = &table->pairs[first + length - 1].key;
        if (key->kind == VALUE_WHOLE && key->whole == length)
            low = length;
        else
            high = length - 1;
    }
    return low;
}

// ---- Walks --------------------------------------------------------------------------------------

void store_begin_walk(Store *store)
{
    store->walk++;
    store->first_met = store->last_met = NULL;
}

void store_meet(Store *store, Value value)
{
    if (value.is_kept)
        ((Kept *)value.text - 1)->walk = store->walk;
    KeptTable *table = holds_table(value) ? value.table : NULL, *last = store->last_met;
    if (!table || table->kept.walk == store->walk)
        return;
    table->kept.walk = store->walk;
    table->number = last ? last->number + 1 : 0;
    table->next_met = NULL;
    *(last ? &last->next_met : &store->first_met) = store->last_met = table;
}

void store_sweep(Store *store)
{
    for (const KeptTable *table = store->first_met; table; table = table->next_met) {
        for (int i = 0; i < table->count; i++) {
            store_meet(store, table->pairs[i].key);
            store_meet(store, table->pairs[i].value);
        }
    }
    for (Kept **link = &store->all, *kept = NULL; (kept = *link);) {
        if (kept->walk == store->walk) {
            link = &kept->next;
        } else {
            *link = kept->next;
            release(store, kept);
        }
    }
    store->has_garbage = false;
}

// ---- Saving -------------------------------------------------------------------------------------

void archive_wide(Archive *archive, uint64_t *bits)
{
    uint32_t low = (uint32_t)*bits, high = (uint32_t)(*bits >> 32);
    archive_bits(archive, &low);
    archive_bits(archive, &high);
    *bits = (uint64_t)high << 32 | low;
}

ValueArchive values_begin(Archive *archive, Store *store)
{
    store_begin_walk(store);
    return (ValueArchive){archive, store};
}

void archive_root(ValueArchive *values, KeptTable *table)
{
    bool reads = archive_reads(values->archive);
    KeptTable **slot = reads && table ? LIST_ADD(&values->arena, values->read) : NULL;
    if (slot)
        *slot = table;
    else if (reads)
        archive_fail(values->archive, "out of memory");
    store_meet(values->store, table_value(table));
}

// Tables are numbered as they are first met, so a new one has the next number.
static void archive_table(ValueArchive *values, Value *value)
{
    Archive *archive = values->archive;
    if (!archive_reads(archive)) {
        store_meet(values->store, *value);
        archive_number(archive, value->table ? value->table->number : 0, 0, 0);
        return;
    }
    int number = archive_number(archive, 0, 0, values->read.count);
    if (number == values->read.count)
        archive_root(values, store_table(values->store));
    if (archive_ok(archive))
        value->table = values->read.items[number];
    else
        *value = (Value){0};
}

static void archive_text_value(ValueArchive *values, Value *value)
{
    Bytes bytes = {(const uint8_t *)value->text, value->length};
    archive_bytes(values->archive, &bytes);
    const char *text = bytes.size ? (const char *)bytes.data : "";
    if (archive_reads(values->archive))
        *value =
            store_keep(values->store, (Value){VALUE_TEXT, false, (int)bytes.size, .text = text});
}

// Processors disagree on the bits of a NaN.
static void archive_float(Archive *archive, double *number)
{
    uint64_t bits = UINT64_C(0x7ff8) << 48;
    if (!isnan(*number))
        memcpy(&bits, number, sizeof bits);
    archive_wide(archive, &bits);
    memcpy(number, &bits, sizeof bits);
}

void archive_value(ValueArchive *values, Value *value)
{
    Archive *archive = values->archive;
    int kind = archive_number(archive, value->kind, VALUE_NIL, VALUE_TYPES - 1);
    if (archive_reads(archive))
        *value = (Value){(uint8_t)kind};
    switch (kind) {
    case VALUE_NIL: break;
    case VALUE_FLAG: archive_flag(archive, &value->flag); break;
    case VALUE_NUMBER: archive_float(archive, &value->number); break;
    case VALUE_TEXT: archive_text_value(values, value); break;
    case VALUE_ACTOR: archive_uid(archive, &value->actor); break;
    case VALUE_TABLE:
    case VALUE_CLOSURE: archive_table(values, value); break;
    default: archive_wide(archive, &value->name);
    }
}

static void read_pairs(ValueArchive *values, KeptTable *table)
{
    Archive *archive = values->archive;
    Pair pair = {0};
    for (int count = archive_number(archive, 0, 0, INT32_MAX); count && archive_ok(archive);
         count--) {
        Value before = pair.key;
        archive_value(values, &pair.key);
        archive_value(values, &pair.value);
        if (!value_is_key(pair.key) || (before.kind && compare_keys(&before, &pair.key) >= 0) ||
            (pair.key.kind == VALUE_NUMBER && isnan(pair.key.number)) ||
            values->store->weight > 4 * (int64_t)HEAVIEST_STORE)
            archive_fail(archive, values->store->failed ? "out of memory"
                                                        : "a script's table in it is damaged");
        else if (!values->drops_actors ||
                 (pair.key.kind != VALUE_ACTOR && pair.value.kind != VALUE_ACTOR))
            table_set(values->store, table, pair.key, pair.value);
    }
}

static void write_pairs(ValueArchive *values, KeptTable *table)
{
    archive_number(values->archive, table->count, 0, 0);
    for (int i = 0; i < table->count; i++) {
        archive_value(values, &table->pairs[i].key);
        archive_value(values, &table->pairs[i].value);
    }
}

void values_end(ValueArchive *values)
{
    Archive *archive = values->archive;
    for (KeptTable *table = values->store->first_met; table && archive_ok(archive);
         table = table->next_met)
        (archive_reads(archive) ? read_pairs : write_pairs)(values, table);
    if (values->store->failed && archive_reads(archive))
        archive_fail(archive, "out of memory");
    arena_clear(&values->arena);
}
