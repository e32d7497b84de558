// The heights of a world as it changes: those of new tiles, and floors and ceilings that move.
//
// The world keeps the movers, and the rule set moves them, since only it knows who is in the way.
#pragma once

#include "world/actor.h"
#include "world/grid.h"

enum { MAX_MOVERS = UINT16_MAX };

typedef enum {
    MOVER_RESTS,
    MOVER_GOES,    // and stays there
    MOVER_RETURNS, // it goes, and is to come back
    MOVER_COMES_BACK,
    MOVER_REPEATS,
    MOVER_LIFTS, // it repeats, but only when somebody calls it
} MoverManner;

typedef struct {
    Fixed from, to;
    Fixed moved; // since the level began; its pictures go along
    Fixed last;  // in the last step, for drawing between steps; never saved
} Travel;

// Of one cell, which keeps it for good. `floor` is that of a wall's top, if the cell has a wall.
typedef struct {
    Site site;
    Travel floor, ceiling;
    Fixed roof; // where that is when the ceiling does not push it up
    Fixed speed;
    int manner;      // a MoverManner
    int wait, pause; // tics at each end, and those that are left
    int damage;
    int leader; // the first of those that were started with it, and stop with it
    // The rest are only of use within a step, and the first two only in a leader.
    bool is_called, is_blocked;
    Shift shift;
} Mover;

// Copies the map's heights and installs its lifts. False when memory ran out.
bool relief_init(World *world);
// Makes room for the heights of every cell, and then once they are there, prints every square.
bool relief_allocate(World *world);
void relief_print_all(World *world);
// Gives a flat world the heights that its tiles stand for. False when memory ran out.
bool relief_raise(World *world);
// After a cell's tile has changed: takes over those heights in which the two tiles differ.
void relief_follow_tile(World *world, Site site, const Cell *before);
// Call it after changing a cell's tile or flags.
void relief_refill(World *world, Site site);

// The cell's mover, which is made if it has none. NULL if there is no room.
Mover *relief_mover(World *world, Site site);
// Cuts a shift down to what the cell's own ceiling and the storeys above and below leave room for.
Shift relief_possible_shift(const World *world, Site site, Shift shift);
void relief_shift(World *world, Mover *mover, Shift shift);
