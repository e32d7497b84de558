// What raycastle check has found, as one JSON object on standard output.
#pragma once

#include "author/check/checker.h"

// `game` is NULL if it did not open.
void check_print_json(const Game *game, const GameReport *report, const RcProblems *problems);
