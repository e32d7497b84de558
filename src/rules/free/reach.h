// What a player could get to and come to have in a world, worked out without playing it.
//
// It is an optimist: every monster can be killed, every push wall moves out of the way, and
// whatever a trigger gives is enough; a floor that can be moved is wherever it is wanted. A Reach
// borrows its world, and the caller clears its arena.
#pragma once

#include "rules/free/decks.h"

// What is known of a deck.
enum { WALKED = 1, IN_RANGE = 2, OPENED = 4, WORKED = 8 };
enum { WAY_OUT = 16 };                // from there, the player can go on or start again
enum { CRAWLED = 32, REPORTED = 64 }; // for pitfalls.c

typedef struct {
    const World *world;
    const Thing *player;
    Arena arena;
    Decks decks;     // as effects may move them
    Legs legs;       // the player's
    uint8_t *marks;  // by deck
    uint16_t *tiles; // by cell, as effects have changed them
    int *queue;
    bool *met, *fired, *talked; // by kind of actor, by trigger of the map, and by conversation
    bool has[MAX_COUNTERS];
    bool is_unhindered, has_shopped, has_grown;
    bool has_end, has_goal; // as survey.h has them
    bool meets_script;      // which could do anything
    bool scripts_may_leave;
    bool has_placed_goal; // an exit, or a trigger with a place, ends the level
} Reach;

// With `unhindered`, the player is everywhere and has everything. If its arena has failed, nothing
// may be asked of it.
Reach reach_work_out(const World *world, bool unhindered);

// Whether the player could get some of the counter. With NULL, nothing is needed, so it is true.
bool reach_has(const Reach *reach, const CounterDef *counter);
// Whether the player can stand on the tile or beside it.
bool reach_is_at_hand(const Reach *reach, Site site);
bool reach_gets_at(const Reach *reach, const Thing *thing);
const TileDef *reach_tile(const Reach *reach, int cell);

// As messages have it.
typedef struct {
    char text[48];
} SiteName;

SiteName site_name(Site site);

// ---- For looking further, on a map with heights -------------------------------------------------

// Spreads a mark from the decks that have it to all that such legs can go on to; or with
// `backwards`, to the walked ones that they can come from.
void reach_flood(Reach *reach, int mark, Legs legs, bool backwards);
// Marks as WALKED where a leap leads; or `backwards`, as a WAY_OUT where one leads to a way out.
void reach_leap(Reach *reach, bool backwards);
