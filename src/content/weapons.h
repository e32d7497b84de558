// Definitions of weapons, which players and monsters alike attack with.
#pragma once

#include "content/states.h"

typedef enum { ATTACK_MELEE, ATTACK_PROJECTILE, ATTACK_HITSCAN } AttackKind;

// Its Id.kind is an AttackKind.
typedef struct {
    Id id;
    int count;
    Range damage;
    Fixed range, push, speed, below;
    bool has_speed;
    Angle spread, loft;
    const struct ActorDef *actor, *impact;
    Sounds hit_sound;
} Attack;

typedef struct WeaponDef {
    Id id;
    Images sprite, attack_sprite, crosshair, scope;
    Fixed height, shift, zoom;
    const CounterDef *ammo, *reserve;
    int reload_time;
    Images reload_sprite;
    Sounds sound, empty_sound, raise_sound, reload_sound;
    bool owned, grin, automatic, silent, has_key, has_frame_time;
    int keep; // a Keep
    int key, cost, refire, delay, frame_time, raise_time;
    LIST(Attack) attacks;
    LightDef flash;
    Part *parts;
    States states;
    const CounterDef *counter; // 1 while the player has it
    bool is_for_monsters;      // it takes no number key
} WeaponDef;
