// Finding the way by distance fields: the steps from each deck to a goal, over the decks that one
// kind of actor may enter.
//
// An answer depends only on the world's state, never on which fields happen to be at hand. In a
// turn that must stop, no way is found.
#pragma once

#include "rules/free/fields.h"

typedef struct {
    Position goal;
    int footing;
    int limit; // in steps, or ANY_LENGTH; or 0 for none, which is for goals that many share
    Legs legs;
} Journey;

// Gives the world its paths. Its arena fails if memory runs out.
void paths_prepare(World *world);
// Call it after changing a cell's tile or its lock.
void paths_note(World *world, Site site);
// Takes in what has changed on the map since the last call.
void paths_update(World *world);
void paths_begin_step(World *world);

int footing_of(const ActorDef *def);
Journey journey_of(const ActorDef *def, Position goal, int limit);
// False outside the map.
bool paths_allow(const World *world, int footing, Position position);
// In steps between decks that share a side; or NO_WAY.
int paths_distance(World *world, Journey journey, Position from);
// The way to the neighbouring deck that is nearest to the goal, or if `away` furthest from it.
// False if none is better than where it is.
bool paths_next(World *world, Journey journey, Position from, bool away, Crossing *next);
// Whether a straight line leads to the goal over level decks, with nothing to open.
bool paths_run_straight(const World *world, Journey journey, Position from);
