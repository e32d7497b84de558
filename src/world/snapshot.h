// A whole world as portable bytes. Definitions go by name, so a snapshot outlives changes to its
// game for as long as the names that it uses are still there.
#pragma once

#include "world/world.h"

// Appends to the writer.
void snapshot_write(World *world, Writer *writer);
// A new world, or NULL with an error under the name `file`.
World *snapshot_read(const Game *game, Bytes snapshot, const char *file, RcProblems *problems);
// Equal for two worlds exactly if their snapshots are.
uint64_t snapshot_hash(World *world);
