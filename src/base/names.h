// Names: comparing them whatever their letter case, and looking things up by them.
//
// A zeroed NameTable is empty. It borrows its names and values, and grows in the caller's arena.
#pragma once

#include "base/arena.h"

#define BLANKS " \t\r\n"

typedef struct {
    struct NameSlot *slots;
    int count, capacity;
} NameTable;

// ASCII only, so that no locale changes what a name means.
char lower_case(char letter);
bool names_match(const char *a, const char *b);

// Adds a name or replaces its value. False when memory ran out.
bool name_table_set(NameTable *table, Arena *arena, const char *name, void *value);
void *name_table_get(const NameTable *table, const char *name);

// Finds the likeliest meaning of a misspelt name: offer each candidate, then read `best`.
typedef struct {
    const char *wanted, *best;
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);
