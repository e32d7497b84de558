// The parts of a data file's name. Results point into the name.
#pragma once

#include "wolf3d/wolf3d.h"

// What follows the last folder.
const char *wolf_base_name(const char *name);
// What follows the dot, or "".
const char *wolf_extension(const char *name);
// Whether the name is `stem`, in any letter case, with any folder and extension.
bool wolf_is_named(const char *name, const char *stem);
// The usual stem of a role's file, in capitals.
const char *wolf_role_stem(WolfRole role);
