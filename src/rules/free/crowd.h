// Finds the actors near a place, through a list for each cell of the map.
#pragma once

#include "rules/free/budget.h"

enum { MOST_MUSTERED = 200 };

// A search in progress. Nothing may move or be made until it is over.
typedef struct {
    Thing *const *cells;
    int width, left, right, bottom, x, y;
    Thing *next;
    int64_t *passed; // the world's count, if anybody pays for that
} Nearby;

// A search from the oldest actor to the youngest, which may go on while they move and others are
// made. It leaves out those that are made meanwhile.
typedef struct {
    World *world;
    int next, end; // places among all actors
    uint32_t shuffles;
    int count, taken; // with a count of -1, it goes through all actors
    int places[MOST_MUSTERED];
} Muster;

// Gives the world empty lists. Its arena fails if memory runs out.
void crowd_prepare(World *world);
// Lists all actors afresh, so that their order depends on nothing but the world's state.
void crowd_gather(World *world);
// Empties the lists, until they are gathered again.
void crowd_disperse(World *world);
void crowd_add(World *world, Thing *thing);
void crowd_move(World *world, Thing *thing, Point to);
// Call it after giving an actor another kind.
void crowd_note_kind(World *world, Thing *thing);
// For one that is gone, and that nothing will move again.
void crowd_drop(Thing *thing);

// Finds those that crowd_near would, or more.
void muster_begin(Muster *muster, World *world, Point at, Fixed reach);
// NULL when there are no more.
Thing *muster_next(Muster *muster);

// All whose bodies come within `reach` of the place, and some more.
static inline Nearby crowd_near(const World *world, Point at, Fixed reach)
{
    const Crowd *crowd = &free_of(world)->crowd;
    int last_x = world->grid.width - 1, last_y = world->grid.height - 1;
    reach += crowd->widest;
    int left = clamp_int(fixed_floor(at.x - reach), 0, last_x);
    int right = clamp_int(fixed_floor(at.x + reach), 0, last_x);
    int top = clamp_int(fixed_floor(at.y - reach), 0, last_y);
    int bottom = clamp_int(fixed_floor(at.y + reach), 0, last_y);
    work_add(world, (right - left + 1) * (bottom - top + 1) / 4);
    bool is_paid_for = world->is_stepping || world->scripts;
    return (Nearby){crowd->cells, world->grid.width,
                    left,         right,
                    bottom,       left,
                    top,          .passed = is_paid_for ? (int64_t *)&world->actors_passed : NULL};
}

// NULL when there are no more.
static inline Thing *crowd_next(Nearby *near)
{
    for (;;) {
        Thing *thing = near->next;
        if (thing) {
            near->next = thing->next_in_cell;
            if (near->passed)
                ++*near->passed;
            if (!actor_is_gone(&thing->actor))
                return thing;
        } else if (near->y > near->bottom) {
            return NULL;
        } else {
            near->next = near->cells[near->y * near->width + near->x];
            near->y += near->x == near->right;
            near->x = near->x == near->right ? near->left : near->x + 1;
        }
    }
}
