// Tells a maker of the keys and exits that a player could never get to. What it reports is out of
// reach for certain, since reach.h is an optimist. It also warns of pits and low openings. Of a
// map where the player can set off a script, it says nothing.
#pragma once

#include "world/world.h"

// Reports an exit or a key that cannot be reached at some skill. False if there was an error. It
// passes over a game that is not played by the free rules.
bool survey_map(const Game *game, const MapDef *map, RcProblems *problems);
// Whether anything on the map ends the level: an exit, or a trigger, pickup or offer with an <end>.
bool survey_finds_end(const World *world);
// The same, or leaves it by a <go>, or may do either by a script.
bool survey_finds_goal(const World *world);
