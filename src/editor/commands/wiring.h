// What is set by pointing from one thing to another: what opens a door, where a guard walks, and
// who has something to say.
#pragma once

#include "editor/commands/things.h"

// What linking would do, in a few words; or NULL if nothing. It starts from a thing, or if that is
// NULL from a cell: a wall is used as a switch, and a floor is stepped on.
const char *link_meaning(const MapEdit *edit, const Thing *thing, Site from, Site to);
// Returns the trigger that it made or added to. That is NULL for a key, whose door gets a lock.
Tag *link_make(MapEdit *edit, const Thing *thing, Site from, Site to);

// Adds a stop to an actor's round. If its kind does not patrol, it becomes one like it that does.
Tag *route_add_stop(MapEdit *edit, const Thing *thing, Vec at, int storey);
// The conversation that starts when an actor is used. If it has none it gets one, and becomes a
// kind of its own, so that others of its kind stay silent.
Tag *conversation_of(MapEdit *edit, const Thing *thing);
