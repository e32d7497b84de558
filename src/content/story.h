// Definitions for telling a story: who speaks, what is said, and what a player can do beside the
// usual.
#pragma once

#include "content/effects.h"

enum { LONGEST_SAYING = 2000, LONGEST_CHOICE = 250 }; // in bytes
enum { MAX_CHOICES = 9, MAX_CODE_DIGITS = 8, MAX_GAME_ACTIONS = RC_MAX_ACTIONS };

typedef struct SpeakerDef {
    Id id;
    const char *label;
    Images portrait;
    Color color;
} SpeakerDef;

typedef enum { LOOK_SPEECH, LOOK_NOTE } DialogLook;

// What a line and a choice both are.
typedef struct {
    Id id;
    const char *text;
    uint32_t print; // of its name or else its text, by which a save knows it
    Condition condition;
    Effects effects;
    const char *next_name;
    const struct TalkLine *next; // NULL ends the conversation
} Utterance;

typedef struct TalkLine {
    Utterance said;
    const SpeakerDef *speaker;
    int digits; // of its keypad, or 0
    LIST(Utterance) choices;
} TalkLine;

typedef struct Conversation {
    Id id;
    const SpeakerDef *speaker;
    int look; // a DialogLook
    LIST(TalkLine) lines;
} Conversation;

// A key of the game's own.
typedef struct {
    Id id;
    const char *label, *keys;
    Condition condition;
    Effects effects;
} GameAction;

// Where a player comes onto a map.
typedef struct {
    Id id;
    Point at;
    int storey;
    Angle angle;
} Entrance;

// A sound that goes on and on at a place. With no sound, there is none.
typedef struct {
    Id id;
    Sounds sound;
    Point at;
    int storey;
    Fixed radius;
    Condition condition;
} LoopDef;
