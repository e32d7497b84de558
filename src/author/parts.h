// The parts of a game that a program makes in memory. They stay the program's.
#pragma once

#include "content/pack.h"

// Checks them all, and copies the images into the assets. Files are read when they are named.
bool parts_take(const RcParts *parts, Assets *assets, RcProblems *problems);
