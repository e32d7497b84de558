// Maps made in the Tiled editor. Each becomes things that a pack holds anyway: a plan, images,
// <tile>s and <spawn>s.
#pragma once

#include "author/sources.h"

// Converts the file of every <map tiled="..."> in the pack, and reports what is wrong with them.
void tiled_convert_all(Sources *sources);
