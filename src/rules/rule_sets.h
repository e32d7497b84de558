// The two rule sets. A game's `rules` attribute picks one.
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
