// Finds the other programs that the user has.
#pragma once

#include "author/file_system.h"

extern char **environ; // NOLINT(readability-redundant-declaration): not every libc declares it

// By its path, or by a name that is looked for along PATH.
bool program_is_installed(const char *program);
