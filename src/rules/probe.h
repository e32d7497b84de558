// A look inside a rule set, for tools such as the ray lab: what its actors have in mind. Looking
// changes nothing that a snapshot holds.
#pragma once

#include "world/world.h"

enum { UNREACHED = -1 };

typedef struct {
    Fixed radius;
    bool is_square, is_solid;
    bool thinks, has_enemy; // the rest holds only if it thinks
    const char *doing;
    Angle cone; // that it watches
    Fixed sight;
} Insight;

typedef struct {
    Insight (*insight)(World *world, const Actor *actor);
    // The places that it means to pass next. Returns how many.
    int (*path)(World *world, const Actor *actor, Point *places, int most);
    // For each of some cells of the map, row by row: a walker's steps to the player, or UNREACHED.
    void (*field)(World *world, Rect cells, int *steps);

} Probe;

extern const Probe classic_probe, free_probe;

const Probe *probe_for(const World *world);
