// Actors, their state clock, and the controllers that possess them. The world owns them all.
#pragma once

#include "content/actors.h"
#include "world/pool.h"

typedef struct RcWorld World;

enum { HIT_FLASH = 8, MUZZLE_FLASH = 6, LONGEST_WALK = 5040 * FIXED_ONE };

typedef struct {
    Point at;
    Fixed z;
    Angle angle, pitch;
    Fixed stoop; // how much shorter it is for crouching
    Fixed glide; // how far its eye is behind, after a step up or down
} Pose;

// A rule set keeps more about each actor in a larger struct that begins with this one.
typedef struct Actor {
    Member member;
    const ActorDef *def;
    const State *state;
    int timer; // tics left in the state; 0 stops the clock
    int health;
    int flash, muzzle; // tics left of the white of a hit, and of its weapon's light
    Fixed walked;      // how far, modulo LONGEST_WALK
    Pose pose;
    Pose previous; // before this step, for drawing between steps; never saved
} Actor;

typedef struct {
    Member member;
    const Action *kind;
    RcUid actor;
    RcCommand command;
    uint32_t held; // the buttons of the step before
} Controller;

// In its first state, with full health. NULL if there is no room.
Actor *actor_spawn(World *world, const ActorDef *def, Point at, Angle angle);
// An actor that a player possesses stays, since the player needs somewhere to look from.
void actor_remove(World *world, Actor *actor);
// Starts a state afresh; with NULL, nothing happens.
void actor_enter(Actor *actor, const State *state);
// Moves along the chain of states as time passes, and then runs the state's own action.
void actor_run_states(World *world, Actor *actor);

// How far its eye is above its feet.
static inline Fixed actor_eye(const ActorDef *def, Fixed stoop)
{
    Fixed eye = min_int(def->eye, def->body_height);
    return stoop ? eye - (Fixed)((int64_t)eye * stoop / max_int(def->headroom, stoop)) : eye;
}

static inline Position actor_position(const Actor *actor)
{
    return (Position){actor->pose.at, actor->pose.z};
}

static inline bool actor_is_gone(const Actor *actor)
{
    return actor->member.membership != MEMBER_LIVE;
}

Controller *controller_add(World *world, const Action *kind, const Actor *possessed);

static inline bool controller_pressed(const Controller *controller, uint32_t button)
{
    return controller->command.buttons & ~controller->held & button;
}
