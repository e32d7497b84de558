// How a monster thinks and acts. It thinks a few times a second, and in between keeps to what it
// decided, which is its Intent. Its controller is a habit for when it has no enemy, and a tactic
// for when it has one.
#pragma once

#include "rules/free/free.h"

enum { LONGEST_LEAD = 400 }; // in steps

// Decides what to do about an enemy, by setting the monster's way and facing.
typedef void Tactic(World *world, Thing *thing, const Thing *enemy);

// All that sets one controller of monsters apart from another.
typedef struct {
    Idling habit; // with no enemy, unless its <ai> has one of its own
    Tactic *tactic;
} Conduct;

void mind_steer(World *world, Actor *actor, Conduct conduct);

// The operation `lead`.
bool mind_lead(World *world, Actor *actor, Position goal, Fixed near);

Tactic hold_ground;
// How far it wants to be from an enemy: what its <ai> says, or else `usual`.
Fixed wanted_distance(const Thing *thing, Fixed usual);

// ---- controllers.c: those that definitions may name ---------------------------------------------

extern const Action free_controllers[];

// Whether its controller is `flee`. It must have one.
bool thing_flees(const Thing *thing);

// ---- ways.c: where it goes next. These set its Intent, and open doors ---------------------------

// With no way there, it gets as near as a straight line takes it. `limit` is as a Journey's.
void make_for(World *world, Thing *thing, Position goal, int limit);
void seek(World *world, Thing *thing, const Thing *landmark);
void chase(World *world, Thing *thing, const Thing *enemy);
void back_away(World *world, Thing *thing, const Thing *enemy, Pace pace);
void pass_the_time(World *world, Thing *thing, Idling habit);
