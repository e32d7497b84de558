// Where a player can land after running or jumping off a deck, in the eight directions. The checker
// counts on all that may just be possible, and the autopilot only on what leaves a margin.
#pragma once

#include "rules/free/decks.h"

enum { MOST_LANDINGS = 256 };

typedef struct {
    const Decks *decks;
    const ActorDef *def;
    Fixed gravity, headroom;
    bool is_cautious;
    bool (*may_enter)(const void *asker, int deck);
    const void *asker;
} Leaper;

// Returns how many decks it has listed.
int leaps_from(const Leaper *leaper, int start, int landings[MOST_LANDINGS]);
