// The files that the editor's page carries: `games` and `web`, as they lie beside the program.
//
// They are in a zip, so each is unpacked only when it is first read. A file that is the same as an
// earlier one is empty there, and has a line in copies.txt: its path, a tab, and the other's.
#pragma once

#include "author/file_system.h"

// Borrows the zip for good. The folder leads to nothing if there are errors.
Path bundle_open(Bytes zip, Arena *arena, RcProblems *problems);
