// Sliding doors. The world moves them and counts the areas that they join; the rule set says what
// keeps one from closing.
#pragma once

#include "world/actor.h"
#include "world/grid.h"

enum { DOOR_FULLY_OPEN = FIXED_ONE - 1, MAX_DOORS = UINT16_MAX };

enum { DOOR_HOLD = 300 }; // tics for which one stays open

typedef enum { DOOR_CLOSED, DOOR_OPENING, DOOR_OPEN, DOOR_CLOSING } DoorMode;

typedef struct {
    int x, y;
    bool north_south; // its plane; it is walked through from east to west
    int mode;         // a DoorMode
    int opening;      // from 0 to DOOR_FULLY_OPEN
    int held;         // tics since it opened
    int previous_opening;
    int storey;
} Door;

static inline Site door_site(const Door *door)
{
    return (Site){door->x, door->y, door->storey};
}

void door_open(Door *door);
// Does nothing if the rules say that something is in the way.
void door_close(World *world, Door *door);
void door_toggle(World *world, Door *door);
void doors_advance(World *world);
// The area on one side of it: after is east or south, and before is west or north.
int door_side_area(const World *world, const Door *door, bool after);
