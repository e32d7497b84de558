// What rods and fish know of each other. Each player has an Angler in the rules' state.
#pragma once

#include "rules/free/paths.h"

// ---- angling.c: from the wind-up to the strike -------------------------------------------------

// A player's turn with a rod in hand.
void angler_take_turn(World *world, Player *player, const Rod *rod);
// Sets the rod's counters for the HUD.
void angler_show(World *world, Player *player, const Rod *rod);
// Brings the line in at once, if it is out.
void angler_stop(World *world, Player *player);

// The one whose bait the fish has turned to, or NULL.
Angler *angler_with(const World *world, const Thing *fish);
Thing *angler_lure(const World *world, const Angler *angler);
// The fish has reached the bait.
void angler_feel_nibbling(World *world, Angler *angler);
// The fish goes its own way again.
void angler_let_go(World *world, Angler *angler);

void angler_archive(World *world, Player *player, Archive *archive);

// ---- reeling.c: a hooked fish ------------------------------------------------------------------

typedef enum { FIGHT_GOES_ON, FIGHT_WON, FIGHT_SNAPPED, FIGHT_SLACK } FightEnd;

void fight_begin(World *world, Angler *angler);
FightEnd fight_step(World *world, Player *player, const Rod *rod, bool reels);
// In per cent.
int fight_tension(const Angler *angler);
int fight_progress(const Angler *angler, const Thing *fish);

// ---- fish.c ------------------------------------------------------------------------------------

void control_fish(World *world, Actor *actor);
Journey fish_journey(const Thing *fish, Point goal);
// Moves it, but only in the water. Returns how far it got.
Fixed fish_glide(World *world, Thing *fish, Point step);

static inline Angler *angler_of(const World *world, const Player *player)
{
    return &free_of(world)->anglers[player - world->players];
}
