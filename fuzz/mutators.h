// Changes that keep an input well-formed, so that runs are spent beyond the first check.
#pragma once

#include "target.h"

// Adds, removes or changes elements and attributes as the schema allows, often at their limits.
Mutator mutate_definitions;
// Adds a call of one of the bindings to a script, mostly with arguments of the right types.
Mutator mutate_script;
// Replaces a number in any text.
Mutator mutate_decimals;
// Replaces one of an archive's numbers, which vary in length.
Mutator mutate_archive;
