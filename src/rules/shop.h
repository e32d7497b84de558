// Taking a game's offers. A screen lists them, and a purchase comes back as RcCommand.buy.
#pragma once

#include "world/world.h"

typedef enum {
    OFFER_OPEN,
    OFFER_TOO_DEAR,
    OFFER_OF_NO_USE, // the player has no room for anything that it gives
    OFFER_WITHHELD,  // its `if` or `unless` says so
} OfferState;

OfferState shop_offer_state(const World *world, const Player *player, const Offer *offer);
// `number` counts the game's offers from 1. Nothing happens unless it is that of an open one.
void shop_buy(World *world, Player *player, int number);
