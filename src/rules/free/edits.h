// What a level in play makes of an edit to its game, beyond what a save would: its map is redrawn,
// spawns come, go and move, and actors take up what their kinds say now.
#pragma once

#include "rules/free/free.h"

void free_follow_edit(Snapshot *snapshot);
