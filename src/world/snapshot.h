// A whole world as portable bytes, which outlive edits to its game: nothing is stored by its place
// in a maker's file. docs/formats.md says what each kind of edit does to one.
#pragma once

#include "world/legend.h"
#include "world/world.h"

// Appends to the writer.
void snapshot_write(World *world, Writer *writer);
// The same for a Memory, which leaves out the memories that the world has itself.
void snapshot_write_memory(World *world, Writer *writer);
// A new world, or NULL with an error under the name `file`.
World *snapshot_read(const Game *game, Bytes snapshot, const char *file, RcProblems *problems);
// A new world in an edited version of its game, as if it had been saved and loaded. If its rules
// can follow an edit, it also takes up what has changed on its map, and does without any tile or
// actor that the game has lost. NULL with an error.
World *snapshot_carry(const World *old, const Game *game, RcProblems *problems);
// Equal for two worlds exactly if their snapshots are.
uint64_t snapshot_hash(World *world);
// Whether a world is in the same state as `restored`, which was read from `snapshot`, in all that
// a snapshot of that version holds.
bool snapshot_agrees(World *world, World *restored, Bytes snapshot);

// ---- For the parts of a snapshot, and for rule sets ---------------------------------------------

// One that is being written or read.
struct Snapshot {
    Archive *archive;
    World *world;
    const World *edited; // that it is carried from, if the rules will follow the edit; or NULL
    Legends legends;
    Legend tiles, actors, counters, sounds, maps;
    int compared_with; // the version that it is only written to be compared with; or 0
    bool is_memory;
    bool has_heights;  // then many records have more in them
    bool old_flags[2]; // version 1 keeps two of the classic rules' flags in the world's part
};

// Stores how many triggers there are values for. Version 1 has no legends of triggers, and gives
// the number here instead.
int snapshot_trigger_count(Snapshot *snapshot, const Legend *legend, int most);
// Which of the triggers the values at that place are for, or -1 if the game has lost it.
int snapshot_trigger_now(const Snapshot *snapshot, const Legend *legend, const Triggers *triggers,
                         int place);
// snapshot_map.c: the cells, doors, push walls and areas.
void snapshot_map(Snapshot *snapshot);
// Its storey is stored only if there are heights.
void snapshot_site(Snapshot *snapshot, Site *site);
// A height that is stored only if there are any.
void snapshot_height(Snapshot *snapshot, Fixed *z);
// snapshot_heights.c: the first comes before the map, and says whether there are heights at all.
void snapshot_storeys(Snapshot *snapshot);
void snapshot_heights(Snapshot *snapshot);

// snapshot_story.c
void snapshot_story(Snapshot *snapshot);
