// What the parts of the autopilot share. Its arena owns its tables.
#pragma once

#include "rules/free/autopilot.h"
#include "rules/free/free.h"

enum { NO_ROUTE = INT32_MAX };

typedef enum { ERRAND_NONE, ERRAND_ENTER, ERRAND_USE, ERRAND_TOUCH, ERRAND_KILL } ErrandKind;

// The most pressing first.
typedef enum { RANK_SUPPLIES, RANK_EXIT, RANK_PROGRESS, RANK_LONG_SHOT, RANK_NEVER } Rank;

typedef struct {
    ErrandKind kind;
    Rank rank;
    int stand; // the cell to do it from
    Point at;
    RcUid actor;
} Errand;

typedef struct {
    int cost, cell;
} Lead;

struct Autopilot {
    Arena arena;
    const World *world;
    const Thing *self;
    // By cell: what the way there costs, the cell before it, and what is known of it.
    int *costs, *previous;
    uint8_t *marks;
    Lead *heap;
    int *route, legs; // backwards: the next cell is the last
    uint32_t *tried;  // by an actor's index: the generation that has been dealt with
    Errand errand;
    int plan_again, deadline, idle_since; // times
    uint32_t layout;
    Point last_at;
    int hindered, swerving, swerve_side;
    RcUid foe, ignored;
    int foe_health, foe_since, ignored_until, fighting;
};

enum { MARK_TRIED = 1, MARK_CLUTTERED = 2, MARK_BLOCKED = 4, MARK_TRAP = 8 };

// What the pilot wants of a step, before it is put as a command.
typedef struct {
    Point move; // one tile long, or nothing
    Angle angle, pitch;
    uint32_t buttons;
} Wish;

static inline Point cell_middle(const World *world, int cell)
{
    return point_of_tile(cell % world->grid.width, cell / world->grid.width);
}

// Works out the cheapest way from where the pilot is to every cell.
void pilot_chart(Autopilot *pilot);
// Whether it would step there without thinking, in a fight.
bool pilot_is_safe(const Autopilot *pilot, Point at);
// From the chart. Its kind is ERRAND_NONE if there is nothing left to try.
Errand pilot_choose_errand(const Autopilot *pilot);
// How far its longest loaded weapon reaches.
Fixed pilot_reach(const Autopilot *pilot);
bool pilot_is_weak(const Autopilot *pilot);
// Turns the wish towards an enemy, if there is one to fight. True if so.
bool pilot_fight(Autopilot *pilot, Wish *wish);
