// Definitions for fishing: rods with their baits, and how a fish takes to them.
#pragma once

#include "content/states.h"

// What the rod in hand is doing.
typedef enum {
    POSE_IDLE,
    POSE_WINDING,
    POSE_CASTING,
    POSE_WAITING,
    POSE_REELING,
    POSE_STRAINING,
} RodPose;

typedef struct {
    Id id;
    int when;     // a RodPose
    Range frames; // among the weapon's pictures
    Point tip;    // in the picture's pixels
} PoseDef;

typedef struct {
    Id id;
    const CounterDef *uses;
    const struct ActorDef *lure;
    int appeal;
} BaitDef;

// A weapon is a rod if it has one of these.
typedef struct {
    Id id;
    Fixed reach, reel;
    int strength;
    LIST(BaitDef) baits;
    LIST(PoseDef) poses;
    const CounterDef *power, *tension, *progress;
    Sounds reel_sound, strain_sound;
    Color color;
} Rod;

typedef struct {
    Id id;
    const struct TileDef *waters;
    int bite, patience, window, pull, stamina;
} Angling;
