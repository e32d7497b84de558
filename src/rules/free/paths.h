// Finding the way by distance fields: the steps from each tile to a goal, over the tiles that one
// kind of actor may enter. All who have the same goal and footing share a field.
//
// An answer depends only on the world's state, never on which fields happen to be at hand.
#pragma once

#include "rules/free/free.h"

enum { NO_WAY = INT32_MAX };

// What a tile offers, and what an actor can make use of.
enum { FOOTING_LAND = 1, FOOTING_WATER = 2, FOOTING_DOOR = 4, FOOTING_WALL = 8 };
enum { FOOTING_UNDERPASS = 16 }; // water that goes on beneath a thin wall

typedef struct {
    Point goal;
    int footing;
    int limit; // in steps; 0 for none, which is for goals that many share
} Journey;

int footing_of(const ActorDef *def);
// Notes what has changed on the map since the last call.
void paths_update(World *world);
bool paths_allow(const World *world, int footing, int x, int y);
// In steps between tiles that share a side; or NO_WAY.
int paths_distance(World *world, Journey journey, Point from);
// The middle of the neighbouring tile that is nearest to the goal, or if `away` furthest from it.
// False if none is better than where it is.
bool paths_next(World *world, Journey journey, Point from, bool away, Point *next);
// Whether a straight line passes only over tiles that can be entered without opening anything.
bool paths_run_straight(const World *world, int footing, Point from, Point to);
