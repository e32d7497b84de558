// Verbs, the things that a player can ask for, and the keys that are bound to each.
#pragma once

#include "app/input/keys.h"
#include "raycastle.h"

enum { WEAPON_VERBS = 9, KEYS_PER_VERB = 6 };

typedef enum {
    VERB_FORWARD,
    VERB_BACK,
    VERB_LEFT,
    VERB_RIGHT,
    VERB_TURN_LEFT,
    VERB_TURN_RIGHT,
    VERB_LOOK_UP,
    VERB_LOOK_DOWN,
    VERB_RUN,
    VERB_STRAFE,
    VERB_FIRE,
    VERB_AIM,
    VERB_USE,
    VERB_JUMP,
    VERB_CROUCH,
    VERB_NEXT_WEAPON,
    VERB_PREVIOUS_WEAPON,
    VERB_WEAPON,
    VERB_MAP = VERB_WEAPON + WEAPON_VERBS,
    VERB_MAP_ZOOM_IN,
    VERB_MAP_ZOOM_OUT,
    VERB_MAP_PAN,
    VERB_MAP_MARK,
    VERB_MAP_TURN,
    VERB_TOOL,
    VERB_REWIND,
    VERB_QUICK_SAVE,
    VERB_QUICK_LOAD,
    VERB_SAVE,
    VERB_LOAD,
    VERB_HELP,
    VERB_PAUSE,
    VERB_SCREENSHOT,
    VERB_FULL_SCREEN,
    VERB_POSSESS,
    COMMON_VERBS, // the rest are only in some games: see own_keys.h
    VERB_RELOAD = COMMON_VERBS,
    VERB_INVENTORY,
    VERB_ACTION,
    VERBS = VERB_ACTION + RC_MAX_ACTIONS,
} Verb;

typedef enum { PRESET_MODERN, PRESET_1992, PRESETS } Preset;

typedef struct {
    Key keys[VERBS][KEYS_PER_VERB]; // each list ends at its first KEY_NONE
} Bindings;

static inline bool verb_works_map(Verb verb)
{
    return verb >= VERB_MAP && verb <= VERB_MAP_TURN;
}

// Not for a game's actions.
const char *verb_name(Verb verb);
const char *verb_label(Verb verb);

Bindings bindings_preset(Preset preset);
// Whether a preset has it so.
bool key_is_usual_for(Verb verb, Key key);
// VERBS if the key is not bound.
Verb bindings_find(const Bindings *bindings, Key key);
// Takes the key from any other verb. A verb that has its fill of keys loses the oldest.
void bindings_add(Bindings *bindings, Verb verb, Key key);
void bindings_clear(Bindings *bindings, Verb verb);
