// A recorded replay as proof that a game can be won.
//
// Only its commands count. They are given to a new game under today's rules, so the snapshots in it
// prove nothing, and it stops being a proof when an edit spoils it. What the player took back by
// rewinding, or by loading a save of the same run, is taken back here too.
#pragma once

#include "content/game.h"

// True if it wins. Otherwise an error says where it ends. It sets the flag of each map that it
// finishes; if it does not win, those that it only leaves by a <go> do not count.
bool proof_check(const Game *game, Bytes replay, const char *name, bool *finished,
                 const MapDef **first, RcProblems *problems);
