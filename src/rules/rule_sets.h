// The two rule sets, of which a game's `rules` attribute picks one, and the kits. All are constant.
#pragma once

#include "world/world.h"

// Wolfenstein 3D's, exact to the step: walking from tile to tile, and aiming by what was in view.
extern const RuleSet classic_rules;
// Cylinders that move freely.
extern const RuleSet free_rules;

// Both, for the linker. Ends with NULL.
extern const Vocabulary *const rule_sets[];
// What each kit adds to the schema. Ends with NULL.
extern const struct Extension *const kits[];

// ---- A look into actors' minds, for the lab. It changes nothing that is saved -------------------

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
