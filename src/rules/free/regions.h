// Shows at a glance that one deck cannot be reached from another, where a search would have to
// flood half of the map to find that out.
//
// The map is flooded once along the ways and once against them, and each deck gets the number of
// the first flood that came to it. No way leads out of a flood into a later one of the first sort,
// nor into a flood from a later one of the second. The tables live in the arena that they are
// charted in.
#pragma once

#include "rules/free/atlas.h"

typedef struct {
    Gait gait;            // with no footing until they have been charted
    uint32_t edition;     // of the atlas
    int *along, *against; // by deck
} Regions;

// `queue` has room for all decks. False when memory ran out.
bool regions_chart(Regions *regions, Arena *arena, const Atlas *atlas, Gait gait, int *queue);
// How many decks that visits.
int64_t regions_visits(const Atlas *atlas);
bool regions_are_for(const Regions *regions, const Atlas *atlas, Gait gait);
// True only if there is no way. With ledges there may be none although it is false.
bool regions_cut_off(const Regions *regions, const Atlas *atlas, int from, int goal);
