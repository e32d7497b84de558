// Steps, draws and mixes whatever has loaded, since input that looks valid can hold an impossible
// state. It does the same each time, so that a fault can be had again from its input alone.
#pragma once

#include "target.h"

// Takes the world over.
void exercise(Loaded *loaded);
