// What players have: reading and changing counters, and the effects of pickups and offers. Both
// rule sets use it, and screens read counters through it.
#pragma once

#include "world/world.h"

// One of those that count the level's kills, secrets and treasure.
static inline bool counter_is_tally(int counter)
{
    return counter >= COUNTER_KILLS && counter <= COUNTER_TREASURE_TOTAL;
}

int counter_value(const World *world, const Player *player, int counter);
// How much more of it the player can have.
int counter_room(const World *world, const Player *player, int counter);
// Stays within the counter's limits. A new weapon is taken in hand, and points may earn lives.
void counter_add(World *world, Player *player, int counter, int amount);

// Whether the player has what it asks for. Its Lua is left out.
bool counters_allow(const World *world, const Player *player, const Condition *condition);
bool condition_holds(const World *world, const Condition *condition, Cause cause);
// The same where the player stands.
bool condition_holds_for(const World *world, const Condition *condition, const Player *player);
void effects_run(World *world, const Effects *effects, Cause cause);
// The same, where the player stands.
void effects_apply(World *world, Player *player, const Effects *effects);
// How much of a counter they give.
int effects_give(const Effects *effects, int counter);
// False if they give things, but only such as the player has no room for.
bool effects_are_of_use(const World *world, const Player *player, const Effects *effects);

bool pickup_is_wanted(const World *world, const Player *player, const ActorDef *def);
// How much of a counter an actor gives when it is picked up.
int pickup_amount(const ActorDef *def, int counter);
bool pickup_has_new_weapon(const Player *player, const ActorDef *def);
// Gives the player the item and removes it; false if it is no pickup or is of no use.
bool pickup_take(World *world, Player *player, Actor *item);

// False if they lack it.
bool player_take_up(Player *player, const WeaponDef *weapon);
// Takes up the weapon that the buttons ask for, if the player has it.
void player_choose_weapon(const World *world, Player *player);
void player_fade_flashes(const World *world, Player *player);

// A screen lists offers, and a purchase comes back as RcCommand.buy.
typedef enum {
    OFFER_OPEN,
    OFFER_TOO_DEAR,
    OFFER_OF_NO_USE, // the player has no room for anything that it gives
    OFFER_WITHHELD,  // its `if`, `unless` or `when` says so
} OfferState;

OfferState shop_offer_state(const World *world, const Player *player, const Offer *offer);
// `number` counts the game's offers from 1. Nothing happens unless it is that of an open one.
void shop_buy(World *world, Player *player, int number);
// What the inventory does with an item that the player has: uses it, takes it in hand, or puts it
// away.
void item_choose(World *world, Player *player, int counter);
// Runs the effects of the game's actions whose buttons have just been pressed.
void player_run_actions(World *world, Player *player);
