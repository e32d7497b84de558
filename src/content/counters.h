// Counters: the named numbers that a player carries and that screens show.
#pragma once

#include "content/definition.h"

enum { MAX_COUNTERS = 256, MAX_AMOUNT = 1000000000 };

// Every game has these, before its own.
typedef enum {
    COUNTER_HEALTH,
    COUNTER_SCORE,
    COUNTER_LIVES,
    COUNTER_LIVES_EARNED,
    COUNTER_FACE,
    COUNTER_KILLS,
    COUNTER_SECRETS,
    COUNTER_TREASURE,
    COUNTER_KILLS_TOTAL,
    COUNTER_SECRETS_TOTAL,
    COUNTER_TREASURE_TOTAL,
    COUNTER_BONUS,
    COUNTER_TOTAL_TIME,
    COUNTER_KILL_SUM, // of the ratios of the levels so far
    COUNTER_SECRET_SUM,
    COUNTER_TREASURE_SUM,
    // The rest are worked out when they are read.
    COUNTER_KILL_RATIO,
    COUNTER_SECRET_RATIO,
    COUNTER_TREASURE_RATIO,
    COUNTER_KILL_AVERAGE,
    COUNTER_SECRET_AVERAGE,
    COUNTER_TREASURE_AVERAGE,
    COUNTER_TIME,
    COUNTER_PAR,
    COUNTER_LEVEL,
    COUNTER_WEAPON,
    BUILT_IN_COUNTERS,
} BuiltInCounter;

enum { TALLIES = 3 }; // kills, secrets and treasure, in that order

// What a new level or a death does to a counter.
typedef enum {
    KEEP_CHECKPOINT, // a death takes it back to its value when the level began
    KEEP_LIFE,       // a death starts it afresh
    KEEP_LEVEL,      // both start it afresh
    KEEP_GAME,       // neither changes it
} Keep;

typedef LIST(struct Effect) Effects;

typedef struct {
    Id id;
    Effects effects;
} ItemUse;

typedef struct {
    Id id;
    int start, max;
    int keep; // a Keep
    bool is_key, has_color;
    int absorbs; // per cent of the damage to its holder
    Color color;
    Sounds sound;
    const struct WeaponDef *weapon; // the one whose possession it counts
    // With a label, it is an item of the inventory.
    const char *label, *about;
    Images image;
    ItemUse use;
} CounterDef;
