// The way back through a world's past, for rewinding it in place.
//
// A mark compares all that is in the world's arena with a copy from the mark before, and keeps only
// the differences. The grid is too large for that, so world_edit hands over each cell before it
// changes. Scripts are saved whole. So nothing here takes longer for a map's having more tiles.
//
// A world owns its trail. If memory runs out, the trail forgets all and starts again.
#pragma once

#include "world/world.h"

// Steps are numbered by the caller, and never go down from one mark to the next. False when memory
// ran out.
bool trail_mark(World *world, int step);
// Takes the world back to the last mark at or before a step, and forgets the later ones. Returns
// that mark's step; or -1 if there is none, and then the world is as it was.
int trail_return(World *world, int step);
// Forgets the oldest marks, as long as one at or before `step` remains, or they take more than
// `bytes`. The last always stays.
void trail_trim(World *world, int step, size_t bytes);
void trail_free(World *world);

typedef struct {
    int first_step, last_step; // -1 if there are no marks
    size_t bytes, last_bytes;  // of all marks, and of the last
    size_t world_bytes;        // about what the world itself takes, with the copy
} TrailFacts;

TrailFacts trail_facts(const World *world);

// Behind world_edit.
void trail_keep_cell(World *world, Site site);
