// Definitions of all that is in play: players, monsters, projectiles, pickups and scenery.
#pragma once

#include "content/weapons.h"

enum { FACTION_NEUTRAL, FACTION_PLAYER, FACTION_MONSTER, MAX_FACTIONS = 32 };

typedef enum { MOVES_WALK, MOVES_FLY, MOVES_SWIM, MOVES_WADE, MOVES_GHOST } Moves;

typedef enum { BILLBOARD_SCREEN, BILLBOARD_UPRIGHT, BILLBOARD_BALL } Billboarding;

// What an actor does while it has no enemy.
typedef enum { IDLE_USUAL, IDLE_STAND, IDLE_PATROL, IDLE_WANDER } Idling;

typedef struct {
    Id id;
    Fixed sight, hearing, distance, roam;
    Angle cone;
    int idle; // an Idling
    int memory, pause;
    bool has_distance, has_memory;
    const struct ActorDef *seeks;
} Mind;

typedef struct {
    Id id;
    Fixed radius, push;
    Range damage;
    int delay;
} Blast;

typedef struct {
    Id id;
    Sounds sound;
    bool always;
    Effects effects;
} Pickup;

typedef struct {
    Id id;
    Sounds alert, attack, pain, hit, death, odd_death, step, extra;
    bool loud;
} ActorSounds;

typedef struct ActorDef {
    Id id;
    Color color;
    const Action *controller;
    int health[SKILLS];
    Fixed radius, height, z, eye, nearer;
    Fixed speed, run_speed;
    bool solid, glows, opens_doors, marksman, mutates;
    Images sprite;
    const CounterDef *shows; // picks among its pictures
    int frame_time;
    Range reaction, damage;
    int touch_damage, score, bored_after, wince_above;
    const struct ActorDef *drop, *drop_weapon, *spawns;
    const struct ActorDef *wound;
    const WeaponDef *weapon, *close_weapon;
    const char *faction_name;
    int faction;
    int moves; // a Moves
    Fixed width, body_height, gravity, drag, mass, push, fov;
    Fixed step, jump, crouch, safe_fall;
    Fixed headroom; // that it needs on a map with heights
    int fall_damage;
    bool climbs, has_climbs, has_gravity;
    Point pivot;
    int billboard; // a Billboarding
    Angle angle, turn_speed;
    int skill, flinch, drop_chance, lifetime, corpse;
    bool passable, bursts, possessable;
    bool has_run_speed, has_body_height, has_width, has_fov;
    Mind mind;
    Part *parts;
    Blast blast;
    LightDef light;
    LoopDef loop;
    Triggers triggers;
    ActorSounds sounds;
    Pickup pickup;
    States states; // never empty
    const State *entries[ENTRIES];
    bool is_player, is_projectile;
    bool is_landmark; // another definition looks for actors of this kind
    bool is_scenery;  // play would be the same without it
    bool has_actions; // in any of its states
    bool may_change;  // into another kind
} ActorDef;
