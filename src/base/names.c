#include "base/names.h"

#include <string.h>

struct NameSlot {
    const char *name;
    void *value;
};

char lower_case(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool names_match(const char *a, const char *b)
{
    while (*a && lower_case(*a) == lower_case(*b))
        a++, b++;
    return lower_case(*a) == lower_case(*b);
}

// The slot that holds the name, or the empty one where it belongs.
static struct NameSlot *find_slot(const NameTable *table, const char *name)
{
    uint32_t hash = 0;
    for (const char *letter = name; *letter; letter++)
        hash = (hash ^ (uint8_t)lower_case(*letter)) * 16777619U;
    for (hash ^= hash >> 15;; hash++) {
        struct NameSlot *slot = &table->slots[hash & (table->capacity - 1)];
        if (!slot->name || names_match(slot->name, name))
            return slot;
    }
}

static bool grow(NameTable *table, Arena *arena)
{
    NameTable larger = {.count = table->count, .capacity = max_int(64, table->capacity * 4)};
    larger.slots = ARENA_NEW(arena, struct NameSlot, larger.capacity);
    if (!larger.slots)
        return false;
    for (int i = 0; i < table->capacity; i++) {
        if (table->slots[i].name)
            *find_slot(&larger, table->slots[i].name) = table->slots[i];
    }
    *table = larger;
    return true;
}

bool name_table_set(NameTable *table, Arena *arena, const char *name, void *value)
{
    if (table->count >= table->capacity / 2 && !grow(table, arena))
        return false;
    struct NameSlot *slot = find_slot(table, name);
    table->count += !slot->name;
    *slot = (struct NameSlot){name, value};
    return true;
}

void *name_table_get(const NameTable *table, const char *name)
{
    return table->count ? find_slot(table, name)->value : NULL;
}

enum { LONGEST_COMPARED = 63 };

// How many letters must be added, dropped, changed or swapped with the next to turn one name into
// the other.
static int edit_distance(const char *a, const char *b)
{
    int length = min_int((int)strlen(b), LONGEST_COMPARED), i = 0;
    int rows[3][LONGEST_COMPARED + 1] = {0}; // for the last three lengths of `a`
    for (int j = 0; j <= length; j++)
        rows[0][j] = j;
    for (; a[i] && i < LONGEST_COMPARED; i++) {
        int *row = rows[(i + 1) % 3], *last = rows[i % 3], *earlier = rows[(i + 2) % 3];
        row[0] = i + 1;
        for (int j = 1; j <= length; j++) {
            int changed = last[j - 1] + (lower_case(a[i]) != lower_case(b[j - 1]));
            row[j] = min_int(changed, min_int(last[j], row[j - 1]) + 1);
            if (i && j > 1 && lower_case(a[i]) == lower_case(b[j - 2]) &&
                lower_case(a[i - 1]) == lower_case(b[j - 1]))
                row[j] = min_int(row[j], earlier[j - 2] + 1);
        }
    }
    return rows[i % 3][length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate)
{
    int distance = edit_distance(suggestion->wanted, candidate);
    int longer = max_int((int)strlen(candidate), (int)strlen(suggestion->wanted));
    bool plausible = distance <= max_int(1, min_int(longer, LONGEST_COMPARED) / 3);
    if (plausible && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}
