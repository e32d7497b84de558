// Finds the actors near a place, through a list for each cell of the map.
#pragma once

#include "rules/free/free.h"

// A search in progress. Nothing may move or be made until it is over.
typedef struct {
    Thing *const *cells;
    int width, left, right, bottom, x, y;
    Thing *next;
    uint32_t *passed; // the world's count, if it has scripts
} Nearby;

// Lists all actors afresh, so that their order depends on nothing but the world's state.
void crowd_gather(World *world);
void crowd_add(World *world, Thing *thing);
void crowd_move(World *world, Thing *thing, Point to);

// All whose bodies come within `reach` of the place, and some more.
static inline Nearby crowd_near(const World *world, Point at, Fixed reach)
{
    const Crowd *crowd = &free_of(world)->crowd;
    int last_x = world->grid.width - 1, last_y = world->grid.height - 1;
    reach += crowd->widest;
    int left = clamp_int(fixed_floor(at.x - reach), 0, last_x);
    return (Nearby){crowd->cells,
                    world->grid.width,
                    left,
                    clamp_int(fixed_floor(at.x + reach), 0, last_x),
                    clamp_int(fixed_floor(at.y + reach), 0, last_y),
                    left,
                    clamp_int(fixed_floor(at.y - reach), 0, last_y),
                    .passed = world->scripts ? (uint32_t *)&world->actors_passed : NULL};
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
