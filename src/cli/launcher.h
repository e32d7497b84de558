// The list of the games on this machine, which comes back whenever one is left.
#pragma once

#include "cli/show.h"

// Opens the show's window. Returns the status.
int launcher_run(Show *show);
