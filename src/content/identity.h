// How a definition is recognised after its game has been edited: by its name, by the names that it
// says it `was`, or by a fingerprint of what it says.
//
// Saves hold fingerprints, so the way that they are worked out must never change. They ignore the
// order of attributes, letter case and spaces.
#pragma once

#include "content/game.h"

// Steps through a definition's earlier names: start with {id}, and read `name` after each true.
typedef struct {
    const Id *id;
    size_t at;
    char name[LONGEST_NAME + 1];
} FormerNames;

bool next_former_name(FormerNames *names);

// A definition that a save knows by another name than the game does.
typedef struct {
    const char *kind, *now, *then;
} Rename;

typedef LIST(Rename) Renames;

// As it would have been before the renames. `element` is the one that the trigger was written as.
TriggerPrint trigger_fingerprint(const Trigger *trigger, const struct Element *element,
                                 Renames renames);
uint32_t state_fingerprint(const State *state);
// Equal for tiles that play alike, whatever they look like.
uint32_t tile_behaviour(const TileDef *tile);
uint32_t text_fingerprint(const char *text);
