// What the free rules add to a snapshot, and what they work out again instead.
#pragma once

#include "rules/free/free.h"
#include "world/snapshot.h"

// Allocates the state's tables. False when memory ran out.
bool free_prepare(World *world);
// Brings the crowd and the paths up to date with the world.
void free_take_stock(World *world);
void free_archive_actor(Snapshot *snapshot, Actor *actor, const Legend *triggers);
void free_archive_state(Snapshot *snapshot);
