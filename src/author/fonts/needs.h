// What a game's text needs of its fonts and of the fallback.
#pragma once

#include "content/game.h"

// Warns of the text in a linked game that cannot be drawn, or not properly.
void check_text(const Game *game, RcProblems *problems);
// Writes the part of the pack's fallback that its page carries: Latin, Greek, Cyrillic, common
// signs, and all else that is in its definitions and articles. It need not be linked.
void write_page_fallback(const Pack *pack, Writer *file);
