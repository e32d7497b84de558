// Distance fields: the steps from each deck to one goal, worked out only as far as anybody asks.
//
// A field for many spreads evenly, and is kept from step to step. A field for one spreads towards
// the asker first, as A* does, and gives the same answers. Work is counted as if every step began
// with no field at hand, which is how a world begins that has just been loaded.
//
// They live in the world's tables.
#pragma once

#include "rules/free/regions.h"

enum { NO_WAY = INT32_MAX, ANY_LENGTH = INT32_MAX / 2 };

// With heights, kinds of monster differ in more than footing, and so share fewer fields.
enum { FLAT_SHARED_FIELDS = 5, MOST_SHARED_FIELDS = 12, MOST_REGIONS = 4 };

// A deck's level is its steps, plus in an aimed field its squares from the aim. It spreads by whole
// levels, so the queue is in their order.
typedef struct {
    Gait gait; // with no footing if it is unused
    int goal;
    uint32_t edition; // of the atlas
    bool is_aimed;
    Site aim;
    int *steps; // by deck: plus one, or 0 where not reached yet
    int *queue;
    int level, first_of_level, queued;
    int followed;         // how many of the queue it has spread from, towards the aim
    int64_t used;         // when it was last asked for
    int paid_level, paid; // how far it has been counted as work in this step, and in decks
} DistanceField;

typedef struct {
    World *world;
    const Atlas *atlas;
    int capacity; // in decks; 0 if memory ran out
    int64_t clock, step_began;
    int credit;                    // what is left of the work that does not count
    DistanceField aimed, repeated; // the second is for a goal that several ask about in a row
    DistanceField shared[MOST_SHARED_FIELDS];
    int shared_count;
    Regions regions[MOST_REGIONS];
    int64_t regions_used[MOST_REGIONS];
    int *regions_queue;
} Fields;

// Call it after each update of the atlas.
void fields_make_room(Fields *fields, World *world, const Atlas *atlas);
void fields_begin_step(Fields *fields);

// Each lasts until the next is asked for.
DistanceField *field_for_many(Fields *fields, Gait gait, int goal);
DistanceField *field_for_one(Fields *fields, Gait gait, int goal, int asker);
// NO_WAY if there are more than the limit, or if the turn must stop before they are found.
int field_steps(Fields *fields, DistanceField *field, int deck, int limit);
