// The places to stand on a map, and which of them a body can go between. Monsters' paths, the
// autopilot and the checker all ask here.
//
// A deck is a floor, a wall's top or a roof, within one square. On a flat map each square is one
// deck, with the same number, and all join. The tables live in the arena that they are charted in.
#pragma once

#include "rules/free/free.h"

typedef struct {
    Fixed low, high; // where its floor may be; they differ if that moves
    Fixed ceiling;   // at its highest
    Fixed hurdle;    // how far a fitting stands above the floor; or 0
    Fixed ladder;    // the foot of a ladder up to it; or OPEN_SKY
    int square, cell;
    bool is_roof, is_wet;
} Deck;

typedef struct {
    const Grid *grid;
    int *first;      // by square, and one more: its lowest deck. NULL on a flat map
    LIST(Deck) list; // the same
    int *room;       // for `first`, once there has been any
} Decks;

// What decides where a body can go.
typedef struct {
    Fixed step, drop, headroom;
    bool flies, climbs;
} Legs;

// From one deck to the next, as things are just now.
typedef struct {
    Position to;          // the middle of that deck
    Fixed floor, ceiling; // of the opening on the way
    Fixed rise;
    bool is_shut; // until something has moved
} Crossing;

typedef enum {
    DECKS_UNCHANGED,
    DECKS_ALTERED,
    DECKS_RENUMBERED, // there are more or fewer, so all must be charted again
} DeckChange;

enum { ANY_DROP = 4 * OPEN_SKY };

// False when memory ran out.
bool decks_chart(Decks *decks, Arena *arena, const World *world);
// Keeps a square's decks as a new chart would have them.
DeckChange decks_follow_square(Decks *decks, const World *world, int x, int y);
// The one that a position is on or over.
int decks_at(const Decks *decks, Position position);
// The floor or wall's top of a cell; -1 for air.
int decks_of_cell(const Decks *decks, Site site);
Position decks_middle(const Decks *decks, int deck);
Crossing decks_crossing(const Decks *decks, Legs legs, int from, int to);

// For one that neither jumps nor crouches, and takes no drop that would hurt it.
Legs legs_of(const ActorDef *def);
// For a player who does all that they can.
Legs legs_at_best(const ActorDef *def);

static inline int decks_count(const Decks *decks)
{
    return decks->first ? decks->list.count : decks->grid->width * decks->grid->height;
}

static inline int decks_square(const Decks *decks, int deck)
{
    return decks->first ? decks->list.items[deck].square : deck;
}

static inline int decks_cell(const Decks *decks, int deck)
{
    return decks->first ? decks->list.items[deck].cell : deck;
}

static inline Site decks_site(const Decks *decks, int deck)
{
    return grid_site(decks->grid, decks_cell(decks, deck));
}

// Whether it is its cell's own floor, so that the cell's tile has a say in who may be there.
static inline bool decks_is_floor(const Decks *decks, int deck)
{
    return !decks->first ||
           (!decks->list.items[deck].is_roof &&
            decks->grid->heights[decks_cell(decks, deck)].filling != FILLED_WITH_WALL);
}

// Those of a square, from `low` to before `high`. There are none outside the map.
static inline Range decks_in(const Decks *decks, int x, int y)
{
    int square = y * decks->grid->width + x;
    if (!grid_contains(decks->grid, x, y))
        return (Range){0};
    return decks->first ? (Range){decks->first[square], decks->first[square + 1]}
                        : (Range){square, square + 1};
}

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration
#define FOR_EACH_DECK(deck, decks, x, y)                                                           \
    for (int deck = decks_in(decks, x, y).low, end_##deck = decks_in(decks, x, y).high;            \
         deck < end_##deck; deck++)
// NOLINTEND(bugprone-macro-parentheses)

static inline bool deck_leads_to(const Legs *legs, const Deck *from, const Deck *to)
{
    Fixed floor = legs->flies ? max_int(from->low + from->hurdle, to->low + to->hurdle)
                              : max_int(from->low, to->low);
    if (min_int(from->ceiling, to->ceiling) - floor < legs->headroom)
        return false;
    if (legs->flies)
        return true;
    if (to->low - from->high > legs->step)
        return legs->climbs && to->ladder < from->high + legs->headroom;
    return from->low - to->high <= legs->drop || (to->is_wet && legs->drop > legs->step) ||
           (legs->climbs && from->ladder < to->high + legs->headroom);
}

// Whether the heights let a body go from one deck to another beside it. A ledge is one way only.
static inline bool decks_join(const Decks *decks, const Legs *legs, int from, int to)
{
    return !decks->first || deck_leads_to(legs, &decks->list.items[from], &decks->list.items[to]);
}

// Whether it can go straight across and back, with no climbing, falling or waiting.
static inline bool decks_are_level(const Decks *decks, const Legs *legs, int a, int b)
{
    if (!decks->first)
        return true;
    const Deck *one = &decks->list.items[a], *other = &decks->list.items[b];
    Legs plain = {legs->step, legs->step, legs->headroom};
    return one->low == one->high && other->low == other->high && deck_leads_to(&plain, one, other);
}
