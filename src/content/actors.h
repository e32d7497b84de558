// Definitions of all that is in play: actors with their states, and weapons.
#pragma once

#include "content/counters.h"

// One link of a chain: a picture, how long it stays, and what happens meanwhile and afterwards.
typedef struct State {
    Id id;
    Images sprite; // frames if there is a frame time, and otherwise directions
    int frame_time;
    int time; // 0 is for ever
    const Action *each_step, *at_end;
    Angle aim;
    const char *next_name;
    const struct State *next; // NULL removes the actor
} State;

typedef LIST(State) States;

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

typedef enum { EFFECT_GIVE, EFFECT_END, EFFECT_MESSAGE } EffectKind;

typedef struct {
    Id id;
    const CounterDef *what;
    int amount, below;
    int outcome; // an RcOutcome
    const struct MapDef *map;
    const char *text;
} Effect;

typedef LIST(Effect) Effects;

typedef struct {
    Id id;
    Sounds sound;
    bool always;
    Effects effects;
} Pickup;

typedef struct {
    Id id;
    Sounds alert, attack, hit, death, odd_death, step, extra;
    bool loud;
} Voice;

typedef struct ActorDef {
    Id id;
    Color color;
    const Action *controller;
    int health[SKILLS];
    Fixed radius, height, z, eye, nearer;
    Fixed speed, run_speed;
    bool solid, glows, opens_doors, marksman, mutates;
    Images sprite;
    int frame_time;
    Range reaction, damage;
    int touch_damage, score, bored_after, wince_above;
    const struct ActorDef *drop, *drop_weapon, *spawns;
    Voice sounds;
    Pickup pickup;
    States states; // never empty
    const State *entries[ENTRIES];
    bool is_player;
} ActorDef;

typedef struct WeaponDef {
    Id id;
    Images sprite;
    Fixed height;
    const CounterDef *ammo;
    Sounds sound;
    bool owned, grin;
    int keep; // a Keep
    States states;
    const CounterDef *counter; // 1 while the player has it
} WeaponDef;
