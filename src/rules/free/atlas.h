// What each deck of the map offers to those who look for a way, as it was at the last update.
//
// Only what has changed is charted again. It lives in the world's tables.
#pragma once

#include "rules/free/decks.h"

// What a deck offers, and what an actor can make use of.
enum { FOOTING_LAND = 1, FOOTING_WATER = 2, FOOTING_DOOR = 4, FOOTING_WALL = 8 };
enum {
    FOOTING_UNDERPASS = 16, // water that goes on beneath a thin wall
    FOOTING_OVERPASS = 32,  // the air over a thin wall or a column
    FOOTING_SOUND = 64,     // on a map with heights, all but shut doors
    FOOTINGS = 128,
};

enum { MOST_NOTED = 256 };

#define LOW_HURDLE FIXED(0.25) // all step over it

// All that decides where one kind of actor can go.
typedef struct {
    int footing;
    Legs legs;
} Gait;

typedef struct {
    Decks decks;
    uint8_t *footing;            // by deck
    int capacity;                // in decks; 0 if memory ran out, and then nobody finds a way
    uint32_t editions[FOOTINGS]; // each changes whenever the ways for that footing may have
    bool is_charted, has_heights;
    uint32_t motions, fixtures; // what it was charted from
    LIST(int) blocked;          // the decks that fixtures stand on
    LIST(uint8_t) doors;        // like the world's: whether each was ajar, and whether open
    Site noted[MOST_NOTED];
    int noted_count; // one more than that if there were too many
} Atlas;

// Call it after changing a cell's tile or its lock.
void atlas_note(Atlas *atlas, Site site);
void atlas_update(Atlas *atlas, World *world);

static inline bool gaits_match(Gait a, Gait b)
{
    return a.footing == b.footing && a.legs.step == b.legs.step && a.legs.drop == b.legs.drop &&
           a.legs.headroom == b.legs.headroom && a.legs.flies == b.legs.flies &&
           a.legs.climbs == b.legs.climbs;
}

// Whether one who can be on a deck can go from there to another beside it.
static inline bool atlas_leads(const Atlas *atlas, const Gait *gait, int from, int to)
{
    return atlas->footing[from] & gait->footing && decks_join(&atlas->decks, &gait->legs, from, to);
}
