// A pack as one string of bytes, which is the same for the same game on any machine.
//
// It holds elements and assets as they are, and knows nothing of the schema. Reading checks only
// that they are safe to link, and takes memory in proportion to the file's size.
#pragma once

#include "content/game.h"

void pack_file_write(const Game *game, Writer *file);
// For a page, whose engine has no fallback glyphs but those in that file.
void pack_file_write_with(const Game *game, Bytes fallback, Writer *file);
bool pack_file_is(Bytes file);
// Gives a new game its pack, identities and edition. It keeps nothing of `file`.
bool pack_file_read(Game *game, Bytes file, const char *name, RcProblems *problems);
