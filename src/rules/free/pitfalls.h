// Finds the mistakes that heights make easy: a pit that a player can fall into and never leave, and
// an opening that is the only way on, but too low.
#pragma once

#include "rules/free/reach.h"

enum { MOST_PITFALLS = 8 };

// One deck of each of the first few.
typedef struct {
    int decks[MOST_PITFALLS];
    int count;
} Pitfalls;

// The map must have heights. Both add marks to the reach: the first leaves WAY_OUT on each walked
// deck that is in no pit.
Pitfalls pitfalls_find_pits(Reach *reach);
Pitfalls pitfalls_find_low_openings(Reach *reach);
