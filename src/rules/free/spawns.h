// A map's spawns: placing them as a level begins, and following an edit to them while it is played.
#pragma once

#include "rules/free/free.h"

// Whether it has an actor at the world's skill.
bool spawn_is_present(const World *world, const Spawn *spawn);
// Its actor, which is counted into the level's totals. NULL if there is no room.
Thing *spawn_place(World *world, const Spawn *spawn);
// Places new spawns, and moves or removes the actors of those that were moved or removed. What has
// been killed or picked up stays so.
void spawns_follow_edit(Snapshot *snapshot);
