// Definitions of how things look from moment to moment: chains of states, and lights.
#pragma once

#include "content/story.h"

// The states that rules enter by name.
typedef enum {
    ENTRY_STAND,
    ENTRY_PATROL,
    ENTRY_CHASE,
    ENTRY_ATTACK,
    ENTRY_PAIN,
    ENTRY_PAIN_EVEN,
    ENTRY_TIRED,
    ENTRY_LEAP,
    ENTRY_DIE,
    ENTRY_DEAD,
    ENTRY_REPLAY,
    ENTRIES,
} Entry;

// An animation is a state whose time and successor follow from its name.
typedef enum { STATE_WRITTEN, STATE_ANIMATION } StateKind;

typedef enum { ORDER_BY_FRAME, ORDER_BY_DIRECTION } PictureOrder;

// One link of a chain: a picture, how long it stays, and what happens meanwhile and afterwards.
typedef struct State {
    Id id;
    Images sprite; // each frame in each direction
    int directions;
    int order; // a PictureOrder
    int frame_time;
    Fixed stride;
    int time;        // 0 is for ever,
    bool is_instant; // unless it was written so
    bool holds;      // when its time is up, it stays on its last frame
    bool glows, has_time, has_directions;
    const Action *each_step, *at_end;
    Angle aim;
    const char *next_name;
    const struct State *next; // NULL removes the actor
    Entry entry;              // the chain that it is part of
    bool is_named; // otherwise its name says how far it is after one that is, as in "chase+2"
    uint32_t fingerprint;
} State;

typedef LIST(State) States;

// With no radius there is no light.
typedef struct {
    Id id;
    Point at;
    int storey;
    Fixed z; // above the floor, or above its actor's feet
    bool has_z;
    Color color;
    Fixed radius, brightness, flicker;
    Angle cone, angle; // with no cone it shines all round
    const CounterDef *needs, *unless;
    const char *name; // by which scripts dim it; or NULL
} LightDef;
