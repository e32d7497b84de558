// Makes a game of one section of a page of the manual, from its blocks of XML and Lua.
//
// The game has a wall (#), a floor (.), a door that only effects open (G), an exit (E) and a hero
// (@). The colours #0000ff and #00ff00 are b and g. Every map is drawn from the same plan; a
// section that has none gets one. Its other pictures are plain, and its sounds a click.
#pragma once

#include "support/games.h"

// Closes the one before.
const RcGame *recipe(const char *page, const char *heading, const char *plan);
// Fails unless every section of the page that has XML has been made.
void recipes_are_all_tried(const char *page);
int recipe_close(void **state);
