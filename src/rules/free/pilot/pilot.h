// What the parts of the autopilot share. Its arena owns its tables.
#pragma once

#include <stdlib.h>

#include "rules/free/autopilot.h"
#include "rules/free/decks.h"

enum { NO_ROUTE = INT32_MAX };

typedef enum { ERRAND_NONE, ERRAND_ENTER, ERRAND_USE, ERRAND_TOUCH, ERRAND_KILL } ErrandKind;

// The most pressing first.
typedef enum {
    RANK_SUPPLIES,
    RANK_EXIT,
    RANK_PROGRESS,
    RANK_LONG_SHOT,
    RANK_LEAVING,
    RANK_NEVER
} Rank;

typedef struct {
    ErrandKind kind;
    Rank rank;
    int stand; // the deck to do it from
    int cell;  // that it is about, unless it is about an actor
    Point at;
    RcUid actor;
    Fixed rise; // above that deck
    int way; // what it is known by from visit to visit: a cell, or less than 0 a trigger of the map
    const CounterDef *item; // to have in hand
} Errand;

typedef struct {
    const MapDef *map;
    int way, count;
} Departure;

// What it remembers from map to map, so that it tries each way out in turn.
typedef struct {
    Arena arena;
    LIST(Departure) departures;
    int *visits; // by map
    bool is_weary;
} Travels;

// NULL if it has not left that way.
static inline Departure *find_departure(const Travels *travels, const MapDef *map, int way)
{
    FOR_EACH (Departure, departure, travels->departures) {
        if (departure->map == map && departure->way == way)
            return departure;
    }
    return NULL;
}

typedef struct {
    int cost, deck;
} Lead;

struct Autopilot {
    Arena arena;
    const World *world;
    const Thing *self;
    Decks decks;
    int here; // the deck that it is on
    // By deck: what the way there costs, the deck before it, and what is known of it.
    int *costs, *previous;
    uint8_t *marks;
    uint8_t *notes; // by cell: what lasts from one chart to the next
    LIST(Lead) heap;
    int *route, legs; // backwards: the next deck is the last
    uint32_t *tried;  // by an actor's index: the generation that has been dealt with
    Errand errand;
    int plan_again, deadline, idle_since; // times
    uint32_t layout, motions;
    Point last_at;
    int hindered, swerving, swerve_side;
    RcUid foe, ignored;
    int foe_health, foe_since, ignored_until, fighting;
    const Travels *travels; // may be NULL
    int round;              // how often it has tried everything
    int last_way;           // of the errand that it last came to the end of
    uint32_t whim;          // its own random numbers
    bool has_met_keypad;
    Position keypad;
};

enum { MARK_CLUTTERED = 1, MARK_BLOCKED = 2, MARK_TRAP = 4, MARK_NO_RETURN = 8 };
enum { NOTE_TRIED = 1, NOTE_PIT = 2 };

// What the pilot wants of a step, before it is put as a command.
typedef struct {
    Point move; // one tile long, or nothing
    Angle angle, pitch;
    uint32_t buttons;
} Wish;

static inline Point deck_middle(const Autopilot *pilot, int deck)
{
    return site_middle(decks_site(&pilot->decks, deck));
}

// Along the rows and columns. In a route, more than one is a leap.
static inline int tiles_between(const Autopilot *pilot, int a, int b)
{
    Site one = decks_site(&pilot->decks, a), other = decks_site(&pilot->decks, b);
    return abs(one.x - other.x) + abs(one.y - other.y);
}

static inline int deck_under(const Autopilot *pilot, const Thing *thing)
{
    return decks_at(&pilot->decks, thing_position(thing));
}

// The cell of a deck that is a floor; or NULL.
static inline const Cell *deck_floor(const Autopilot *pilot, int deck)
{
    return decks_is_floor(&pilot->decks, deck)
               ? &pilot->world->grid.cells[decks_cell(&pilot->decks, deck)]
               : NULL;
}

// It jumps and crouches, but takes no drop that would cost over half its health.
Legs pilot_legs(const Autopilot *pilot);
// Works out the cheapest way from where the pilot is to every deck.
void pilot_chart(Autopilot *pilot);
bool pilot_may_stand(const Autopilot *pilot, int deck);
// Whether it would step there without thinking, in a fight.
bool pilot_is_safe(const Autopilot *pilot, Point at);
// From the chart. Its kind is ERRAND_NONE if there is nothing left to try.
Errand pilot_choose_errand(const Autopilot *pilot);
// How much it wants to set them off.
Rank pilot_rank(const Effects *effects);
// The `buy` of a command that must come before any other: an answer, a skip or an item. Or 0.
int pilot_request(Autopilot *pilot);
// Leaves the text empty if it sees none.
void pilot_tell_obstacle(Autopilot *pilot, char text[OBSTACLE_SIZE]);
// For a pilot that is stuck though no obstacle can be told of. It always has something to say.
void pilot_tell_what_is_undone(const Autopilot *pilot, char text[OBSTACLE_SIZE]);
// Whether it has scripts, conditions, conversations or shops.
bool map_may_have_puzzle(const World *world);
// How far its longest loaded weapon reaches.
Fixed pilot_reach(const Autopilot *pilot);
bool pilot_is_weak(const Autopilot *pilot);
// Turns the wish towards an enemy, if there is one to fight. True if so.
bool pilot_fight(Autopilot *pilot, Wish *wish);
