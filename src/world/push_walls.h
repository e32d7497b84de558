// Secret walls that slide away when pushed. One that moves covers two cells, its rear and the
// front one beyond that, which are open but CELL_PUSHED until it has left or come to rest.
#pragma once

#include "world/actor.h"
#include "world/grid.h"

enum { PUSH_TICS_PER_TILE = 128 };

typedef struct {
    int x, y;      // its rear cell
    int direction; // a Side
    int tile;
    int progress, goal; // in tics since it started
    int storey;
    Fixed top; // on a map with heights
} PushWall;

static inline Site push_wall_site(const PushWall *wall)
{
    return (Site){wall->x, wall->y, wall->storey};
}

// Sets the wall there moving; the caller has seen that the cell beyond is free.
// False when memory ran out.
bool push_wall_start(World *world, Site site, Side direction, int tiles);
void push_walls_advance(World *world);
// Where its north-west corner is now.
Point push_wall_corner(const PushWall *wall);
// The one that covers part of a cell, or NULL.
const PushWall *push_wall_in(const World *world, Site site);
